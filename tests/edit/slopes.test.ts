import { describe, expect, it } from 'vitest';
import { BACK, FRONT } from '@shared/base/elements';
import { verticesOf } from '@shared/edit/elements';
import { raiseSectors } from '@shared/edit/heights';
import { slopedBy, toggleLineSlope } from '@shared/edit/slopes/lineSlope';
import { clearSlopes, slopeThroughPoints } from '@shared/edit/slopes/plane';
import { makeArch, makeRamp } from '@shared/edit/slopes/ramp';
import { sculpt, type Brush } from '@shared/edit/slopes/sculpt';
import { forecastTriangles, triangulateForSlopes } from '@shared/edit/slopes/triangulate';
import { clearVertexHeights, setVertexHeights } from '@shared/edit/slopes/vertexHeights';
import { distance } from '@shared/geometry/measure';
import { needsTexture, textureOn, wallOf } from '@shared/geometry/walls';
import { packMap, readMap } from '@shared/formats/codec';
import type { MapDocument } from '@shared/map/document';
import {
  areaOf,
  blankMap,
  drawRoom,
  drawStroke,
  faultsOf,
  floorArea,
  floorAt,
  lineAt,
  rectangle,
  roomAt,
  roomWithDais,
  vertexAt,
} from '../support/maps';
import { expectSound } from './expectSound';
import { Monkey } from './gestures';

const triangulate = (map: MapDocument, ids: number[], spacing?: number) =>
  map.edit('Triangulate', (edit) => triangulateForSlopes(edit, ids, { spacing }));

function smallestAngleDegrees(map: MapDocument, sectorId: number) {
  const [a, b, c] = map
    .linesOfSector(sectorId)
    .map((id) => distance(...map.endsOf(id)!))
    .sort((p, q) => p - q);
  return (Math.acos((b * b + c * c - a * a) / (2 * b * c)) * 180) / Math.PI;
}

describe('triangulating for slopes', () => {
  it('cuts a room with a hole into well-shaped sectors of three linedefs', () => {
    const map = roomWithDais(blankMap('udmf'));
    const triangles = triangulate(map, [0], 64);
    expect(triangles.length).toBeGreaterThan(100);
    expect(triangles.map((id) => map.linesOfSector(id).length)).toEqual(triangles.map(() => 3));
    expect(Math.min(...triangles.map((id) => smallestAngleDegrees(map, id)))).toBeGreaterThan(20);
    expect(areaOf(map, 1)).toBe(128 * 128);
    expect(floorArea(map)).toBeCloseTo(512 * 512);
    expectSound(map);
  });

  it.each([32, 128, 400])('is forecast to the triangle at a spacing of %d', (spacing) => {
    const map = roomWithDais(blankMap('udmf'));
    const { triangles, innerVertices } = forecastTriangles(map, [0], spacing);
    expect(triangulate(map, [0], spacing)).toHaveLength(triangles);
    expect(innerVertices > 0).toBe(spacing < 400);
  });

  it('adds no vertex without a spacing, and follows lines inside the sector', () => {
    const map = roomWithDais(blankMap('udmf'));
    drawStroke(map, [32, 100], [100, 400]);
    const triangles = triangulate(map, [0]);
    expect(map.count('vertex')).toBe(10);
    expect(triangles.every((id) => map.linesOfSector(id).length === 3)).toBe(true);
  });

  it.each(['udmf', 'doom'] as const)(
    'copes with any sectors that drawing makes in %s',
    (format) => {
      for (let seed = 0; seed < 40; seed++) {
        const map = blankMap(format);
        const monkey = new Monkey(map, seed, { x: 0, y: 0 }, seed % 2 ? 64 : 1, seed % 2 ? 6 : 300);
        for (let step = 0; step < 5; step++) monkey.act();
        const chosen = map.ids('sector').filter(() => monkey.below(3) > 0);
        const triangles = triangulate(map, chosen, monkey.pick([48, 100, Infinity]));
        expect(
          triangles.filter((id) => map.linesOfSector(id).length !== 3),
          `seed ${seed}`,
        ).toEqual([]);
        expect(faultsOf(map), `seed ${seed}`).toEqual([]);
      }
    },
  );

  it('keeps a slope, and that of the triangle next door', () => {
    const map = blankMap('udmf');
    drawRoom(map, rectangle(0, 0, 256, 256));
    drawStroke(map, [0, 0], [256, 256]);
    map.edit('Tilt', (edit) =>
      setVertexHeights(edit, 'floor', new Map([[vertexAt(map, 256, 256), 64]])),
    );
    const before = [floorAt(map, 200, 50), floorAt(map, 50, 200)];
    expect(triangulate(map, [roomAt(map, 200, 50)], 48).length).toBeGreaterThan(8);
    expect(floorAt(map, 200, 50)).toBeCloseTo(before[0], 2);
    expect(floorAt(map, 50, 200)).toBeCloseTo(before[1], 2);
  });

  it('brings to life a height that the sector ignored', () => {
    const map = blankMap('udmf');
    drawRoom(map, rectangle(0, 0, 256, 256));
    map.edit('Set', (edit) => edit.set('vertex', 0, { zfloor: 64 }));
    triangulate(map, [0]);
    expect(floorAt(map, 1, 1)).toBeGreaterThan(63);
  });

  it('refuses an open sector, and a spacing that is too fine', () => {
    const map = roomWithDais(blankMap('udmf'));
    expect(() => triangulate(map, [0], 0)).toThrow('at least 4');
    map.edit('Break', (edit) => edit.remove('linedef', 0));
    expect(() => triangulate(map, [0])).toThrow('no closed outline');
  });
});

