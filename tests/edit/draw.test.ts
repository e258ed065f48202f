import { describe, expect, it } from 'vitest';
import { BACK, FRONT, NONE, SIDES } from '@shared/base/elements';
import { deleteElements } from '@shared/edit/delete';
import { drawSegments } from '@shared/edit/draw';
import { joinSectors } from '@shared/edit/sectors';
import {
  arcPoints,
  curvePoints,
  ellipsePoints,
  gridSegments,
  rectanglePoints,
} from '@shared/edit/shapes';
import { sidedefAt, sideKey } from '@shared/edit/sides';
import { exposedParts } from '@shared/edit/walls';
import { distance } from '@shared/geometry/measure';
import { textureOn } from '@shared/geometry/walls';
import {
  areaOf,
  blankMap,
  drawRoom,
  drawStroke,
  faultsOf,
  floorArea,
  lineAt,
  point,
  rectangle,
  roomAt,
  roomWithDais,
  type XY,
  vertexAt,
} from '../support/maps';
import { expectSound } from './expectSound';

function roomWithPillar() {
  const map = roomWithDais();
  map.edit('Delete', (edit) => deleteElements(edit, 'sector', [1]));
  return map;
}

describe('drawing', () => {
  it.each([false, true])(
    'makes a room whose walls face inwards (anticlockwise: %s)',
    (reversed) => {
      const map = blankMap();
      drawRoom(map, reversed ? rectangle(0, 0, 64, 64).reverse() : rectangle(0, 0, 64, 64));
      expect(areaOf(map, 0)).toBe(64 * 64);
      expect(map.need('linedef', 0)).toMatchObject({ blocking: true, sideback: NONE });
      expectSound(map);
    },
  );

  it('splits a sector, and the larger piece keeps its identity and its islands', () => {
    const map = roomWithDais();
    map.edit('Tag', (edit) => edit.set('sector', 0, { id: 5, lightlevel: 96 }));
    const { sectors } = drawStroke(map, [100, -50], [100, 600]);
    expect([roomAt(map, 400, 64), roomAt(map, 50, 64)]).toEqual([0, sectors[0]]);
    expect(map.get('sector', sectors[0])).toEqual(map.get('sector', 0));
    expectSound(map);
  });

  it('hands the islands inside a loop to the new sector', () => {
    const map = roomWithDais();
    const ring = drawRoom(map, rectangle(100, 100, 400, 400));
    expect(areaOf(map, ring)).toBe(300 ** 2 - 128 ** 2);
    expectSound(map);
  });

  it('cuts nothing with a line from a wall to an island, and cuts with a second', () => {
    const map = roomWithDais();
    expect(drawStroke(map, [0, 256], [192, 256]).sectors).toEqual([]);
    expect(drawStroke(map, [320, 256], [512, 256]).sectors).toHaveLength(1);
    expectSound(map);
  });

  it('closes a stroke along a wall, with the look of the room but not its tag', () => {
    const map = blankMap();
    drawRoom(map, rectangle(0, 0, 256, 256), { heightfloor: 24, texturefloor: 'FLAT1', id: 3 });
    map.edit('Paint', (edit) => edit.setSide(2, FRONT, { texturemiddle: 'BRICK1' }));
    const [alcove] = drawStroke(map, [256, 64], [320, 64], [320, 128], [256, 128]).sectors;
    expect(map.get('sector', alcove)).toEqual({ ...map.get('sector', 0), id: undefined });
    expect(map.sidedefOf(lineAt(map, 320, 100), FRONT)?.texturemiddle).toBe('BRICK1');
    const opening = lineAt(map, 256, 100);
    expect(map.need('linedef', opening).blocking).toBeUndefined();
    expect(map.sidedefOf(opening, FRONT)?.texturemiddle).toBe('-');
    expectSound(map);
  });

  it('textures the step between rooms of different heights that it joins', () => {
    const map = blankMap();
    drawRoom(map, rectangle(0, 0, 128, 128));
    drawRoom(map, rectangle(256, 0, 384, 128), { heightfloor: 32, heightceiling: 200 });
    drawRoom(map, rectangle(128, 32, 256, 96));
    const sides = [128, 256].flatMap((x) =>
      [FRONT, BACK].map((side) => map.sidedefOf(lineAt(map, x, 64), side as 0)!),
    );
    expect(sides.filter((side) => side.texturebottom === 'STARTAN2')).toHaveLength(1);
    expect(sides.filter((side) => side.texturetop === 'STARTAN2')).toHaveLength(1);
  });

  it('keeps textures aligned on both sides of a split line, and keeps its special', () => {
    const map = roomWithDais();
    const edge = lineAt(map, 192, 256);
    map.edit('Set', (edit) => {
      edit.set('linedef', edge, { special: 62, id: 4 });
      edit.setSide(edge, FRONT, { offsetx: 5 });
    });
    drawStroke(map, [100, 222], [250, 222]);
    const halves = [lineAt(map, 192, 200), lineAt(map, 192, 300)];
    expect(halves.map((id) => map.sidedefOf(id, FRONT)?.offsetx)).toEqual([5, 35]);
    expect(halves.map((id) => map.sidedefOf(id, BACK)?.offsetx ?? 0)).toEqual([98, 0]);
    expect(halves.map((id) => map.need('linedef', id).special)).toEqual([62, 62]);
  });

  it('changes nothing when it goes over lines that are there, or encloses nothing', () => {
    const map = roomWithDais();
    const { position } = map.history;
    drawRoom(map, rectangle(0, 0, 512, 512).reverse());
    expect(drawStroke(map, [600, 0], [700, 0], [700, 90]).linedefs).toEqual([]);
    expect(map.history.position).toBe(position);
  });

  it('textures the steps that only a slope brings into view', () => {
    const map = blankMap('udmf');
    drawRoom(map, [
      [0, 0],
      [0, 256],
      [256, 0],
    ]);
    map.edit('Slope', (edit) => edit.set('vertex', vertexAt(map, 0, 256), { zfloor: 64 }));
    const level = drawRoom(map, rectangle(-128, 0, 0, 256));
    const line = lineAt(map, 0, 128);
    expect(map.sectorOf(line, BACK)).toBe(level);
    expect(map.sidedefOf(line, BACK)?.texturebottom).toBe(map.game.starters.sidedef.texturemiddle);
  });

  it('textures the step to a triangle that a stroke has cut from a level room beside terrain', () => {
    const map = blankMap('udmf');
    drawRoom(map, rectangle(0, 0, 256, 256));
    map.edit('Slope', (edit) => edit.set('vertex', vertexAt(map, 0, 0), { zfloor: 64 }));
    drawStroke(map, [0, 0], [256, 128]);
    const sides = SIDES.map((side) => sideKey(lineAt(map, 128, 64), side));
    expect(sides.filter((key) => textureOn(sidedefAt(map, key), 'bottom'))).toHaveLength(1);
    expect(sides.flatMap((key) => exposedParts(map, key))).toEqual([]);
  });

  it('leaves a pillar void when it is crossed or surrounded, and fills it when it is traced', () => {
    const map = roomWithPillar();
    const area = floorArea(map);
    drawRoom(map, rectangle(150, 200, 350, 204));
    drawStroke(map, [0, 256], [512, 256]);
    drawRoom(map, rectangle(100, 100, 400, 400));
    drawRoom(map, rectangle(250, 150, 380, 380));
    expect(floorArea(map)).toBe(area);
    drawRoom(map, rectangle(192, 192, 320, 320));
    expect(floorArea(map)).toBe(512 * 512);
    expectSound(map);
  });

  it('leaves the courtyard that a corridor shuts in void, and can build in it', () => {
    const map = blankMap();
    drawRoom(map, [
      [0, 0],
      [0, 600],
      [99, 600],
      [99, 99],
      [500, 99],
      [500, 600],
      [600, 600],
      [600, 0],
    ]);
    drawRoom(map, rectangle(50, 520, 550, 580));
    expect(roomAt(map, 300, 550)).not.toBe(NONE);
    expect(roomAt(map, 300, 300)).toBe(NONE);
    drawStroke(map, [99, 200], [200, 200], [200, 300], [99, 300]);
    expect(roomAt(map, 150, 250)).not.toBe(NONE);
    expect(roomAt(map, 300, 300)).toBe(NONE);
    expectSound(map);
  });

  it('adds to an outside that is too long to walk round', () => {
    const map = blankMap();
    drawRoom(
      map,
      ellipsePoints({ x: -4000, y: -4000 }, { x: 4000, y: 4000 }, 400).map(({ x, y }): XY => [
        x,
        y,
      ]),
    );
    drawRoom(map, rectangle(3900, -100, 4200, 100));
    drawStroke(map, [0, 3900], [0, 4200], [300, 4200], [300, 3900]);
    drawRoom(map, rectangle(-5000, -5000, 5000, 5000));
    expect(floorArea(map)).toBe(10_000 ** 2);
    expect(faultsOf(map)).toEqual([]);
  });

  it('leaves the distant part of a joined sector alone', () => {
    const map = roomWithDais();
    const far = drawRoom(map, rectangle(1000, 0, 1064, 64));
    map.edit('Join', (edit) => joinSectors(edit, [0, far]));
    drawStroke(map, [0, 64], [512, 64]);
    expect(roomAt(map, 1030, 30)).toBe(0);
  });

  it('gives a packed sidedef copies rather than changing it for every line', () => {
    const map = blankMap();
    drawRoom(map, rectangle(0, 0, 256, 256));
    map.edit('Pack', (edit) => {
      for (const id of [1, 2, 3]) {
        edit.set('linedef', id, { sidefront: 0 });
        edit.remove('sidedef', id);
      }
    });
    drawStroke(map, [64, 0], [64, 256]);
    expectSound(map);
  });
});

