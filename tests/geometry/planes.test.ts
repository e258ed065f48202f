import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { BACK, FRONT, KINDS, type Fields, type Kind } from '@shared/base/elements';
import { splitThrough } from '@shared/edit/split';
import { Planes, planesOf } from '@shared/geometry/planes';
import { whySectorIgnores, whyVertexHeightIgnored } from '@shared/geometry/slopes/explain';
import type { MapDocument } from '@shared/map/document';
import {
  blankMap,
  ceilingAt,
  drawRoom,
  drawStroke,
  floorAt,
  lineAt,
  rectangle,
  set,
  vertexAt,
} from '../support/maps';

const ENGINES = [
  { game: 'zdoom', slopeLine: 181, copyLine: 118 },
  { game: 'srb2', slopeLine: 700, copyLine: 720 },
];

const addThing = (map: MapDocument, type: number, x: number, y: number, fields: Fields = {}) =>
  map.edit('Add', (edit) => edit.add('thing', { type, x, y, ...fields }));

function triangle(game: string, heightfloor = 0) {
  const map = blankMap('udmf', game);
  drawRoom(map, [[0, 0], [0, 128], [128, 0]], { heightfloor, heightceiling: 256 }); // prettier-ignore
  return map;
}

/** A room with its floor at 0, east of a ledge at 64. The line between them faces the room. */
function roomAndLedge(map: MapDocument) {
  drawRoom(map, rectangle(0, 0, 256, 128), { heightfloor: 0, heightceiling: 256 });
  drawRoom(map, rectangle(-64, 0, 0, 128), { heightfloor: 64, heightceiling: 192 });
  const hinge = lineAt(map, 0, 64);
  expect(map.sectorOf(hinge, FRONT)).toBe(0);
  return { map, hinge };
}

