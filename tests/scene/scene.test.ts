import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { newLump } from '@shared/archive/archive';
import { newArchive } from '@shared/archive/container';
import { encodePatch } from '@shared/assets/pictures/patch';
import { Resources } from '@shared/assets/resources';
import { BACK, FRONT, type Fields, type Kind, type MapFormat } from '@shared/base/elements';
import { encodeText } from '@shared/base/text';
import type { Point3 } from '@shared/geometry/plane';
import { sectorAt } from '@shared/geometry/locate';
import type { MapDocument } from '@shared/map/document';
import { Lens, rayBetween, startingCamera } from '@shared/scene/camera';
import {
  joinMeshes,
  LAYERS,
  pointAt,
  valueAt,
  VERTEX,
  type Mesh,
  type Target,
} from '@shared/scene/mesh';
import { pick } from '@shared/scene/pick';
import { Scene } from '@shared/scene/scene';
import { frameAt, Skins } from '@shared/scene/skins';
import { skyNamedIn } from '@shared/scene/sky';
import { rotationSeen } from '@shared/scene/sprites';
import { bigMap } from '../support/bigMap';
import { blankMap, drawRoom, lineAt, rectangle, roomWithDais, set } from '../support/maps';

const patch = (width: number, height: number) =>
  encodePatch({ width, height, left: 0, top: 0, indices: new Uint8Array(width * height) });
const marked = (prefix: string, lumps: Record<string, Uint8Array>) => [
  newLump(`${prefix}_START`, new Uint8Array()),
  ...Object.entries(lumps).map(([name, data]) => newLump(name, data)),
  newLump(`${prefix}_END`, new Uint8Array()),
];
const IWAD = newArchive('game.wad', 'iwad', [
  ...marked('TX', { WALL: patch(64, 40), SHARP: patch(64, 40) }),
  ...marked('HI', { SHARP: patch(256, 160) }),
  ...marked(
    'F',
    Object.fromEntries(
      ['FLAT', 'NUKAGE1', 'NUKAGE2', 'NUKAGE3'].map((name) => [name, new Uint8Array(4096)]),
    ),
  ),
  newLump(
    'TEXTURES',
    encodeText('WallTexture HALF, 64, 40 { XScale 2 YScale 2 Patch WALL, 0, 0 }'),
  ),
]);

function sceneOf(map: MapDocument, archives = [IWAD]) {
  const scene = new Scene(map, new Skins(new Resources(archives, map.game)));
  map.changes.add((diff) => scene.note(diff));
  return scene;
}

function cornersOf(scene: Scene, mesh: Mesh) {
  return [...mesh.indices.keys()].map((index) => {
    const value = (name: keyof typeof VERTEX, next = 0) =>
      valueAt(mesh, index, VERTEX[name] + next);
    const { name, picture, status } = scene.skins.all[value('skin')];
    const [column, row] = [value('uv') * picture.width, value('uv', 1) * picture.height].map(
      (pixels) => Math.round(pixels * 100) / 100 + 0,
    );
    const look = {
      light: value('light'),
      opacity: value('opacity'),
      tint: value('tint'),
      wash: value('wash'),
      fade: value('fade'),
    };
    return { ...pointAt(mesh, index), column, row, name, status, ...look };
  });
}

function facesOf(scene: Scene, target: Target) {
  scene.update();
  return cornersOf(scene, scene.facesOf([target]));
}

const heightsOf = (corners: Point3[]) =>
  [...new Set(corners.map(({ z }) => z))].sort((a, b) => a - b);

