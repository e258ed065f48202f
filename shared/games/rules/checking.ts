/** What an engine puts up with, where the release check has to know. */
import { loadingEngine, type BaseGame, type Engine, type Game } from '../game';

export interface CheckRules {
  /** Medusa, tutti-frutti and crashes on wrong flags: the DOS renderer and its faithful ports. */
  readonly hasVanillaRenderer: boolean;
  /** It makes its own nodes when a map has none. */
  readonly buildsNodes: boolean;
  /** Its TEXTMAP reader takes only lower case and plain decimal numbers. */
  readonly isLiteralReader: boolean;
  /** Things have flags for skills and game modes. */
  readonly hasSkills: boolean;
  /** Walls and floors with no texture are drawn as something, or are a usual way to hide them. */
  readonly forgivesBareWalls: boolean;
  /** Things may overlap walls and each other without being stuck. */
  readonly forgivesOverlaps: boolean;
  /** Line specials that draw a polyobject, with the argument that holds its mirror's number. */
  readonly polyobjectLines: Readonly<Record<number, string>>;
  /** The first of `polyobjectThings` of each game is the anchor. */
  readonly anchorTypes: readonly number[];
  /** The line specials that share one table of scrolling walls, and its size. */
  readonly scrollers?: { readonly specials: readonly number[]; readonly most: number };
  readonly mostThings: readonly { type: number; most: number; what: string; isFatal: boolean }[];
  readonly mostFlats?: number;
  /** Its fields once had other names, which maps made for the draft still use. */
  readonly hadDraft?: boolean;
}

const PORT: CheckRules = {
  hasVanillaRenderer: false,
  buildsNodes: false,
  isLiteralReader: false,
  hasSkills: true,
  forgivesBareWalls: false,
  forgivesOverlaps: false,
  polyobjectLines: {},
  anchorTypes: [],
  mostThings: [],
};

const VANILLA: CheckRules = {
  ...PORT,
  hasVanillaRenderer: true,
  mostThings: [
    { type: 11, most: 10, what: 'deathmatch starts', isFatal: false },
    { type: 87, most: 32, what: 'monster spawn spots', isFatal: true },
  ],
};

const SONIC: CheckRules = {
  ...PORT,
  isLiteralReader: true,
  hasSkills: false,
  forgivesBareWalls: true,
  forgivesOverlaps: true,
};

const BY_ENGINE: Readonly<Record<Engine, CheckRules>> = {
  vanilla: VANILLA,
  boom: PORT,
  mbf21: PORT,
  eternity: PORT,
  zdoom: { ...PORT, buildsNodes: true },
  srb2: { ...SONIC, mostFlats: 256, hadDraft: true },
  ringracers: SONIC,
  psx: PORT,
  doom64: { ...PORT, forgivesBareWalls: true, forgivesOverlaps: true },
};

const DOOM_SCROLLERS = { specials: [48], most: 64 };
const VANILLA_SCROLLERS: Partial<Record<BaseGame, CheckRules['scrollers']>> = {
  doom: DOOM_SCROLLERS,
  doom2: DOOM_SCROLLERS,
  heretic: { specials: [48, 99], most: 64 },
  hexen: { specials: [100, 101, 102, 103], most: 64 },
  strife: { specials: [48, 142, 143, 149], most: 96 },
};

const POLYOBJECTS = { polyobjectLines: { 1: 'arg1', 5: 'arg2' }, anchorTypes: [3000, 9300] };

/** Those that follow from the engine alone, for which none of the game's tables is read. */
export function engineRules(game: Game): CheckRules {
  return BY_ENGINE[loadingEngine(game)];
}

export function checkRules(game: Game): CheckRules {
  const hasHexenLines =
    /^Polyobj/.test(game.lineSpecials.get(1)?.title ?? '') || game.base === 'hexen';
  const isDoom = game.base === 'doom' || game.base === 'doom2';
  return {
    ...engineRules(game),
    ...(!isDoom && { mostThings: [] }),
    ...(hasHexenLines && POLYOBJECTS),
    ...(loadingEngine(game) === 'vanilla' && { scrollers: VANILLA_SCROLLERS[game.base] }),
  };
}
