/** How hard the tree builder tries, and for what. `kernel/tree/tuning.ts` explains each number. */
import { clamp } from '../geometry/measure';
import { linedefCount } from './floorplan';
import type { Job } from './job';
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
  'hasPlaces',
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
  hasPlaces: 0,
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

/** About the most that a binary map can hold. */
const MANY_LINEDEFS = 50_000;
/** The wait for a huge map is felt on every save. This costs it about 2% more segs. */
const HUGE_MAP = { candidates: 24, balancePrice: 0.12 };

/** Eases towards HUGE_MAP up to twice `MANY_LINEDEFS`, so that no one line makes a jump. */
function hastened(tuning: Tuning, linedefs: number): Tuning {
  const share = clamp(linedefs / MANY_LINEDEFS - 1, 0, 1);
  const between = (field: keyof typeof HUGE_MAP): number =>
    tuning[field] + (HUGE_MAP[field] - tuning[field]) * share;
  return {
    ...tuning,
    candidates: Math.round(between('candidates')),
    balancePrice: between('balancePrice'),
  };
}

export function tuningFor({ quality, plan, rules }: Job, isGl: boolean): Tuning {
  const tuning = quality === 'best' ? TUNINGS.best : hastened(TUNINGS[quality], linedefCount(plan));
  // In GL nodes each subsector brings minisegs, which a trial does not make.
  const leafPrice = tuning.leafPrice + (isGl ? 2 : 0);
  return {
    ...tuning,
    leafPrice,
    cutsBothSides: Number(isGl),
    hasPlaces: Number(plan.polyobjectSpots.length > 0),
    needsNode: Number(rules.needsNode ?? false),
    // The other half is left for minisegs.
    mostLeafPieces: (rules.mostLeafCorners ?? Infinity) / 2,
  };
}