/** A room from 0 to 128 high, with an alcove from 32 to 96 to its west. */
function roomAndAlcove(game = 'zdoom', format: MapFormat = 'udmf') {
  const map = blankMap(format, game);
  const flats = { texturefloor: 'FLAT', textureceiling: 'FLAT', lightlevel: 160 };
  drawRoom(map, rectangle(0, 0, 256, 128), { ...flats, heightfloor: 0, heightceiling: 128 });
  drawRoom(map, rectangle(-64, 0, 0, 128), { ...flats, heightfloor: 32, heightceiling: 96 });
  const line = lineAt(map, 0, 64);
  const dress = (fields: Fields, id = line) =>
    map.edit('Dress', (edit) => edit.setSide(id, FRONT, fields));
  dress({ texturetop: 'WALL', texturebottom: 'WALL' });
  const scene = sceneOf(map);
  const part = (part: 'top' | 'middle' | 'bottom', id = line) =>
    facesOf(scene, { kind: 'linedef', id, side: FRONT, part });
  return { map, scene, line, dress, part };
}

/** The height at which a wall shows its texture's top row. */
const topRowOf = ([corner]: { z: number; row: number }[], scale = 1) =>
  corner.z + corner.row / scale;

describe('pegging', () => {
  it.each([
    ['zdoom', 'top', {}, 136],
    ['zdoom', 'top', { dontpegtop: true }, 128],
    ['zdoom', 'bottom', {}, 32],
    ['zdoom', 'bottom', { dontpegbottom: true }, 128],
    ['zdoom', 'middle', {}, 96],
    ['zdoom', 'middle', { dontpegbottom: true }, 72],
    ['srb2', 'bottom', { dontpegbottom: true }, 0],
    ['srb2', 'middle', { dontpegbottom: true }, 96],
    ['srb2', 'middle', { midpeg: true }, 72],
  ] as const)('in %s, the %s with %o starts at %i', (game, name, flags, top) => {
    const { map, line, dress, part } = roomAndAlcove(game);
    dress({ texturemiddle: 'WALL', offsety: 3 });
    set(map, 'linedef', line, flags);
    expect(topRowOf(part(name))).toBe(top + 3);
  });

  it('adds a part’s offsets to its side’s, and counts them in pixels', () => {
    const { dress, part } = roomAndAlcove();
    dress({
      texturebottom: 'HALF',
      offsetx: 4,
      offsetx_bottom: 6,
      offsety_bottom: 8,
      scalex_bottom: 2,
    });
    expect(part('bottom').find(({ y }) => y === 0)!.column).toBe(10);
    expect(part('bottom').find(({ y }) => y === 128)!.column).toBe(10 + 512);
    expect(topRowOf(part('bottom'), 2)).toBe(36);
  });

  it('pans a hires replacement in map units', () => {
    const { dress, part } = roomAndAlcove();
    dress({ texturebottom: 'SHARP', offsetx: 10, offsety: 8 });
    expect(part('bottom').find(({ y }) => y === 0)!.column).toBe(40);
    expect(topRowOf(part('bottom'), 4)).toBe(40);
  });

  it('starts a back side at the line’s second vertex', () => {
    const { map, scene, line } = roomAndAlcove();
    map.edit('Dress', (edit) => edit.setSide(line, BACK, { texturemiddle: 'WALL' }));
    const corners = facesOf(scene, { kind: 'linedef', id: line, side: BACK, part: 'middle' });
    expect(corners.find(({ column }) => column === 0)!.y).toBe(128);
  });

  it('draws a middle once, unless it wraps or repeats', () => {
    const { map, line, dress, part } = roomAndAlcove('srb2');
    dress({ texturemiddle: 'WALL', scaley_mid: 2 });
    expect(heightsOf(part('middle'))).toEqual([76, 96]);
    dress({ repeatcnt: 1 });
    expect(heightsOf(part('middle'))).toEqual([56, 96]);
    dress({ repeatcnt: undefined });
    set(map, 'linedef', line, { wrapmidtex: true, alpha: 0.5, renderstyle: 'add' });
    expect(heightsOf(part('middle'))).toEqual([32, 96]);
    expect(part('middle')[0].opacity).toBe(-0.5);
  });

  it('pans, scales and turns a flat', () => {
    const { map, scene } = roomAndAlcove();
    const corner = () =>
      facesOf(scene, { kind: 'sector', id: 0, part: 'floor' }).find(
        ({ x, y }) => x === 256 && y === 128,
      );
    expect(corner()).toMatchObject({ column: 256, row: -128 });
    set(map, 'sector', 0, { rotationfloor: 90, xpanningfloor: 8, xscalefloor: 2 });
    expect(corner()).toMatchObject({ column: -240, row: -256 });
  });
});