describe('sculpting', () => {
  const centre = { x: 256, y: 256 };
  const brush: Brush = { kind: 'raise', part: 'floor', radius: 160, falloff: 1, strength: 32 };
  function field() {
    const map = blankMap('udmf');
    triangulate(map, [drawRoom(map, rectangle(0, 0, 512, 512))], 32);
    const dab = (changes: Partial<Brush>, times = 1) =>
      map.edit('Sculpt', (edit) => {
        for (let i = 0; i < times; i++) sculpt(edit, { ...brush, ...changes }, centre);
      });
    const heights = () => map.ids('vertex').map((id) => map.need('vertex', id).zfloor ?? 0);
    return { map, dab, heights };
  }

  it('raises a hill that fades out at the radius, and lowers it again', () => {
    const { map, dab } = field();
    dab({});
    expect(floorAt(map, 256, 256)).toBeGreaterThan(29);
    expect(floorAt(map, 336, 256)).toBeCloseTo(16, -0.5);
    expect(floorAt(map, 460, 256)).toBe(0);
    dab({ kind: 'lower' });
    expect(floorAt(map, 256, 256)).toBeCloseTo(0, 2);
  });

  it('stops at the ceiling, and a stroke is one undo step', () => {
    const { map, dab, heights } = field();
    dab({}, 10);
    expect(Math.max(...heights())).toBe(128);
    map.undo();
    expect(Math.max(...heights())).toBe(0);
  });

  it('roughens, smooths and flattens', () => {
    const { map, dab, heights } = field();
    const roughness = () => Math.hypot(...heights());
    dab({ kind: 'noise', seed: 3, falloff: 0 });
    const rough = roughness();
    expect(Math.min(...heights())).toBeLessThan(-16);
    dab({ kind: 'smooth', falloff: 0 }, 3);
    expect(roughness()).toBeLessThan(rough / 2);
    dab({ kind: 'flatten', level: 40, falloff: 0 }, 3);
    expect(floorAt(map, 270, 240)).toBeCloseTo(40);
  });
});

