export const NODE_FORMATS = [
  'vanilla',
  'deepbsp',
  'xnod',
  'znod',
  'xgln',
  'xgl2',
  'xgl3',
  'zgln',
  'zgl2',
  'zgl3',
  'gl2',
  'gl5',
] as const;
export type NodeFormat = (typeof NODE_FORMATS)[number];

export const NODE_CHOICES = ['auto', 'keep', ...NODE_FORMATS] as const;
export const REJECT_CHOICES = ['full', 'zero', 'keep'] as const;
export const QUALITIES = ['fast', 'normal', 'best'] as const;

/** An option that is left out takes the default for the map's game and format. */
export interface BuildOptions {
  readonly nodes?: (typeof NODE_CHOICES)[number];
  readonly reject?: (typeof REJECT_CHOICES)[number];
  readonly quality?: (typeof QUALITIES)[number];
}
