/** Floors as triangles: x and y for each corner, in either direction. */
import type { Point } from '../../base/elements';

type Triangles = ArrayLike<number>;

function triangleHolds(corners: Triangles, at: number, x: number, y: number): boolean {
  let hasLeft = false;
  let hasRight = false;
  for (let a = at + 4, b = at; b < at + 6; a = b, b += 2) {
    const side =
      (corners[b] - corners[a]) * (y - corners[a + 1]) -
      (corners[b + 1] - corners[a + 1]) * (x - corners[a]);
    hasLeft ||= side > 0;
    hasRight ||= side < 0;
  }
  return hasLeft !== hasRight;
}

export function floorHolds(corners: Triangles, { x, y }: Point): boolean {
  for (let at = 0; at < corners.length; at += 6) if (triangleHolds(corners, at, x, y)) return true;
  return false;
}

/** The middles of the grid's squares that lie on the floor. `spacing` is even. */
export function gridOver(corners: Triangles, spacing: number): Point[] {
  const points = new Map<string, Point>();
  const middlesAlong = (first: number): number[] => {
    const values = [corners[first], corners[first + 2], corners[first + 4]];
    const from = Math.ceil(Math.min(...values) / spacing - 0.5);
    const to = Math.floor(Math.max(...values) / spacing - 0.5);
    return Array.from({ length: to - from + 1 }, (_, step) => (from + step + 0.5) * spacing);
  };
  for (let at = 0; at < corners.length; at += 6) {
    const rows = middlesAlong(at + 1);
    for (const x of middlesAlong(at)) {
      for (const y of rows) if (triangleHolds(corners, at, x, y)) points.set(`${x} ${y}`, { x, y });
    }
  }
  return [...points.values()];
}
