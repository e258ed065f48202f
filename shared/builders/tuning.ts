/** How hard the tree builder tries, and for what. `kernel/tree/tuning.ts` explains each number. */
import type { Quality } from './options';

/** In the order of the kernel's record. */
export const TUNING_FIELDS = [
  'candidates',
  'balancePrice',
  'balancePower',
  'diagonalFactor',
  'trials',
  'largestTrial',
  'leafPrice',
  'depthPrice',
  'cutsBothSides',
  'needsNode',
  'w0',
  'w1',
  'w2',
] as const;
export type Tuning = Readonly<Record<(typeof TUNING_FIELDS)[number], number>>;

const NORMAL: Tuning = {
  candidates: 256,
  balancePrice: 0.02,
  balancePower: 0,
  diagonalFactor: 1.1,
  trials: 1,
  largestTrial: 0,
  leafPrice: 0,
  depthPrice: 0.1,
  cutsBothSides: 0,
  needsNode: 0,
  w0: 4,
  w1: 4,
  w2: 8,
};

const TUNINGS: Record<Quality, Tuning> = {
  fast: { ...NORMAL, candidates: 32 },
  normal: NORMAL,
  best: { ...NORMAL, trials: 4, largestTrial: 4000 },
};

export function tuningFor(quality: Quality, isGl: boolean): Tuning {
  return { ...TUNINGS[quality], cutsBothSides: Number(isGl) };
}
