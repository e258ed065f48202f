import { orient2d } from 'robust-predicates';
import type { Point } from '../base/elements';

/**
 * Positive when `point` is to the right of a→b, which is a linedef's front; negative to the left.
 * The sign is exact, and 0 only on the line. The size is about twice the triangle's area.
 */
export function rightness(a: Point, b: Point, point: Point): number {
  return orient2d(a.x, a.y, b.x, b.y, point.x, point.y);
}

export function samePoint(a: Point, b: Point): boolean {
  return a.x === b.x && a.y === b.y;
}

export type SpotKey = number | string;

/** Equal for two points just when they are on one spot. Most fit a number, which hashes faster. */
export function spotKey({ x, y }: Point): SpotKey {
  const fitsShorts = x === (x << 16) >> 16 && y === (y << 16) >> 16;
  return fitsShorts ? (x << 16) | (y & 0xffff) : `${x} ${y}`;
}

/** Whether the segments pass through each other. Touching at an end is not crossing. */
export function segmentsCross(a: Point, b: Point, c: Point, d: Point): boolean {
  return (
    Math.sign(rightness(a, b, c)) * Math.sign(rightness(a, b, d)) < 0 &&
    Math.sign(rightness(c, d, a)) * Math.sign(rightness(c, d, b)) < 0
  );
}
