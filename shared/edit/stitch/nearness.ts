import type { Point } from '../../base/elements';
import { along, fractionAlong } from '../../geometry/measure';
import { rightness } from '../../geometry/predicates';
import { boxBetween, grownBox } from '../../map/boxes';
import type { MapStore } from '../../map/store';

/** A long diagonal is looked up in boxes about this thick, not in one that covers the map. */
const SEARCH_THICKNESS = 256;
const MOST_SEARCHES = 256;

/** Elements whose boxes come within `margin` of the segment, and some that are a little further. */
export function nearSegment(
  map: MapStore,
  kind: 'vertex' | 'linedef',
  a: Point,
  b: Point,
  margin: number,
): number[] {
  const thickness = Math.min(Math.abs(b.x - a.x), Math.abs(b.y - a.y));
  const count = Math.min(MOST_SEARCHES, Math.max(1, Math.ceil(thickness / SEARCH_THICKNESS)));
  const reach = margin + 1e-6;
  if (count === 1) return map.near(kind, grownBox(boxBetween(a, b), reach));
  const found = new Set<number>();
  for (let i = 0; i < count; i++) {
    const box = boxBetween(along(a, b, i / count), along(a, b, (i + 1) / count));
    for (const id of map.near(kind, grownBox(box, reach))) found.add(id);
  }
  return [...found];
}

/** Whether the segment, between its ends, enters the square of side `step` around the point. */
export function passesThrough(a: Point, b: Point, point: Point, step: number): boolean {
  // A line that only grazes the square's corner does not enter it.
  const half = step * 0.49999;
  if (point.x <= Math.min(a.x, b.x) - half || point.x >= Math.max(a.x, b.x) + half) return false;
  if (point.y <= Math.min(a.y, b.y) - half || point.y >= Math.max(a.y, b.y) + half) return false;
  const fraction = fractionAlong(a, b, point);
  const width = Math.abs(b.x - a.x) + Math.abs(b.y - a.y);
  return fraction > 0 && fraction < 1 && Math.abs(rightness(a, b, point)) < half * width;
}
