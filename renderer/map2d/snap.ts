import { NONE, type Point } from '@shared/base/elements';
import { roundToFormat } from '@shared/edit/precision';
import { nearestLinedef, nearestVertex } from '@shared/geometry/locate';
import {
  along,
  bearingDegrees,
  distance,
  nearestOnSegment,
  radians,
} from '@shared/geometry/measure';
import { rightness } from '@shared/geometry/predicates';
import type { MapStore } from '@shared/map/store';

export const LOCKED_STEP_DEGREES = 15;

export interface SnapRules {
  /** Absent when the grid does not attract. */
  readonly gridSize?: number;
  /** How near a vertex or line must be to attract, in map units. Absent when none does. */
  readonly reach?: number;
  /** Keeps the direction from here to whole steps. */
  readonly lockedFrom?: Point;
  /** Vertices on the move. Neither they nor their lines attract. */
  readonly moving?: ReadonlySet<number>;
  /** Points of a stroke, which attract as vertices do. */
  readonly drawn?: readonly Point[];
}

export interface Snapped {
  readonly point: Point;
  readonly onto?: 'vertex' | 'line';
}

/** Vertices attract most, then lines, then the grid. */
export function snap(map: MapStore, point: Point, rules: SnapRules): Snapped {
  if (rules.lockedFrom) return snapLocked(map, rules.lockedFrom, point, rules);
  const vertex = vertexNear(map, point, rules);
  if (vertex) return { point: { x: vertex.x, y: vertex.y }, onto: 'vertex' };
  const line = lineNear(map, point, rules);
  const onLine = line && pointOnLine(line, point, rules.gridSize);
  if (onLine) return { point: roundToFormat(map.format, onLine), onto: 'line' };
  return { point: onGrid(point, rules.gridSize ?? 1) };
}

export function onGrid({ x, y }: Point, size: number): Point {
  return { x: Math.round(x / size) * size + 0, y: Math.round(y / size) * size + 0 };
}

export function closestOf<P extends Point>(points: readonly P[], to: Point): P | undefined {
  return points.reduce<P | undefined>(
    (best, point) => (best && distance(best, to) <= distance(point, to) ? best : point),
    undefined,
  );
}

function vertexNear(map: MapStore, point: Point, rules: SnapRules): Point | undefined {
  const { reach, moving, drawn = [] } = rules;
  if (reach === undefined) return undefined;
  const id = nearestVertex(map, point, reach, (vertexId) => !moving?.has(vertexId));
  const closest = closestOf(id === NONE ? drawn : [map.need('vertex', id), ...drawn], point);
  return closest && distance(closest, point) <= reach ? closest : undefined;
}

function lineNear(
  map: MapStore,
  point: Point,
  { reach, moving }: SnapRules,
): readonly [Point, Point] | undefined {
  if (reach === undefined) return undefined;
  const isStill = (id: number): boolean => {
    const { v1, v2 } = map.need('linedef', id);
    return !moving?.has(v1) && !moving?.has(v2);
  };
  return map.endsOf(nearestLinedef(map, point, reach, isStill));
}

/** With a grid, where the line crosses it or ends. */
function pointOnLine(
  [a, b]: readonly [Point, Point],
  point: Point,
  gridSize = 1,
): Point | undefined {
  const foot = nearestOnSegment(a, b, point);
  const node = onGrid(foot, gridSize);
  const fractions = [(node.x - a.x) / (b.x - a.x), (node.y - a.y) / (b.y - a.y)];
  const crossings = fractions.filter((f) => f >= 0 && f <= 1).map((f) => along(a, b, f));
  return closestOf([...crossings, a, b], foot);
}

function snapLocked(map: MapStore, from: Point, point: Point, rules: SnapRules): Snapped {
  const degrees =
    Math.round(bearingDegrees(from, point) / LOCKED_STEP_DEGREES) * LOCKED_STEP_DEGREES;
  const [cos, sin] = [Math.cos(radians(degrees)), Math.sin(radians(degrees))];
  const outAt = (length: number): Point => ({ x: from.x + cos * length, y: from.y + sin * length });
  const length = (point.x - from.x) * cos + (point.y - from.y) * sin;

  const aimed = outAt(length);
  const line = lineNear(map, aimed, rules);
  const crossing = line && crossingOf(line, from, aimed);
  if (crossing && distance(crossing, aimed) <= 2 * (rules.reach ?? 0)) {
    return { point: roundToFormat(map.format, crossing), onto: 'line' };
  }
  // Along a diagonal, whole cells matter more than whole lengths.
  const step = (rules.gridSize ?? 1) * (degrees % 90 === 45 ? Math.SQRT2 : 1);
  return { point: roundToFormat(map.format, outAt(Math.round(length / step) * step)) };
}

function crossingOf([a, b]: readonly [Point, Point], from: Point, to: Point): Point | undefined {
  const [atA, atB] = [rightness(from, to, a), rightness(from, to, b)];
  return atA * atB <= 0 && atA !== atB ? along(a, b, atA / (atA - atB)) : undefined;
}
