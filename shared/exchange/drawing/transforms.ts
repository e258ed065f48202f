import { chained, rotationAbout, scalingAbout, shiftBy, type Affine } from '../../edit/affine';

export const ORIGIN = { x: 0, y: 0 };
export const IDENTITY = shiftBy(ORIGIN);

/** The transform that applies the last of these first, as nested groups do. */
export function nested(...outerFirst: Affine[]): Affine {
  return chained(...outerFirst.reverse());
}

export function translation(x: number, y: number): Affine {
  return shiftBy({ x, y });
}

export function scaling(x: number, y = x): Affine {
  return scalingAbout(ORIGIN, x, y);
}

export function rotation(degrees: number): Affine {
  return rotationAbout(ORIGIN, degrees);
}

/** From where the x axis, the y axis and the origin go, which is the order of SVG's matrix. */
export function fromColumns([xx, yx, xy, yy, dx, dy]: readonly number[]): Affine {
  return { xx, xy, yx, yy, dx, dy };
}
