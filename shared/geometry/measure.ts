import type { Point } from '../base/elements';

export function distance(a: Point, b: Point): number {
  const dx = b.x - a.x;
  const dy = b.y - a.y;
  return Math.sqrt(dx * dx + dy * dy);
}

/** The point that is `fraction` of the way from a to b. */
export function along(a: Point, b: Point, fraction: number): Point {
  return { x: a.x + (b.x - a.x) * fraction, y: a.y + (b.y - a.y) * fraction };
}

/** Where `point` falls square onto the endless line: 0 at a, 1 at b. */
export function fractionAlong(a: Point, b: Point, point: Point): number {
  const dx = b.x - a.x;
  const dy = b.y - a.y;
  const lengthSquared = dx * dx + dy * dy;
  if (lengthSquared === 0) return 0;
  return ((point.x - a.x) * dx + (point.y - a.y) * dy) / lengthSquared;
}

export function nearestOnSegment(a: Point, b: Point, point: Point): Point {
  return along(a, b, clamp(fractionAlong(a, b, point), 0, 1));
}

export function distanceToSegment(a: Point, b: Point, point: Point): number {
  const fraction = clamp(fractionAlong(a, b, point), 0, 1);
  const dx = a.x + (b.x - a.x) * fraction - point.x;
  const dy = a.y + (b.y - a.y) * fraction - point.y;
  return Math.sqrt(dx * dx + dy * dy);
}

/** Doom's convention: 0 is east, counting anticlockwise up to 360. */
export function bearingDegrees(from: Point, to: Point): number {
  return ((Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI + 360) % 360;
}

export function radians(degrees: number): number {
  return (degrees * Math.PI) / 180;
}

/** Positive for a clockwise loop, the way that a sector's front sides run. */
export function clockwiseArea(loop: readonly Point[]): number {
  let doubled = 0;
  loop.forEach((point, i) => {
    const next = loop[(i + 1) % loop.length];
    doubled += (next.x - point.x) * (next.y + point.y);
  });
  return doubled / 2;
}

export function clamp(value: number, low: number, high: number): number {
  return Math.min(high, Math.max(low, value));
}
