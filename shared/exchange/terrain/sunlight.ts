import { clamp } from '../../geometry/measure';
import type { Plane } from '../../geometry/plane';

const TOWARDS_SUN = { x: -0.72, y: -0.12, z: 0.68 };
const SHADE_LIGHT = 176;
const FULL_LIGHT = 255;

/** Doom has no sun, so slopes all look alike unless each is given the light that one would cast. */
export function sunlight({ slopeX, slopeY }: Plane): number {
  const { x, y, z } = TOWARDS_SUN;
  const facing = (z - slopeX * x - slopeY * y) / Math.hypot(slopeX, slopeY, 1);
  return Math.round(SHADE_LIGHT + (FULL_LIGHT - SHADE_LIGHT) * clamp(facing, 0, 1));
}