describe.each(ENGINES)('slopes in $game', ({ game, slopeLine, copyLine }) => {
  it('gives a corner without a height its sector’s own, and stays flat with a split edge', () => {
    const map = triangle(game, 16);
    set(map, 'vertex', vertexAt(map, 128, 0), { zfloor: 64 });
    set(map, 'vertex', vertexAt(map, 0, 128), { zfloor: 0 });
    expect(floorAt(map, 32, 32)).toBe(24);
    expect(whyVertexHeightIgnored(map, vertexAt(map, 128, 0), 'floor')).toBeUndefined();
    map.edit('Split', (edit) =>
      splitThrough(edit, lineAt(map, 64, 0), [edit.add('vertex', { x: 64, y: 0 })]),
    );
    expect(floorAt(map, 32, 32)).toBe(16);
    expect(whyVertexHeightIgnored(map, vertexAt(map, 128, 0), 'floor')).toMatch(/has 4 linedefs/);
    map.undo();
    expect(floorAt(map, 32, 32)).toBe(24);
  });

  it('keeps corners without a ceiling height at the ceiling', () => {
    const map = triangle(game);
    set(map, 'vertex', vertexAt(map, 128, 0), { zceiling: 128 });
    expect(ceilingAt(map, 1, 120)).toBe(255);
    expect(floorAt(map, 32, 32)).toBe(0);
  });

  it('slopes from a line to the farthest vertex, and stands things on the slope', () => {
    const { map, hinge } = roomAndLedge(blankMap('udmf', game));
    set(map, 'linedef', hinge, { special: slopeLine, arg0: 1 });
    expect([floorAt(map, 64, 50), floorAt(map, 192, 1)]).toEqual([48, 16]);
    expect(planesOf(map).thingZ(addThing(map, 1, 64, 50, { height: 8 }))).toBe(56);
    set(map, 'sector', 1, { heightfloor: 128 });
    expect(floorAt(map, 64, 50)).toBe(96);
  });

  it('reads a plane equation in its own way, and only a whole one', () => {
    const { map } = roomAndLedge(blankMap('udmf', game));
    const equation = (a: number, b: number | undefined, c: number, d: number) =>
      set(map, 'sector', 0, { floorplane_a: a, floorplane_b: b, floorplane_c: c, floorplane_d: d });
    equation(-1, 0, 2, -64);
    expect(floorAt(map, 64, 1)).toBeCloseTo(game === 'srb2' ? 64 : 103.554, 3);
    equation(-0.4472136, 0, 0.8944272, -28.62167);
    expect(floorAt(map, 64, 1)).toBeCloseTo(64, 3);
    equation(-1, undefined, 2, -64);
    expect(floorAt(map, 64, 1)).toBe(0);
  });

  it('decides between a line slope and vertex heights, and says which won', () => {
    const map = triangle(game);
    drawRoom(map, rectangle(-64, 0, 0, 128), { heightfloor: 64 });
    const corner = vertexAt(map, 128, 0);
    set(map, 'vertex', corner, { zfloor: 32 });
    set(map, 'linedef', lineAt(map, 0, 64), { special: slopeLine, arg0: 1 });
    expect(floorAt(map, 32, 32)).toBe(game === 'srb2' ? 48 : 8);
    expect(whySectorIgnores(map, 0, corner, 'floor') ?? 'bends').toMatch(
      game === 'srb2' ? /linedef \d+ makes wins/ : 'bends',
    );
  });

  it('copies a plane in world coordinates, over a slope only in GZDoom', () => {
    const { map, hinge } = roomAndLedge(blankMap('udmf', game));
    set(map, 'linedef', hinge, { special: slopeLine, arg0: 1 });
    const far = drawRoom(map, rectangle(512, 0, 640, 128));
    set(map, 'linedef', lineAt(map, 512, 64), { special: copyLine, arg0: 7 });
    expect(floorAt(map, 576, 64)).toBe(0);
    set(map, 'sector', 0, { id: 7 });
    expect(floorAt(map, 576, 64)).toBe(-80);
    set(map, 'sector', far, {
      floorplane_a: 0,
      floorplane_b: 0,
      floorplane_c: 1,
      floorplane_d: -5,
    });
    expect(floorAt(map, 576, 64)).toBe(game === 'srb2' ? 5 : -80);
  });

  it('agrees with a fresh reading after any edits, even in the middle of one', () => {
    const step = fc.tuple(fc.nat(7), fc.nat(99), fc.nat(3));
    const property = fc.property(fc.array(step, { maxLength: 25 }), (steps) => {
      const { map } = roomAndLedge(blankMap('udmf', game));
      drawStroke(map, [0, 0], [128, 128], [256, 0]);
      const planes = planesOf(map);
      const any = (kind: Kind, n: number) => map.ids(kind)[n % map.count(kind)];
      for (const [choice, n, small] of steps) {
        if (choice === 7) map.undo();
        if (KINDS.some((kind) => kind !== 'thing' && map.count(kind) === 0)) map.redo();
        const edit = map.begin('Change');
        const type = [9502, 9510, 1504, 750][small];
        [
          () => edit.set('vertex', any('vertex', n), { zfloor: small ? n : undefined }),
          () => edit.set('vertex', any('vertex', n), { x: n * small }),
          () => edit.set('sector', any('sector', n), { heightfloor: n }),
          () => edit.set('sector', any('sector', n), { id: small }),
          () => edit.set('linedef', any('linedef', n), { special: slopeLine, arg0: small }),
          () => edit.set('linedef', any('linedef', n), { special: copyLine, arg0: small }),
          () =>
            edit.add('thing', { type, x: (n % 3) * 128, y: n % 2 ? 0 : n, height: n, arg0: small }),
        ][choice]?.();
        const fresh = new Planes(map);
        for (const id of map.ids('sector')) expect(planes.of(id)).toEqual(fresh.of(id));
        if (n % 5) edit.commit();
        else edit.rollback();
      }
    });
    fc.assert(property, { seed: 6, numRuns: 60 });
  });
});