describe('what broke other editors', () => {
  it('splits only the sector drawn in, where lines tie a void to nested sectors', () => {
    const map = blankMap();
    const outer = drawRoom(map, rectangle(0, 0, 1024, 1024));
    const middle = drawRoom(map, rectangle(128, 128, 896, 896), { heightfloor: 16 });
    const inner = drawRoom(map, rectangle(512, 384, 768, 640), { heightfloor: 32 });
    const hole = drawRoom(map, rectangle(256, 448, 384, 576));
    map.edit('Delete', (edit) => deleteElements(edit, 'sector', [hole]));
    drawStroke(map, [384, 512], [512, 512]);
    drawStroke(map, [128, 512], [256, 512]);
    const { sectors } = drawStroke(map, [768, 500], [896, 500]);
    expect(sectors.map((id) => map.need('sector', id).heightfloor)).toEqual([16]);
    expect([roomAt(map, 64, 64), roomAt(map, 600, 500)]).toEqual([outer, inner]);
    expect([outer, middle, inner].map((id) => map.need('sector', id).heightfloor)).toEqual([
      0, 16, 32,
    ]);
    expect([areaOf(map, outer), areaOf(map, inner)]).toEqual([1024 ** 2 - 768 ** 2, 256 ** 2]);
    expectSound(map);
  });

  it.each<[XY[]]>([
    [
      [
        [300, 256],
        [400, 300],
        [400, 200],
      ],
    ],
    [
      [
        [300, 256],
        [400, 400],
        [350, 400],
      ],
    ],
    [
      [
        [300, 256],
        [350, 100],
        [400, 100],
      ],
    ],
    [
      [
        [400, 256],
        [300, 300],
        [300, 200],
      ],
    ],
    [
      [
        [300, 256],
        [400, 256],
        [350, 300],
      ],
    ],
  ])('finds its place when a corner is level with the tip of an island: %j', (island) => {
    const map = blankMap();
    drawRoom(map, [
      [0, 0],
      [0, 512],
      [512, 512],
      [600, 256],
      [512, 0],
    ]);
    drawRoom(map, island, { heightfloor: 8 });
    const drawn = drawRoom(map, [
      [100, 200],
      [100, 300],
      [200, 256],
    ]);
    expect(map.need('sector', drawn).heightfloor).toBe(0);
    expectSound(map);
  });
});