describe('vertex heights', () => {
  it.each(['udmf', 'hexen'] as const)('are set and cleared in the form that %s has', (format) => {
    const map = blankMap(format);
    drawRoom(
      map,
      [
        [0, 0],
        [0, 128],
        [128, 0],
      ],
      { heightfloor: 16 },
    );
    const corner = vertexAt(map, 128, 0);
    map.edit('Set', (edit) => setVertexHeights(edit, 'floor', new Map([[corner, 80]])));
    expect(floorAt(readMap(packMap(map)), 32, 32)).toBe(32);
    map.edit('Clear', (edit) => clearVertexHeights(edit, [corner], 'floor'));
    expect(floorAt(map, 32, 32)).toBe(16);
    expect(map.count('thing')).toBe(0);
  });

  it('are refused where the game has none', () => {
    const map = roomWithDais();
    const set = () => map.edit('Set', (edit) => setVertexHeights(edit, 'floor', new Map([[0, 8]])));
    expect(set).toThrow('no vertex heights');
  });

  it('give a texture to the walls that they expose', () => {
    const map = blankMap('udmf');
    drawRoom(map, rectangle(0, 0, 512, 512));
    const peak = drawRoom(map, [
      [100, 100],
      [100, 300],
      [300, 100],
    ]);
    map.edit('Set', (edit) =>
      setVertexHeights(edit, 'floor', new Map([[verticesOf(map, 'sector', [peak])[0], 48]])),
    );
    const walls = map.linesOfSector(peak).map((id) => wallOf(map, id, BACK)!);
    const shown = walls.filter((wall) => needsTexture(wall, 'bottom'));
    expect(shown.map((wall) => textureOn(wall.sidedef, 'bottom'))).toEqual([
      'STARTAN2',
      'STARTAN2',
    ]);
  });
});

const FORMS = [
  ['udmf', 'zdoom'],
  ['udmf', 'srb2'],
  ['hexen', 'zdoom'],
  ['doom', 'srb2'],
] as const;

describe.each(FORMS)('planes in %s for %s', (format, game) => {
  function corridor() {
    const map = blankMap(format, game);
    drawRoom(map, rectangle(-64, 0, 0, 128), { heightfloor: 16 });
    drawRoom(map, rectangle(256, 0, 320, 128), { heightfloor: 80 });
    const way = drawRoom(map, rectangle(0, 0, 256, 128), { heightfloor: 0 });
    const [from, to] = [0, 256].map((x) => ({ lineId: lineAt(map, x, 64) }));
    return { map, way, ramp: { part: 'floor', from, to } as const };
  }

  it('goes through three points, also once saved and read again', () => {
    const { map, way } = corridor();
    const points = [
      { x: 0, y: 0, z: 8 },
      { x: 256, y: 0, z: 72 },
      { x: 0, y: 128, z: 24 },
    ] as const;
    map.edit('Slope', (edit) => slopeThroughPoints(edit, [way], 'floor', points));
    expect(floorAt(readMap(packMap(map)), 100, 40)).toBeCloseTo(8 + 25 + 5, 4);
    const pieces = map.ids('sector').filter((id) => id >= way);
    map.edit('Level', (edit) => clearSlopes(edit, pieces, 'floor'));
    expect(floorAt(map, 100, 40)).toBe(0);
  });

  it('makes a ramp that meets the floors at both ends', () => {
    const { map, way, ramp } = corridor();
    map.edit('Ramp', (edit) => makeRamp(edit, [way], ramp));
    expect(floorAt(map, 64, 30)).toBeCloseTo(32, 4);
    expect(floorAt(map, 192, 100)).toBeCloseTo(64, 4);
  });

  it('makes an arch whose facets meet', () => {
    const { map, way, ramp } = corridor();
    const facets = map.edit('Arch', (edit) =>
      makeArch(edit, [way], { ...ramp, rise: 40, facets: 8 }),
    );
    expect(facets).toHaveLength(8);
    expect(floorAt(map, 127.9, 60)).toBeCloseTo(48 + 40, 0);
    for (let x = 0.25; x < 256; x++) {
      expect(Math.abs(floorAt(map, x, 60) - floorAt(map, x - 0.5, 60))).toBeLessThan(1.2);
    }
    expect(faultsOf(map)).toEqual([]);
  });

  it('toggles a line slope', () => {
    const { map, way, ramp } = corridor();
    const { lineId } = ramp.from;
    const side = map.sectorOf(lineId, FRONT) === way ? FRONT : BACK;
    map.edit('Slope', (edit) => toggleLineSlope(edit, lineId, side, 'floor'));
    expect(floorAt(map, 64, 64)).toBeCloseTo(12);
    map.edit('Slope', (edit) => toggleLineSlope(edit, lineId, side, 'floor'));
    expect(floorAt(map, 64, 64)).toBe(0);
  });

  it("levels a floor, and leaves the ceiling's slope by the same line", () => {
    const { map, way, ramp } = corridor();
    const { lineId } = ramp.from;
    const side = map.sectorOf(lineId, FRONT) === way ? FRONT : BACK;
    map.edit('Slope', (edit) => {
      for (const part of ['floor', 'ceiling'] as const) toggleLineSlope(edit, lineId, side, part);
    });
    map.edit('Level', (edit) => clearSlopes(edit, [way], 'floor'));
    expect([floorAt(map, 64, 64), slopedBy(map, lineId)]).toEqual([0, [way]]);
  });
});

