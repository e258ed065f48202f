import type { Box, Point } from '@shared/base/elements';
import {
  applied,
  chained,
  rotationAbout,
  scalingAbout,
  shiftBy,
  type Affine,
} from '@shared/edit/affine';
import { centreOf } from '@shared/map/boxes';

/** Where a box has been put: scaled, then turned, about its centre. */
export interface Pose {
  readonly x: number;
  readonly y: number;
  readonly scaleX: number;
  readonly scaleY: number;
  readonly angleDegrees: number;
}

/** The corners and the middles of the sides, each way from -1 to 1. */
const HANDLES: readonly Point[] = [-1, 0, 1]
  .flatMap((x) => [-1, 0, 1].map((y) => ({ x, y })))
  .filter(({ x, y }) => x !== 0 || y !== 0);

const ORIGIN = { x: 0, y: 0 };

export function affineOf(box: Box, pose: Pose): Affine {
  const { x, y } = centreOf(box);
  return chained(
    shiftBy({ x: -x, y: -y }),
    scalingAbout(ORIGIN, pose.scaleX, pose.scaleY),
    rotationAbout(ORIGIN, pose.angleDegrees),
    shiftBy(pose),
  );
}

function halfSize(box: Box): Point {
  return { x: (box.maxX - box.minX) / 2, y: (box.maxY - box.minY) / 2 };
}

export function handlePlace(box: Box, pose: Pose, handle: Point): Point {
  const [centre, half] = [centreOf(box), halfSize(box)];
  const point = { x: centre.x + handle.x * half.x, y: centre.y + handle.y * half.y };
  return applied(affineOf(box, pose), point);
}

/** A box with no width or no height cannot be stretched that way. */
export function handlesOf(box: Box): Point[] {
  const half = halfSize(box);
  return HANDLES.filter(({ x, y }) => (x === 0 || half.x > 0) && (y === 0 || half.y > 0));
}

/** A point as seen from `origin`, with the pose's turn taken out. */
export function unturned(pose: Pose, origin: Point, { x, y }: Point): Point {
  return applied(rotationAbout(ORIGIN, -pose.angleDegrees), { x: x - origin.x, y: y - origin.y });
}

/** Pulls a handle to `to` while the opposite one stays. A corner keeps the proportions. */
export function stretched(box: Box, pose: Pose, handle: Point, to: Point): Pose {
  const opposite = { x: -handle.x, y: -handle.y };
  const fixed = handlePlace(box, pose, opposite);
  const [was, is] = [handlePlace(box, pose, handle), to].map((at) => unturned(pose, fixed, at));
  const factors = [handle.x && is.x / was.x, handle.y && is.y / was.y];
  const factor = factors.reduce((a, b) => (Math.abs(b) > Math.abs(a) ? b : a));
  if (factor === 0) return pose;
  const scaled = {
    ...pose,
    scaleX: pose.scaleX * (handle.x ? factor : 1),
    scaleY: pose.scaleY * (handle.y ? factor : 1),
  };
  const strayed = handlePlace(box, scaled, opposite);
  return { ...scaled, x: pose.x + fixed.x - strayed.x, y: pose.y + fixed.y - strayed.y };
}