describe('what a surface wears', () => {
  it('marks a missing texture and an unknown one, but not with no IWAD to judge by', () => {
    const { map, line, dress, part } = roomAndAlcove();
    dress({ texturetop: '-', texturebottom: 'NOSUCH' });
    expect([part('top')[0].status, part('bottom')[0].status]).toEqual(['missing', 'unknown']);
    const bare = sceneOf(map, []);
    expect(
      facesOf(bare, { kind: 'linedef', id: line, side: FRONT, part: 'bottom' })[0].status,
    ).toBe('stand-in');
    expect(bare.skins.flat('ONE').picture).not.toEqual(bare.skins.flat('TWO').picture);
  });

  it('draws no upper wall between two skies', () => {
    const { map, part } = roomAndAlcove();
    set(map, 'sector', 0, { textureceiling: 'F_SKY1' });
    expect(heightsOf(part('top'))).toEqual([96, 128]);
    set(map, 'sector', 1, { textureceiling: 'F_SKY1' });
    expect(part('top')).toEqual([]);
  });

  it('cycles an animated flat every eight tics', () => {
    const { skins } = roomAndAlcove().scene;
    skins.flat('NUKAGE2');
    const frames = [0, 8, 23, 24].map((tic) => frameAt(skins.animations[0], tic));
    expect(frames.map(({ skin, until }) => `${skin.name} ${until}`)).toEqual([
      'NUKAGE2 8',
      'NUKAGE3 16',
      'NUKAGE1 24',
      'NUKAGE2 32',
    ]);
  });

  it.each([
    ['map MAP02 "Two" { sky1 = "RED" }\nmap MAP01 "One"\n{\n  sky1 = "BLUE", 0.1\n}', 'BLUE'],
    ['defaultmap { sky1 = "ALL" }\r\nmap map01 "One" { // sky1 = "NO"\r\n cluster = 1 }', 'ALL'],
    ['MAP MAP01 {\n levelname = "A"\n episode = clear\n skytexture = "UMAP" }', 'UMAP'],
    ['map 1 "Hexen"\ncluster 1\nsky1 SKY3 0\n\nmap 2 "Next"\nsky1 SKY4 0', 'SKY3'],
    ['Level 1\nLevelName = Zone\nSkyNum = 7', 'SKY7'],
    ['[MAP01]\nskyname = ETERNAL', 'ETERNAL'],
    ['map MAP02 { sky1 = "RED" }', undefined],
  ])('finds the sky in %j', (text, sky) => expect(skyNamedIn(text, 'MAP01')).toBe(sky));
});

describe('light', () => {
  it('adds contrast along the axes, and a side’s and a plane’s own light', () => {
    const { map, scene, dress, part } = roomAndAlcove();
    expect([part('top')[0].light, part('middle', lineAt(map, 128, 0))[0].light]).toEqual([
      176, 144,
    ]);
    dress({ light: -20, light_top: 5, nofakecontrast: true });
    expect(part('top')[0].light).toBe(145);
    set(map, 'sector', 0, {
      lightfloor: 80,
      lightfloorabsolute: true,
      lightcolor: 0xff8000,
      fadecolor: 0x102030,
    });
    expect(facesOf(scene, { kind: 'sector', id: 0, part: 'floor' })[0]).toMatchObject({
      light: 80,
      tint: 0xff8000,
      fade: 0x102030,
    });
  });

  it('colours a Doom 64 sector’s floor and walls apart', () => {
    const { map, scene, part } = roomAndAlcove('doom64', 'doom64');
    const wall = lineAt(map, 128, 0);
    set(map, 'sector', 0, {
      colorfloor: 16,
      colorthings: 32,
      colorwalltop: 200,
      colorwallbottom: 100,
    });
    expect(facesOf(scene, { kind: 'sector', id: 0, part: 'floor' })[0].tint).toBe(0x101010);
    expect(part('middle', wall)[0].tint).toBe(0x202020);
    set(map, 'linedef', wall, { gradient: true });
    expect([128, 0].map((at) => part('middle', wall).find(({ z }) => z === at)!.tint)).toEqual([
      0xc8c8c8, 0x646464,
    ]);
  });

  it('takes a PlayStation sector’s colour from the main WAD', () => {
    const { map } = roomAndAlcove('psx', 'psx');
    set(map, 'sector', 0, { color: 1 });
    const scene = sceneOf(map, [
      newArchive('psxdoom.wad', 'iwad', [
        ...IWAD.lumps,
        newLump('LIGHTS', Uint8Array.of(0, 0, 0, 0, 255, 64, 32, 0)),
      ]),
    ]);
    expect(facesOf(scene, { kind: 'sector', id: 0, part: 'floor' })[0].tint).toBe(0xff4020);
  });
});

