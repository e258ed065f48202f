import { describe, expect, it } from 'vitest';
import { NONE } from '@shared/base/elements';
import { readFloorplan } from '@shared/builders/floorplan';
import { lumpOf } from '@shared/builders/lumps';
import { isRejected } from '@shared/builders/read/reject';
import { readTree } from '@shared/builders/read/tree';
import { verifyMap } from '@shared/builders/verify/verify';
import { build } from '../support/building';
import { rectangle, type XY } from '../support/maps';
import { caves, loop, mapOf, randomFrom, turned, UDMF, type Wall } from './shapes';

const built = (walls: readonly Wall[]) => build(mapOf(walls, UDMF), { reject: 'full' });

/** Pairs of sectors that random rays join, by a walk through the cells of the upright grid. */
function sightLines(centres: readonly XY[]) {
  const sectorAt = new Map(centres.map(([x, y], sector) => [`${x >> 7} ${y >> 7}`, sector]));
  const random = randomFrom(1);
  const pairs: [number, number][] = [];
  for (let ray = 0; ray < 20 * centres.length; ray++) {
    const from = ray % centres.length;
    const cell = centres[from].map((value) => value >> 7);
    const way = [random() - 0.5, random() - 0.5];
    const untilEdge = way.map((speed) => random() / Math.abs(speed));
    for (let to: number | undefined = from; to !== undefined; to = sectorAt.get(cell.join(' '))) {
      pairs.push([from, to]);
      const axis = untilEdge[0] < untilEdge[1] ? 0 : 1;
      cell[axis] += Math.sign(way[axis]);
      untilEdge[axis] += 1 / Math.abs(way[axis]);
    }
  }
  return pairs;
}

describe.each([3, 4, 5, 6])('a grid that was turned, and saved to %d decimals', (decimals) => {
  const grids = [0.3, Math.PI / 4, 1.1, 2e-7].map((radians, seed) => {
    const { walls, centres } = caves(seed, { size: 24, jitter: 0 });
    return { centres, askew: turned(walls, radians, decimals) };
  });

  it('hides no sector that a ray reaches, and nearly all others', () => {
    for (const { centres, askew } of grids) {
      const map = built(askew);
      const table = lumpOf(map, 'REJECT');
      const hidden = sightLines(centres).filter(([from, to]) =>
        isRejected(table, centres.length, from, to),
      );
      expect(hidden).toEqual([]);
      expect(map.stats.rejectedShare).toBeGreaterThan(0.7);
    }
  });

  it('has a sound tree, with a partner for each seg of a two-sided line', () => {
    for (const { askew } of grids) {
      const map = built(askew);
      const plan = readFloorplan(map);
      const { segLinedefs, segPartners, segStarts, segEnds } = readTree(map, plan)!;
      const single = segLinedefs.filter(
        (line, seg) =>
          line !== NONE &&
          plan.lineSectors[line * 2 + 1] !== NONE &&
          segStarts[seg] !== segEnds[seg] &&
          segPartners![seg] === NONE,
      );
      expect([verifyMap(map), [...single]]).toEqual([[], []]);
    }
  });
});

it('finishes where a line is in line with a far one only once rounded to 16.16', () => {
  const tilted = [
    [0, 0],
    [0, 64],
    [2, 64],
    [2, 0.000006],
  ] as const;
  const map = built([
    ...loop(rectangle(-256, -256, 4096, 512), 0),
    ...loop(tilted, 1, 0),
    ...loop(rectangle(3584, 0, 3648, 64), 2, 0),
  ]);
  expect(verifyMap(map)).toEqual([]);
});