describe('shapes', () => {
  it.each([
    ['squares', 1],
    ['triangles', 2],
  ] as const)('draws a grid of %s', (cells, each) => {
    const map = blankMap();
    const corners = [point([0, 0]), point([400, 300])] as const;
    const segments = gridSegments(...corners, { columns: 4, rows: 3, cells });
    map.edit('Grid', (edit) => drawSegments(edit, segments, rectanglePoints(...corners)));
    expect(map.ids('sector').map((id) => areaOf(map, id))).toEqual(
      Array(12 * each).fill(10_000 / each),
    );
    expectSound(map);
  });

  it('stitches long loose lines that cross, and drops their stray ends', () => {
    const map = blankMap();
    const lines = Array.from({ length: 21 }, (_, i) => i * 64);
    const segments = lines.flatMap((at) => [
      { from: point([at, -50]), to: point([at, 1400]) },
      { from: point([-50, at]), to: point([1400, at]) },
    ]);
    map.edit('Import', (edit) => drawSegments(edit, segments));
    expect([map.count('sector'), map.count('linedef')]).toEqual([400, 840]);
    expect(faultsOf(map)).toEqual([]);
  });

  it('puts arcs on a circle, and curves through their points', () => {
    const arc = arcPoints(point([-64, 0]), point([64, 0]), 4, 180);
    expect(arc.map((at) => Math.round(distance(at, point([0, 0]))))).toEqual([64, 64, 64]);
    expect(arc[1].y).toBeCloseTo(64);
    const through = [point([0, 0]), point([100, 100]), point([200, 0])];
    const curve = curvePoints(through, 20);
    expect([curve[0], curve[7], curve[14]]).toEqual(through);
    expect(curve[5].y).toBeGreaterThan(curve[5].x);
  });
});