/** Gives sector 0 the tag 5, and draws a control sector whose first line has these fields. */
function control(map: MapDocument, sector: Fields, line: Fields) {
  const id = drawRoom(map, rectangle(512, 0, 576, 64), {
    texturefloor: 'FLAT',
    textureceiling: 'FLAT',
    ...sector,
  });
  const lineId = lineAt(map, 512, 32);
  set(map, 'sector', 0, { id: 5 });
  map.edit('Control', (edit) => {
    edit.set('linedef', lineId, line);
    edit.setSide(lineId, FRONT, { texturemiddle: 'WALL' });
  });
  return { id, lineId };
}

describe('control sectors', () => {
  it.each([
    ['zdoom', 'udmf', { special: 160, arg0: 5, arg1: 1, arg3: 255 }],
    ['srb2', 'udmf', { special: 100, arg0: 5, arg1: 255 }],
    ['srb2', 'doom', { special: 100, id: 5 }],
  ] as const)('make a 3D floor that casts a shadow in %s %s', (game, format, special) => {
    const { map, scene, part } = roomAndAlcove(game, format);
    const { id, lineId } = control(
      map,
      { heightfloor: 48, heightceiling: 64, lightlevel: 96 },
      special,
    );
    const inRoom = <T extends Point3>(corners: T[]) => corners.filter(({ x }) => x < 512);
    expect(heightsOf(inRoom(facesOf(scene, { kind: 'sector', id, part: 'ceiling' })))).toEqual([
      64,
    ]);
    expect(heightsOf(inRoom(part('middle', lineId)))).toEqual([48, 64]);
    expect(facesOf(scene, { kind: 'sector', id: 0, part: 'floor' })[0].light).toBe(96);
    expect(heightsOf(part('middle', lineAt(map, 128, 0)))).toEqual([0, 64, 128]);
    const hit = pick(scene, rayBetween({ x: 64, y: 64, z: 100 }, { x: 64, y: 64, z: 0 }));
    expect(hit).toMatchObject({
      target: { kind: 'sector', id, part: 'ceiling' },
      point: { z: 64 },
      sectorId: 0,
    });
  });

  it.each([
    ['zdoom', { special: 160, arg0: 5, arg1: 1, arg3: 51 }, 1],
    ['srb2', { special: 100, arg0: 5, arg1: 51 }, 0.2],
  ])('slope a translucent 3D floor where it appears, in %s', (game, special, opacity) => {
    const { map, scene } = roomAndAlcove(game);
    const tilt = {
      ceilingplane_a: 0,
      ceilingplane_b: 0.28,
      ceilingplane_c: -0.96,
      ceilingplane_d: 48,
    };
    const { id } = control(map, { heightfloor: 16, heightceiling: 50, ...tilt }, special);
    const corner = facesOf(scene, { kind: 'sector', id, part: 'ceiling' }).find(
      ({ y }) => y === 128,
    )!;
    expect(corner.z).toBeCloseTo(50 + (128 * 0.28) / 0.96, 3);
    expect(corner.opacity).toBeCloseTo(opacity);
  });

  it('lend an SRB2 colormap, from a tagged sector or spelt in a texture name', () => {
    const washOf = ({ scene }: { scene: Scene }) =>
      facesOf(scene, { kind: 'sector', id: 0, part: 'floor' })[0].wash;
    const udmf = roomAndAlcove('srb2');
    control(udmf.map, { lightcolor: 0xff0000 }, { special: 606, arg0: 5, arg1: 9 });
    const source = drawRoom(udmf.map, rectangle(900, 0, 964, 64), {
      lightcolor: 0x0000fa,
      lightalpha: 5,
    });
    expect(washOf(udmf)).toBe(0);
    set(udmf.map, 'sector', source, { id: 9 });
    expect(washOf(udmf)).toBe(0x000032);

    const binary = roomAndAlcove('srb2', 'doom');
    binary.dress(
      { texturetop: '#0000FAF' },
      control(binary.map, {}, { special: 606, id: 5 }).lineId,
    );
    expect(washOf(binary)).toBe(0x000032);
  });

  it('lend Boom’s heights and light', () => {
    const { map, scene } = roomAndAlcove('boom', 'doom');
    const { lineId } = control(
      map,
      { heightfloor: 24, heightceiling: 128, lightlevel: 96 },
      { special: 242, id: 5 },
    );
    const floors = () => [
      ...new Set(
        facesOf(scene, { kind: 'sector', id: 0, part: 'floor' }).map(
          ({ z, light }) => `${z} ${light}`,
        ),
      ),
    ];
    expect(floors()).toEqual(['24 160', '0 96']);
    set(map, 'linedef', lineId, { special: 213 });
    expect(floors()).toEqual(['0 96']);
  });
});

