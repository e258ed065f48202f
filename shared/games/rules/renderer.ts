/** The fixed tables that the DOS games draw a view with. */
import type { BaseGame, Game } from '../game';
import { engineRules } from './checking';

export const MEASURES = ['visplanes', 'drawsegs', 'openings', 'solidsegs'] as const;
export type Measure = (typeof MEASURES)[number];
export type Counts = Record<Measure, number>;

const DOOM: Counts = { visplanes: 128, drawsegs: 256, openings: 20480, solidsegs: 32 };
const BY_BASE: Partial<Record<BaseGame, Counts>> = {
  hexen: { ...DOOM, visplanes: 160 },
  strife: { ...DOOM, visplanes: 200 },
};

/** The most of each that one view can hold. Undefined for a game whose renderer has no such limits. */
export function rendererLimits(game: Game): Readonly<Counts> | undefined {
  return engineRules(game).hasVanillaRenderer ? (BY_BASE[game.base] ?? DOOM) : undefined;
}

/** The first texture in a game's list has the number 0, which is also that of no texture. */
const NEVER_DRAWN = /^(-|AASHITTY$|AASTINKY$|BADPATCH$)/i;

export function isDrawnTexture(name: string | undefined): boolean {
  return name !== undefined && !NEVER_DRAWN.test(name);
}
