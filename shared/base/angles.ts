/** The same direction, from 0 up to 360. */
export function wrappedDegrees(degrees: number): number {
  return ((degrees % 360) + 360) % 360;
}
