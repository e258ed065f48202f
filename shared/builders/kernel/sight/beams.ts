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
function pushPassing(start: i32, end: i32, x: f64, y: f64, sign: f64): void {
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

/** Two points, laid out so that one vector operation serves both. */
@unmanaged
export class Span {
  x1: f64;
  x2: f64;
  y1: f64;
  y2: f64;
}

/** Some line of the beam has the span's first or second point on its left or right. */
export const FIRST_LEFT = 1;
const SECOND_LEFT = 2;
const FIRST_RIGHT = 4;
export const SECOND_RIGHT = 8;

export function sidesOf(start: i32, end: i32, span: Span): i32 {
  const xs = v128.load(changetype<usize>(span), offsetof<Span>('x1'));
  const ys = v128.load(changetype<usize>(span), offsetof<Span>('y1'));
  let most = f64x2.splat(0);
  let least = most;
  for (let i = start; i < end; i++) {
    const ray = rays[i];
    const ax = f64x2.mul(f64x2.splat(ray.a), xs);
    const by = f64x2.mul(f64x2.splat(ray.b), ys);
    const leftness = f64x2.add(f64x2.add(ax, by), f64x2.splat(ray.c));
    most = f64x2.pmax(most, leftness);
    least = f64x2.pmin(least, leftness);
  }
  const left = i64x2.bitmask(f64x2.gt(most, f64x2.splat(THINNEST)));
  const right = i64x2.bitmask(f64x2.lt(least, f64x2.splat(-THINNEST)));
  return left | (right << 2);
}

/** Whether some line of a beam crosses a span, in either direction. */
export function strikes(start: i32, end: i32, span: Span): bool {
  const sides = sidesOf(start, end, span);
  return (sides & (FIRST_LEFT | SECOND_LEFT)) !== 0 && (sides & (FIRST_RIGHT | SECOND_RIGHT)) !== 0;
}

/** Drops the rays from `start` up to `end`, moving the later ones down. */
export function dropRays(start: i32, end: i32): void {
  rays.move(start, end, rays.length - end);
  rays.length -= end - start;
}

/**
 * Pushes the part of a beam that has an opening's first point on its left and its second on its
 * right, given the `sidesOf` that opening. Returns whether there is any.
 */
export function pushThrough(start: i32, end: i32, opening: Span, sides: i32): bool {
  const top = rays.length;
  if (sides & FIRST_RIGHT) pushPassing(start, end, opening.x1, opening.y1, 1);
  else pushPassing(start, end, opening.x2, opening.y2, -1);
  if (sides & FIRST_RIGHT && sides & SECOND_LEFT) {
    const middle = rays.length;
    if (sidesOf(top, middle, opening) & SECOND_RIGHT)
      pushPassing(top, middle, opening.x2, opening.y2, -1);
    dropRays(top, middle);
  }
  if (rays.length - top < 3) rays.length = top;
  return rays.length > top;
}
