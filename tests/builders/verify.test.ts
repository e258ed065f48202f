import { describe, expect, it } from 'vitest';
import { viewOf } from '@shared/base/bytes';
import { lumpOf } from '@shared/builders/lumps';
import { readTree } from '@shared/builders/read/tree';
import { segPoints, subsectorAt } from '@shared/builders/tree';
import { verifyMap } from '@shared/builders/verify/verify';
import {
  boxOfTree,
  cellOf,
  divide,
  endOf,
  segsBelow,
  stepTowards,
  type Walk,
} from '@shared/builders/walk';
import { NODE_FORMATS } from '@shared/games/rules/nodes';
import { clockwiseArea } from '@shared/geometry/measure';
import { rightness } from '@shared/geometry/predicates';
import type { PackedMap } from '@shared/map/packed';
import { build, withLump } from '../support/building';
import { point } from '../support/maps';
import { caves, mapOf, randomFrom } from './shapes';

const { walls, centres } = caves(5);
const built = build(mapOf(walls), { nodes: 'gl2' });

function spoilt(map: PackedMap, lump: string, at: number, change: (word: number) => number) {
  const bytes = lumpOf(map, lump).slice();
  const offset = (at + bytes.length) % bytes.length;
  viewOf(bytes).setInt16(offset, change(viewOf(bytes).getInt16(offset, true)), true);
  return withLump(map, lump, bytes);
}

describe('the verifier', () => {
  it.each([
    ['box', 'NODES', 8, (top: number) => top - 40],
    ['wrong-side', 'NODES', -28, (x: number) => x + 300],
    ['seg-off-line', 'SEGS', 6, (linedef: number) => (linedef + 30) % walls.length],
    ['uncovered', 'SEGS', 8, (side: number) => 1 - side],
    ['concave', 'SEGS', 8, (side: number) => 1 - side],
    ['open-loop', 'GL_SEGS', 2, () => 0],
    ['partner', 'GL_SEGS', 8, () => 50],
    ['blockmap', 'BLOCKMAP', 0, (x: number) => x + 64],
    ['reject', 'REJECT', 0, () => -1],
  ])('finds a %s fault in a spoilt %s, and says where', (kind, lump, at, change) => {
    const fault = verifyMap(spoilt(built, lump, at, change)).find((each) => each.kind === kind);
    expect(fault?.at).toEqual({ x: expect.any(Number), y: expect.any(Number) });
  });

  it('refuses a tree that leads back to its root', () => {
    const [fault] = verifyMap(spoilt(built, 'NODES', -2, () => built.stats.nodes - 1));
    expect(fault.message).toBe(`NODES: the tree leads to node ${built.stats.nodes - 1} twice.`);
  });

  it.each(NODE_FORMATS)('survives %s lumps that are cut short or scrambled', (nodes) => {
    const sound = build(mapOf(walls), { nodes });
    const lumps = sound.lumps.filter(
      ({ name, data }) => /SEGS|SSECT|NODES|GL_VERT/.test(name) && data.length > 0,
    );
    const random = randomFrom(1);
    for (const { name, data } of lumps) {
      expect(verifyMap(withLump(sound, name, data.subarray(0, data.length >> 1)))).not.toEqual([]);
      for (let i = 0; i < 8; i++) {
        const at = Math.floor(random() * (i < 4 ? 16 : data.length - 2));
        expect(() => verifyMap(spoilt(sound, name, at, () => random() * 65536))).not.toThrow();
      }
    }
  });
});

describe('walking a tree', () => {
  const tree = readTree(build(mapOf(walls), { nodes: 'xnod' }))!;
  const box = boxOfTree(tree);

  it('reaches the subsector of any point from wherever it stands, within a cell that holds its segs', () => {
    let walk: Walk = [];
    for (const at of centres.map(point)) {
      do walk = stepTowards(tree, walk, at);
      while (endOf(tree, walk) >= 0);
      expect(~endOf(tree, walk)).toBe(subsectorAt(tree, at));
      const cell = cellOf(tree, walk, box);
      for (const end of segsBelow(tree, endOf(tree, walk)).flatMap((seg) => segPoints(tree, seg))) {
        expect(
          Math.min(...cell.map((corner, i) => rightness(corner, cell[(i + 1) % cell.length], end))),
        ).toBeGreaterThan(-10);
      }
    }
  });

  it('draws a partition so that its right half is on its right', () => {
    const cell = cellOf(tree, [], box);
    const { halves, chord } = divide(tree, endOf(tree, []), cell);
    expect(clockwiseArea(halves[0]) + clockwiseArea(halves[1])).toBeCloseTo(clockwiseArea(cell));
    expect(Math.max(...halves[0].map((corner) => rightness(...chord!, corner)))).toBeGreaterThan(
      1000,
    );
    expect(Math.max(...halves[1].map((corner) => rightness(...chord!, corner)))).toBeLessThan(1);
  });
});
