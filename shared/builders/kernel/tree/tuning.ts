/** What the tree builder aims for. The host fills this in, field by field, before each tree. */
export class Tuning {
  /** The most planes that are scored at one node. */
  candidates: f64 = 0;
  /** How many segs it is worth to take one node off the path to one unit of weight. */
  balancePrice: f64 = 0;
  /** How many of the best candidates are tried by growing their whole subtrees. */
  trials: f64 = 0;
  /** In a trial, the price in segs of a subsector, and of each node above a subsector. */
  leafPrice: f64 = 0;
  depthPrice: f64 = 0;
  /** Nonzero where a cut through one side of a linedef also cuts the other, as in GL nodes. */
  cutsBothSides: f64 = 0;
  /** Nonzero where even a single convex room must be divided. */
  needsNode: f64 = 0;
  /** A convex set of more pieces than this is divided too. */
  mostLeafPieces: f64 = 0;
  /** Nonzero where the map has polyobjects. */
  hasPlaces: f64 = 0;
}

export const tuning = new Tuning();
