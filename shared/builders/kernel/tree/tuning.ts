/** What the tree builder aims for. The host sets these before each tree; see `tuning.ts` there. */
export class Tuning {
  /** The most planes that are scored at one node. */
  candidates: f64 = 0;
  /** The price of imbalance in segs, for a set of weight 1, and the power that it falls by. */
  balancePrice: f64 = 0;
  balancePower: f64 = 0;
  /** How much more a diagonal partition's cuts cost, whose vertices rounding moves off the line. */
  diagonalFactor: f64 = 0;
  /** How many of the best candidates are tried by building their whole subtrees. */
  trials: f64 = 0;
  /** Sets of more pieces than this get no trials. */
  largestTrial: f64 = 0;
  /** In a trial, the price in segs of a subsector, and of one more node above a subsector. */
  leafPrice: f64 = 0;
  depthPrice: f64 = 0;
  /** Nonzero where a cut through one side of a linedef also cuts the other, as in GL nodes. */
  cutsBothSides: f64 = 0;
  /** Nonzero where even a single convex room must be divided. */
  needsNode: f64 = 0;
  w0: f64 = 0;
  w1: f64 = 0;
  w2: f64 = 0;
}

export const tuning = new Tuning();
