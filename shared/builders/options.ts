import { NODE_FORMATS } from '../games/rules/nodes';

export const NODE_CHOICES = ['auto', 'keep', ...NODE_FORMATS] as const;
export const REJECT_CHOICES = ['full', 'zero', 'keep'] as const;
export const QUALITIES = ['fast', 'normal', 'best'] as const;
export type Quality = (typeof QUALITIES)[number];

/** An option that is left out takes the default for the map's game and format. */
export interface BuildOptions {
  readonly nodes?: (typeof NODE_CHOICES)[number];
  readonly reject?: (typeof REJECT_CHOICES)[number];
  readonly quality?: Quality;
  /** For an ordinary save: a full REJECT that would be slow is left all zeros. */
  readonly isHurried?: boolean;
}