describe('following edits', () => {
  it('gives what a fresh scene would, whatever was edited', () => {
    const everything = (scene: Scene) => {
      const pieces = scene.chunks
        .flatMap((chunk) => [...chunk.pieces.values()])
        .sort((a, b) => a.sectorId - b.sectorId);
      const sprites = scene.sprites.facing(
        { x: -999, y: 0, z: 0, yawDegrees: 0, pitchDegrees: 0 },
        false,
      );
      return JSON.stringify(
        cornersOf(
          scene,
          joinMeshes([
            sprites,
            ...pieces.flatMap((piece) => LAYERS.map((layer) => piece.meshes[layer])),
          ]),
        ),
      );
    };
    const step = fc.tuple(fc.nat(9), fc.nat(999), fc.nat(3));
    const property = fc.property(fc.array(step, { minLength: 10, maxLength: 20 }), (steps) => {
      const map = bigMap(30);
      const scene = sceneOf(map);
      const any = (kind: Kind, fields: Fields, n: number) =>
        set(map, kind, map.ids(kind)[n % map.count(kind)], fields);
      for (const [choice, n, small] of steps) {
        [
          () => any('vertex', { zfloor: n % 100 }, n),
          () => any('sector', { heightfloor: n % 64, lightlevel: n % 256 }, n),
          () => any('sector', { id: small }, n),
          () => any('sector', { id: small, textureceiling: 'F_SKY1' }, n),
          () => any('linedef', { special: 160, arg0: small, arg1: 1, arg3: 255 }, n),
          () => any('linedef', { special: [181, 118, 209, 210][n % 4], arg0: small }, n >> 2),
          () => any('sidedef', { texturemiddle: 'WALL', offsetx: n }, n),
          () => map.edit('Remove', (edit) => edit.remove(small ? 'linedef' : 'sector', n % 16)),
          () => map.undo(),
          () => any('linedef', { special: 160, arg0: small, arg1: 2, arg3: 128 }, n),
        ][choice]();
        if (n % 3) scene.update();
      }
      scene.update();
      expect(everything(scene) === everything(sceneOf(map))).toBe(true);
    });
    fc.assert(property, { seed: 6, numRuns: 40 });
  });

  it('builds first what is near, then all that a lens sees, and the rest when it is asked', () => {
    const map = bigMap(2000);
    const lens = new Lens({ x: 0, y: 0, z: 150, yawDegrees: 200, pitchDegrees: 0 }, 400, 300, 1.2);
    const whole = sceneOf(map);
    const partial = new Scene(map, new Skins(new Resources([IWAD])), { isLazy: true });
    expect(partial.buildInView(lens, 20)).toBe(false);
    const nearest = partial.chunks.flatMap(({ pieces }) => [...pieces.values()]);
    expect(nearest.length).toBe(20);
    expect(nearest.filter(({ bounds: [x, y] }) => Math.hypot(x, y) > 700)).toEqual([]);
    expect(partial.buildInView(lens)).toBe(true);
    expect(partial.unbuiltCount).toBeGreaterThan(map.count('sector') / 2);
    for (const x of [0, 1, 200, 399, 400]) {
      for (let y = 0; y <= 300; y += 10) {
        const ray = lens.rayThrough({ x, y });
        expect(pick(partial, ray)).toEqual(pick(whole, ray));
      }
    }
    partial.buildMore();
    expect(partial.chunks.map((chunk) => chunk.pieces.size)).toEqual(
      whole.chunks.map((chunk) => chunk.pieces.size),
    );
  });

  it('rebuilds only the pieces around a vertex, in the chunks that hold them', () => {
    const map = bigMap(10_000);
    const scene = sceneOf(map);
    const pieces = () => scene.chunks.flatMap((chunk) => [...chunk.pieces.values()]);
    const [before, revisions] = [new Set(pieces()), scene.chunks.map((chunk) => chunk.revision)];
    set(map, 'vertex', 1000, { zfloor: 200 });
    scene.update();
    expect(pieces().filter((piece) => !before.has(piece))).toHaveLength(12);
    expect(scene.chunks.length).toBe(25);
    expect(
      scene.chunks.filter((chunk, i) => chunk.revision !== revisions[i]).length,
    ).toBeLessThanOrEqual(4);
  });
});

