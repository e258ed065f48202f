import type { Point } from '../base/elements';
import { radians } from '../geometry/measure';

/** Takes (x, y) to (xx·x + xy·y + dx, yx·x + yy·y + dy). */
export interface Affine {
  readonly xx: number;
  readonly xy: number;
  readonly yx: number;
  readonly yy: number;
  readonly dx: number;
  readonly dy: number;
}

export function shiftBy({ x, y }: Point): Affine {
  return { xx: 1, xy: 0, yx: 0, yy: 1, dx: x, dy: y };
}

function about(centre: Point, xx: number, xy: number, yx: number, yy: number): Affine {
  const { x, y } = centre;
  return { xx, xy, yx, yy, dx: x - xx * x - xy * y, dy: y - yx * x - yy * y };
}

/** Anticlockwise. Quarter turns are exact. */
export function rotationAbout(centre: Point, angleDegrees: number): Affine {
  const exact = (value: number): number => (angleDegrees % 90 === 0 ? Math.round(value) : value);
  const [cos, sin] = [Math.cos, Math.sin].map((of) => exact(of(radians(angleDegrees))));
  return about(centre, cos, -sin, sin, cos);
}

/** A negative factor mirrors. */
export function scalingAbout(centre: Point, scaleX: number, scaleY: number): Affine {
  return about(centre, scaleX, 0, 0, scaleY);
}

export function applied({ xx, xy, yx, yy, dx, dy }: Affine, { x, y }: Point): Point {
  return { x: xx * x + xy * y + dx, y: yx * x + yy * y + dy };
}

/** One after another, in the order given. */
export function chained(...steps: readonly Affine[]): Affine {
  return steps.reduce((first, then) => {
    const { x: dx, y: dy } = applied(then, { x: first.dx, y: first.dy });
    return {
      xx: then.xx * first.xx + then.xy * first.yx,
      xy: then.xx * first.xy + then.xy * first.yy,
      yx: then.yx * first.xx + then.yy * first.yx,
      yy: then.yx * first.xy + then.yy * first.yy,
      dx,
      dy,
    };
  });
}

/** By how much areas grow; negative for a mirror. */
export function areaScale({ xx, xy, yx, yy }: Affine): number {
  return xx * yy - xy * yx;
}

/** Whether it only shifts, turns by quarters or mirrors, so that a grid lands on a grid. */
export function keepsGrid(affine: Affine): boolean {
  const { xx, xy, yx, yy } = affine;
  const isSquare = Math.abs(xx) + Math.abs(xy) === 1 && Math.abs(yx) + Math.abs(yy) === 1;
  return isSquare && [xx, xy, yx, yy].every(Number.isInteger) && areaScale(affine) !== 0;
}
