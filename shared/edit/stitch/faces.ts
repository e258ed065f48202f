import { NONE, type Point } from '../../base/elements';
import { along, distance } from '../../geometry/measure';
import { rightness } from '../../geometry/predicates';
import { boxOfPoints } from '../../map/boxes';
import type { MapStore } from '../../map/store';
import {
  bothSides,
  endOf,
  lineOfKey,
  opposite,
  sectorFaced,
  startOf,
  type SideKey,
} from '../sides';
import type { Loop, Loops } from './loops';

/** What the edge a→b adds to the number of times that a loop goes clockwise round a point. */
export function windingStep(a: Point, b: Point, point: Point): number {
  if (a.y <= point.y === b.y <= point.y) return 0;
  const side = rightness(a, b, point);
  if (a.y > b.y) return side > 0 ? 1 : 0;
  return side < 0 ? -1 : 0;
}

export function windingOf(loop: readonly Point[], point: Point): number {
  let winding = 0;
  for (let i = 0; i < loop.length; i++) {
    winding += windingStep(loop[i], loop[(i + 1) % loop.length], point);
  }
  return winding;
}

export function middleOf(map: MapStore, key: SideKey): Point {
  return along(startOf(map, key), endOf(map, key), 0.5);
}

/** A point well inside a face: half way across it from the middle of its longest side. */
export function pointInside(map: MapStore, sides: readonly SideKey[]): Point {
  const lengthOf = (key: SideKey): number => distance(startOf(map, key), endOf(map, key));
  const base = sides.reduce((best, key) => (lengthOf(key) > lengthOf(best) ? key : best));
  const [start, end, from] = [startOf(map, base), endOf(map, base), middleOf(map, base)];
  const to = { x: from.x + end.y - start.y, y: from.y - end.x + start.x };
  const shareFreeOf = (lineIds: readonly number[]): number => {
    let share = 1;
    for (const lineId of lineIds) {
      const ends = lineId === lineOfKey(base) ? undefined : map.endsOf(lineId);
      if (!ends) continue;
      const [offA, offB] = ends.map((each) => rightness(from, to, each));
      if (offA * offB > 0 || offA === offB) continue;
      const hit = along(...ends, offA / (offA - offB));
      if (rightness(start, end, hit) <= 0) continue;
      share = Math.min(share, distance(from, hit) / distance(from, to));
    }
    return share;
  };
  const own = shareFreeOf(sides.map(lineOfKey));
  // The sides may be only some of the face's, and leave out an island that is in the way.
  const box = boxOfPoints([from, along(from, to, own)]);
  return along(from, to, Math.min(own, shareFreeOf(box ? map.near('linedef', box) : [])) / 2);
}

/** The rims of the islands that stand directly in an outline. */
export function islandsIn(loops: Loops, outline: Loop): Loop[] {
  const { map } = loops;
  const box = boxOfPoints(outline.points);
  const rims = new Set<Loop>();
  for (const key of bothSides(box ? map.near('linedef', box) : [])) {
    const known = loops.known(key);
    if (known && (known.shape === 'outline' || rims.has(known))) continue;
    if (loops.known(opposite(key)) === outline || !loops.isWalkable(lineOfKey(key))) continue;
    if (windingOf(outline.points, middleOf(map, key)) === 0) continue;
    const loop = loops.whole(key);
    if (loop.shape === 'rim') rims.add(loop);
  }
  return [...rims].filter((rim) => loops.outlineOf(rim.sides[0]) === outline);
}

/** How many of the sides face each sector, the commonest first. NONE counts as a sector. */
export function tally(map: MapStore, sides: Iterable<SideKey>): number[] {
  const counts = new Map<number, number>();
  for (const key of sides) {
    const sector = sectorFaced(map, key);
    counts.set(sector, (counts.get(sector) ?? 0) + 1);
  }
  return [...counts].sort((a, b) => b[1] - a[1]).map(([sector]) => sector);
}

/** Whether a side's line has one sector on both sides, and so bounds nothing. */
export function isInner(map: MapStore, key: SideKey): boolean {
  const sector = sectorFaced(map, key);
  return sector !== NONE && sector === sectorFaced(map, opposite(key));
}
