/** How hard the tree builder tries, and for what. `kernel/tree/tuning.ts` explains each number. */
import type { NodeRules } from '../games/rules/nodes';
import type { Quality } from './options';

/** In the order of the kernel's record. */
export const TUNING_FIELDS = [
  'candidates',
  'balancePrice',
  'trials',
  'leafPrice',
  'depthPrice',
  'cutsBothSides',
  'needsNode',
  'mostLeafPieces',
] as const;
export type Tuning = Readonly<Record<(typeof TUNING_FIELDS)[number], number>>;

/** Fewer segs can always be bought with depth; these prices keep the mean near 12.4 on Freedoom. */
const NORMAL: Tuning = {
  candidates: 96,
  balancePrice: 0.056,
  trials: 1,
  leafPrice: 0,
  depthPrice: 0,
  cutsBothSides: 0,
  needsNode: 0,
  mostLeafPieces: Infinity,
};

const TUNINGS: Record<Quality, Tuning> = {
  fast: { ...NORMAL, candidates: 24, balancePrice: 0.08 },
  normal: NORMAL,
  best: {
    ...NORMAL,
    candidates: 256,
    balancePrice: 0.015,
    trials: 5,
    leafPrice: 0.1,
    depthPrice: 0.02,
  },
};

/** For REJECT's own tree of walls, in which only the number of portals matters. */
export const SIGHT_TUNING: Tuning = { ...NORMAL, balancePrice: 0.02 };

export function tuningFor(quality: Quality, isGl: boolean, rules: NodeRules): Tuning {
  const tuning = TUNINGS[quality];
  // In GL nodes each subsector brings minisegs, which a trial does not make.
  const leafPrice = tuning.leafPrice + (isGl ? 2 : 0);
  return {
    ...tuning,
    leafPrice,
    cutsBothSides: Number(isGl),
    needsNode: Number(rules.needsNode ?? false),
    // The other half is left for minisegs.
    mostLeafPieces: (rules.mostLeafCorners ?? Infinity) / 2,
  };
}
