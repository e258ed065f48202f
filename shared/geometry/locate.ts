import { BACK, FRONT, NONE, type Point, type Side } from '../base/elements';
import { boxAround } from '../map/boxes';
import type { MapStore } from '../map/store';
import { distance, distanceToSegment } from './measure';
import { liesEastOf } from './outlines';
import { rightness } from './predicates';

/** How far east to look, in turn, so that the cost follows the room's size and not the map's. */
const REACHES = [128, 512, 2048, 8192, Infinity];
/** Two hits nearer together than this are told apart exactly. */
const TIE = 1e-7;

interface Hit {
  readonly lineId: number;
  readonly low: Point;
  readonly high: Point;
  readonly x: number;
  /** The side that faces the ray's origin. */
  readonly side: Side;
}

/** The sector that holds `point`, or NONE in the void. A point on a wall is in that wall's room. */
export function sectorAt(map: MapStore, point: Point): number {
  const passed = new Set<number>();
  const around = firstBoundaryEastOf(map, point, passed);
  for (const sectorId of passed) {
    if (sectorId !== around && surrounds(map, sectorId, point)) return sectorId;
  }
  return around === NONE ? sectorOfWallAt(map, point) : around;
}

/** Lines with one sector on both sides bound nothing; those sectors are added to `passed`. */
function firstBoundaryEastOf(map: MapStore, point: Point, passed: Set<number>): number {
  for (const reach of REACHES) {
    const ray = { minX: point.x, minY: point.y, maxX: point.x + reach, maxY: point.y };
    for (const { lineId, side, x } of hitsAmong(map, map.near('linedef', ray), point)) {
      if (x > ray.maxX) break;
      const sectorId = map.sectorOf(lineId, side);
      if (map.sectorOf(lineId, FRONT) !== map.sectorOf(lineId, BACK)) return sectorId;
      if (sectorId !== NONE) passed.add(sectorId);
    }
  }
  return NONE;
}

function hitsAmong(map: MapStore, lineIds: readonly number[], point: Point): Hit[] {
  const hits: Hit[] = [];
  for (const lineId of lineIds) {
    const ends = map.endsOf(lineId);
    if (!ends || !liesEastOf(point, ends[0], ends[1])) continue;
    const runsNorth = ends[0].y < ends[1].y;
    const low = ends[runsNorth ? 0 : 1];
    const high = ends[runsNorth ? 1 : 0];
    const x = low.x + ((high.x - low.x) * (point.y - low.y)) / (high.y - low.y);
    hits.push({ lineId, low, high, x, side: runsNorth ? BACK : FRONT });
  }
  return hits.sort((a, b) => (Math.abs(a.x - b.x) > TIE ? a.x - b.x : breakTie(a, b)));
}

/** Of two walls back to back, the one with a sidedef towards the ray comes first. */
function breakTie(a: Hit, b: Hit): number {
  const eastness =
    a.low.y >= b.low.y
      ? rightness(b.low, b.high, a.low) || rightness(b.low, b.high, a.high)
      : -rightness(a.low, a.high, b.low) || -rightness(a.low, a.high, b.high);
  return eastness || a.side - b.side;
}

/** For a self-referencing sector, whose lines do not say which side of them is inside. */
function surrounds(map: MapStore, sectorId: number, point: Point): boolean {
  let [east, west] = [0, 0];
  for (const lineId of map.linesOfSector(sectorId)) {
    const ends = map.endsOf(lineId);
    if (!ends || ends[0].y > point.y === ends[1].y > point.y) continue;
    if (liesEastOf(point, ...ends)) east++;
    else west++;
  }
  return east % 2 === 1 && west % 2 === 1;
}

function sectorOfWallAt(map: MapStore, point: Point): number {
  const wall = map.near('linedef', boxAround(point)).find((lineId) => {
    const ends = map.endsOf(lineId);
    return ends && rightness(...ends, point) === 0;
  });
  return wall === undefined ? NONE : map.sectorOf(wall, FRONT);
}

/** These give NONE when nothing is within `radius`. `accepts` passes over what should not count. */
export function nearestVertex(
  map: MapStore,
  point: Point,
  radius: number,
  accepts?: (id: number) => boolean,
): number {
  const ids = map.near('vertex', boxAround(point, radius));
  return nearest(ids, radius, (id) => distance(map.need('vertex', id), point), accepts);
}

export function nearestThing(
  map: MapStore,
  point: Point,
  radius: number,
  accepts?: (id: number) => boolean,
): number {
  const ids = map.near('thing', boxAround(point, radius));
  return nearest(ids, radius, (id) => distance(map.need('thing', id), point), accepts);
}

export function nearestLinedef(
  map: MapStore,
  point: Point,
  radius: number,
  accepts?: (id: number) => boolean,
): number {
  const distanceOf = (id: number): number => {
    const ends = map.endsOf(id);
    return ends ? distanceToSegment(...ends, point) : Infinity;
  };
  return nearest(map.near('linedef', boxAround(point, radius)), radius, distanceOf, accepts);
}

/** A tie goes to the newest, which is the one drawn on top. */
function nearest(
  ids: readonly number[],
  radius: number,
  distanceOf: (id: number) => number,
  accepts?: (id: number) => boolean,
): number {
  let [best, least] = [NONE, radius];
  for (const id of ids) {
    const away = distanceOf(id);
    if (away <= least && (accepts?.(id) ?? true)) [best, least] = [id, away];
  }
  return best;
}