it('raises a sloped floor without changing its shape', () => {
  const map = roomWithDais(blankMap('udmf'));
  const points = [
    { x: 0, y: 0, z: 0 },
    { x: 256, y: 0, z: 64 },
    { x: 0, y: 9, z: 0 },
  ] as const;
  map.edit('Slope', (edit) => {
    slopeThroughPoints(edit, [1], 'floor', points);
    raiseSectors(edit, [1], 'floor', 8);
  });
  expect(floorAt(map, 256, 256)).toBeCloseTo(72);
});

describe('terrain among other sectors', () => {
  /** A level field, and west of it a triangle whose shared corner is high up. */
  function fieldByCliff() {
    const map = blankMap('udmf', 'srb2');
    const field = drawRoom(map, rectangle(0, 0, 512, 512), { heightceiling: 512 });
    drawStroke(map, [0, 0], [-256, 0], [0, 512]);
    const top = new Map([[vertexAt(map, 0, 0), 200]]);
    map.edit('Lift', (edit) => setVertexHeights(edit, 'floor', top));
    return { map, field };
  }

  it.each([64, Infinity])('stays level beside a cliff when cut at %d', (spacing) => {
    const { map, field } = fieldByCliff();
    const cliff = floorAt(map, -16, 16);
    triangulate(map, [field], spacing);
    expect(floorAt(map, 4, 8)).toBeGreaterThan(100);
    map.undo();
    map.edit('Cut', (edit) => triangulateForSlopes(edit, [field], { spacing, keepsLevel: true }));
    expect([floorAt(map, 4, 8), floorAt(map, 8, 2), floorAt(map, -16, 16)]).toEqual([0, 0, cliff]);
    expect(faultsOf(map)).toEqual([]);
  });

  it.each([true, false])('is sculpted with its edge held: %s', (holdsEdge) => {
    const map = blankMap('udmf', 'srb2');
    drawRoom(map, rectangle(-256, -256, 768, 768));
    triangulate(map, [drawRoom(map, rectangle(0, 0, 512, 512))], 64);
    const brush = {
      kind: 'raise',
      part: 'floor',
      radius: 256,
      falloff: 0.1,
      strength: 32,
    } as const;
    map.edit('Sculpt', (edit) => sculpt(edit, { ...brush, holdsEdge }, { x: 64, y: 256 }));
    expect(floorAt(map, 128, 256)).toBeCloseTo(32);
    expect(floorAt(map, 0.01, 250)).toBeCloseTo(holdsEdge ? 0 : 32, 1);
  });
});
