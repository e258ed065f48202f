import type { Point } from '../../base/elements';
import { along, fractionAlong } from '../../geometry/measure';
import { rightness } from '../../geometry/predicates';
import type { MapStore } from '../../map/store';

/** A long diagonal is looked up in boxes about this thick, not in one that covers the map. */
const SEARCH_THICKNESS = 256;

/** Elements whose boxes come within `margin` of the segment, and some that are a little further. */
export function nearSegment(
  map: MapStore,
  kind: 'vertex' | 'linedef',
  a: Point,
  b: Point,
  margin: number,
): number[] {
  const thickness = Math.min(Math.abs(b.x - a.x), Math.abs(b.y - a.y));
  const count = Math.min(256, Math.max(1, Math.ceil(thickness / SEARCH_THICKNESS)));
  const reach = margin + 1e-6;
  const found = Array.from({ length: count }, (_, i) => {
    const [from, to] = [along(a, b, i / count), along(a, b, (i + 1) / count)];
    return map.near(kind, {
      minX: Math.min(from.x, to.x) - reach,
      minY: Math.min(from.y, to.y) - reach,
      maxX: Math.max(from.x, to.x) + reach,
      maxY: Math.max(from.y, to.y) + reach,
    });
  });
  return count === 1 ? found[0] : [...new Set(found.flat())];
}

/** Whether the segment, between its ends, enters the square of side `step` around the point. */
export function passesThrough(a: Point, b: Point, point: Point, step: number): boolean {
  const half = step * 0.49999;
  const isBetween = (value: number, from: number, to: number): boolean =>
    value > Math.min(from, to) - half && value < Math.max(from, to) + half;
  if (!isBetween(point.x, a.x, b.x) || !isBetween(point.y, a.y, b.y)) return false;
  const fraction = fractionAlong(a, b, point);
  const width = Math.abs(b.x - a.x) + Math.abs(b.y - a.y);
  return fraction > 0 && fraction < 1 && Math.abs(rightness(a, b, point)) < half * width;
}
