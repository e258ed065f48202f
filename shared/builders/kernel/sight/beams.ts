/**
 * A beam is every directed line that passes through a series of openings. Such a set is convex, so
 * it is held exactly by its few extreme lines, in a ring. Beams live on one stack.
 */

import { Records } from '../lists';

/** A beam that is thinner than this at an opening does not pass it. */
const THINNEST: f64 = 1e-4;
/** Sight is mutual, so only lines that head to the right of this direction are followed. */
const DIVIDE_X: f64 = 0.5403023058681398;
const DIVIDE_Y: f64 = 0.8414709848078965;

@unmanaged
class Ray {
  a: f64;
  b: f64;
  c: f64;

  /** Positive for a point on its left. */
  @inline leftness(x: f64, y: f64): f64 {
    return this.a * x + this.b * y + this.c;
  }
}

export const rays = new Records<Ray>();

function addRay(a: f64, b: f64, c: f64): void {
  const ray = rays.add();
  ray.a = a;
  ray.b = b;
  ray.c = c;
}

function addRayThrough(x: f64, y: f64, dx: f64, dy: f64): void {
  addRay(-dy, dx, dy * x - dx * y);
}

/** Pushes the lines that have the first point on their left and the second on their right. */
export function pushBeamBetween(leftX: f64, leftY: f64, rightX: f64, rightY: f64): void {
  const dx = rightX - leftX;
  const dy = rightY - leftY;
  const sign: f64 = dx * DIVIDE_Y - dy * DIVIDE_X > 0 ? 1 : -1;
  const scale = sign / sqrt(dx * dx + dy * dy);
  addRayThrough(leftX, leftY, dx * scale, dy * scale);
  addRayThrough(leftX, leftY, DIVIDE_X * sign, DIVIDE_Y * sign);
  addRayThrough(rightX, rightY, DIVIDE_X * sign, DIVIDE_Y * sign);
}

/** Pushes the part of a beam that has a point on its left (sign 1) or its right (sign -1). */
export function pushPassing(start: i32, end: i32, x: f64, y: f64, sign: f64): void {
  let previous = rays[end - 1];
  let from = previous.leftness(x, y) * sign;
  for (let i = start; i < end; i++) {
    const ray = rays[i];
    const to = ray.leftness(x, y) * sign;
    if (from > THINNEST ? to < -THINNEST : from < -THINNEST && to > THINNEST) {
      const share = from / (from - to);
      addRay(
        previous.a + (ray.a - previous.a) * share,
        previous.b + (ray.b - previous.b) * share,
        previous.c + (ray.c - previous.c) * share,
      );
    }
    if (to >= -THINNEST) addRay(ray.a, ray.b, ray.c);
    previous = ray;
    from = to;
  }
}

export const SOME_LEFT = 1;
export const SOME_RIGHT = 2;
export const EITHER_SIDE = SOME_LEFT | SOME_RIGHT;

/** On which sides the lines of a beam have a point. */
export function sidesOf(start: i32, end: i32, x: f64, y: f64): i32 {
  let sides = 0;
  for (let i = start; i < end; i++) {
    const leftness = rays[i].leftness(x, y);
    sides |= i32(leftness > THINNEST) | (i32(leftness < -THINNEST) << 1);
  }
  return sides;
}
