/** How near is near enough, for the tree that is being grown and meshed. */

/** Engines' own arithmetic is coarser than this, so finer cuts would only add slivers. */
const FOR_NODES: f64 = 1.0 / 128;
/**
 * Coarser, and sight gets through where a wall barely crosses a partition. Finer, and walls that
 * are in line but for rounding make slivers, each of which splits beams.
 */
const FOR_SIGHT: f64 = 1.0 / 32768;

/** A point this near a partition is on it. Points within twice this of each other are one vertex. */
export let onLine: f64 = FOR_NODES;

export function chooseTolerance(isForSight: bool): void {
  onLine = isForSight ? FOR_SIGHT : FOR_NODES;
}
