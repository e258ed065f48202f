/** How near is near enough, for the tree that is being grown and meshed. */

/** Engines' own arithmetic is coarser than this, so finer cuts would only add slivers. */
const FOR_NODES: f64 = 1.0 / 128;
/** What a wall reaches past a partition by less than this is lost, and would let sight through. */
const FOR_SIGHT: f64 = 1e-8;

/** A point this near a partition is on it. Points within twice this of each other are one vertex. */
export let onLine: f64 = FOR_NODES;

export function chooseTolerance(isForSight: bool): void {
  onLine = isForSight ? FOR_SIGHT : FOR_NODES;
}