describe('GZDoom’s slope things', () => {
  it('tilts a plane through a thing', () => {
    const { map } = roomAndLedge(blankMap('udmf'));
    addThing(map, 9502, 64, 64, { height: 32, angle: 0, arg0: 60 });
    expect(floorAt(map, 128, 64)).toBeCloseTo(-4.95, 3);
  });

  it('measures a ceiling thing once, however many lines have its id', () => {
    const { map, hinge } = roomAndLedge(blankMap('udmf'));
    drawStroke(map, [0, 0], [0, 32]);
    for (const id of [hinge, lineAt(map, 0, 16), lineAt(map, 0, 96)])
      set(map, 'linedef', id, { id: 3 });
    addThing(map, 9501, 128, 64, { height: -64, arg0: 3 });
    expect(ceilingAt(map, 128, 64)).toBeCloseTo(192);
    expect(ceilingAt(map, 192, 10)).toBeCloseTo(160);
  });

  it('copies a slope made of vertex heights at the first asking', () => {
    const map = triangle('zdoom');
    drawRoom(map, rectangle(256, 0, 384, 128));
    map.edit('Slope', (edit) => {
      edit.add('thing', { type: 9510, x: 320, y: 64, arg0: 4 });
      edit.set('sector', 0, { id: 4 });
      edit.set('vertex', vertexAt(map, 128, 0), { zfloor: 32 });
    });
    expect(floorAt(map, 320, 64)).toBe(80);
  });

  it('takes a vertex height from a thing, unless the vertex has its own', () => {
    const map = triangle('zdoom');
    addThing(map, 1504, 128, 0, { height: 64 });
    expect(floorAt(map, 64, 1)).toBe(32);
    set(map, 'vertex', vertexAt(map, 128, 0), { zfloor: 32 });
    expect(floorAt(map, 64, 1)).toBe(16);
  });

  it('slopes through a Vavoom thing and the line that names it', () => {
    const { map, hinge } = roomAndLedge(blankMap('udmf'));
    set(map, 'linedef', hinge, { arg0: 9 });
    addThing(map, 1500, 128, 64, { height: 32, id: 9 });
    expect(floorAt(map, 64, 10)).toBe(16);
  });

  it('finds a Hexen-format line by the id in its special', () => {
    const { map, hinge } = roomAndLedge(blankMap('hexen'));
    set(map, 'linedef', hinge, { special: 121, arg0: 3 });
    addThing(map, 9500, 128, 64, { height: 32, arg0: 3 });
    expect(floorAt(map, 64, 10)).toBe(16);
  });
});

describe('binary formats', () => {
  it.each([
    ['zdoom', 347, 48, 240],
    ['eternity', 393, 48, 240],
    ['srb2', 703, 48, 240],
    ['boom', 347, 0, 192],
  ])('%s reads special %i', (game, special, floor, ledgeCeiling) => {
    const { map, hinge } = roomAndLedge(blankMap('doom', game));
    set(map, 'linedef', hinge, { special });
    expect([floorAt(map, 64, 50), ceilingAt(map, -16, 50)]).toEqual([floor, ledgeCeiling]);
  });

  it('copies an SRB2 slope across its line when the line has the transfer flag', () => {
    const { map, hinge } = roomAndLedge(blankMap('doom', 'srb2'));
    set(map, 'linedef', hinge, { special: 700, transfer: true });
    expect(map.sectorOf(hinge, BACK)).toBe(1);
    expect(floorAt(map, -32, 50)).toBe(72);
  });

  it.each(['doom', 'udmf'] as const)('slopes through three SRB2 things in %s', (format) => {
    const { map, hinge } = roomAndLedge(blankMap(format, 'srb2'));
    const isBinary = format === 'doom';
    set(map, 'sector', 0, { heightfloor: 8 });
    set(map, 'linedef', hinge, {
      special: 704,
      ...(isBinary ? { id: 5 } : { arg1: 5, arg2: 5, arg3: 5 }),
    });
    const tagged = isBinary ? { angle: 5 } : { id: 5 };
    addThing(map, 750, 16, 16, tagged);
    addThing(map, 750, 16, 112, tagged);
    expect(floorAt(map, 80, 50)).toBe(8);
    // With a parameter, a binary thing's whole flags word is its height: 72 is 4 * 16 + 8.
    const absolute = isBinary ? { extrainfo: 1, height: 4, ambush: true } : { arg0: 1, height: 72 };
    addThing(map, 750, 144, 16, { ...tagged, ...absolute });
    expect(floorAt(map, 80, 50)).toBe(40);
  });
});

it('hangs flipped things from the ceiling, and leaves absolute ones where they say', () => {
  const { map } = roomAndLedge(blankMap('udmf', 'srb2'));
  const tall = map.game.things.get(1)?.height ?? 0;
  expect(planesOf(map).thingZ(addThing(map, 1, 64, 64, { height: 8, flip: true }))).toBe(
    248 - tall,
  );
  expect(planesOf(map).thingZ(addThing(map, 1, -32, 64, { height: 8, absolutez: true }))).toBe(8);
});

it('slopes a Ring Racers sector through the vertices that its anchors are nearest', () => {
  const { map, hinge } = roomAndLedge(blankMap('udmf', 'ringracers'));
  set(map, 'linedef', hinge, { special: 777, arg0: 1 });
  addThing(map, 777, 10, 10);
  addThing(map, 777, 10, 120);
  expect(floorAt(map, 128, 64)).toBe(0);
  addThing(map, 777, 240, 10, { height: 64 });
  expect(floorAt(map, 128, 64)).toBe(32);
});
