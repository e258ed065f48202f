/** What decides whether a level can be finished, besides its lines. */
import type { Effect } from '../actions';
import type { BaseGame, Game } from '../game';
import { doomTable } from './conversion';

/** What happens when the last monster of a type dies. */
export interface BossAction {
  readonly type: number;
  /** The only map where it happens, if there is just one. */
  readonly map?: string;
  readonly tag: number;
  readonly effect: Effect;
  /** It stays where it is, out of sight, and the death of any one of its kind is enough. */
  readonly isWalledIn?: boolean;
}

/** A way to get higher than by walking, which a map may or may not count on. */
interface Boost {
  readonly title: string;
  readonly height: number;
  /** The thing that gives it, if it takes one. */
  readonly type?: number;
}

export interface ProgressRules {
  readonly bosses: readonly BossAction[];
  readonly boosts: readonly Boost[];
  /** Solid things that a shot clears away. */
  readonly fragileTypes: readonly number[];
  /** The Doom keys that this game's keys stand in for, in the locks that ports have borrowed. */
  readonly standsInFor?: Readonly<Record<string, readonly string[]>>;
}

const FLOOR = { kind: 'floor', offset: 0, speed: 'slow' } as const;
const LOWER: Effect = { ...FLOOR, direction: 'down', target: 'lowest-floor' };
const RAISE: Effect = { ...FLOOR, direction: 'up', target: 'shortest-texture' };
const OPEN: Effect = { kind: 'door', motion: 'open', speed: 'fast' };
const EXIT: Effect = { kind: 'exit', secret: false };

/** A map's name says which of the two games it is for, so both share one list. */
const DOOM_BOSSES: readonly BossAction[] = [
  { map: 'E1M8', type: 3003, tag: 666, effect: LOWER },
  { map: 'E2M8', type: 16, tag: 0, effect: EXIT },
  { map: 'E3M8', type: 7, tag: 0, effect: EXIT },
  { map: 'E4M6', type: 16, tag: 666, effect: OPEN },
  { map: 'E4M8', type: 7, tag: 666, effect: LOWER },
  { map: 'MAP07', type: 67, tag: 666, effect: LOWER },
  { map: 'MAP07', type: 68, tag: 667, effect: RAISE },
  { type: 72, tag: 666, effect: OPEN },
  { type: 88, tag: 0, effect: EXIT, isWalledIn: true },
];

const HERETIC_BOSSES: readonly BossAction[] = [6, 9, 7, 6, 9].map((type, episode) => ({
  map: `E${episode + 1}M8`,
  type,
  tag: 666,
  effect: LOWER,
}));

const JUMPING: Boost = { title: 'jumping', height: 40 };
const BLAST: Boost = { title: "an arch-vile's blast", height: 110, type: 64 };
const FLIGHT: Boost = { title: 'the wings of wrath', height: Infinity, type: 83 };

const BARREL_OR_POD = 2035;

const DOOM = { bosses: DOOM_BOSSES, boosts: [BLAST], fragileTypes: [BARREL_OR_POD] };
const BY_BASE: Partial<Record<BaseGame, ProgressRules>> = {
  doom: DOOM,
  doom2: DOOM,
  heretic: {
    bosses: HERETIC_BOSSES,
    boosts: [FLIGHT],
    fragileTypes: [BARREL_OR_POD],
    standsInFor: {
      'green key': ['red card', 'red skull'],
      'blue key': ['blue card', 'blue skull'],
      'yellow key': ['yellow card', 'yellow skull'],
    },
  },
};

const DOOM_EXIT_SWITCH = 11;

/** Undefined for a game whose levels run on scripts, which we do not follow. */
export function progressRules(game: Game): ProgressRules | undefined {
  const rules = BY_BASE[game.base];
  const hasDoomLines = game.lineSpecials.get(DOOM_EXIT_SWITCH)?.action !== undefined;
  if (!rules || !hasDoomLines) return undefined;
  return game.engine === 'zdoom' ? { ...rules, boosts: [JUMPING, ...rules.boosts] } : rules;
}

/** Whether a special that a map's own game lacks could move something in a port that has it. */
export function mayActInPorts(special: number): boolean {
  const spec = doomTable().lineSpecials.get(special);
  return !spec?.passive || spec.carries === true;
}