describe('things and the camera', () => {
  it('shows a thing’s front to whoever it faces', () => {
    expect([180, 225, 0, 270, -90].map((facing) => rotationSeen(0, facing))).toEqual([
      1, 8, 5, 7, 7,
    ]);
  });

  it('does not pick a room that the sky hides', () => {
    const { map, scene } = roomAndAlcove();
    set(map, 'sector', 0, { textureceiling: 'F_SKY1' });
    drawRoom(map, rectangle(512, 0, 640, 128), { heightceiling: 2048 });
    scene.update();
    const hit = pick(scene, rayBetween({ x: 64, y: 64, z: 64 }, { x: 128, y: 64, z: 128 }));
    expect(hit?.target).toEqual({ kind: 'sector', id: 0, part: 'ceiling' });
  });

  it('starts at the player’s eye, and picks a thing before the wall behind it', () => {
    const map = roomWithDais();
    const thing = map.edit('Add', (edit) => edit.add('thing', { type: 2035, x: 256, y: 256 }));
    const scene = sceneOf(map);
    const camera = startingCamera(map);
    expect(camera).toEqual({ x: 64, y: 64, z: 41, yawDegrees: 45, pitchDegrees: 0 });
    const ray = rayBetween(camera, { x: 256, y: 256, z: 30 });
    expect(pick(scene, ray, scene.sprites.facing(camera, false))?.target).toEqual({
      kind: 'thing',
      id: thing,
    });
    expect(pick(scene, ray)?.target.kind).toBe('linedef');

    const spritesAfter = (fields: Record<string, string | number>) => {
      const under = sectorAt(map, map.need('thing', thing));
      map.edit('Change', (edit) => edit.set('sector', under, fields));
      scene.update();
      return scene.sprites.facing(camera, false);
    };
    const sprites = spritesAfter({});
    expect(spritesAfter({ texturefloor: 'OTHER' })).toBe(sprites);
    expect(spritesAfter({ heightfloor: 7 })).not.toEqual(sprites);
  });
});
