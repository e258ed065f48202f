import type { Engine, Game } from '../game';

/** How an engine reads a map's records, where that differs within one format. */
export interface RecordRules {
  /** A TEXTMAP's strings know backslash escapes. */
  readonly hasEscapes: boolean;
  /** In a TEXTMAP, 010 is eight. */
  readonly hasOctal: boolean;
  /** A Doom-format thing keeps its height above its flags, and a parameter above its type. */
  readonly hasPackedThings: boolean;
  /** The most sidedefs that a binary map can have and still load. */
  readonly sidedefs: number;
}

/** The original engines read indices as signed. */
const SIGNED: RecordRules = {
  hasEscapes: true,
  hasOctal: false,
  hasPackedThings: false,
  sidedefs: 32_768,
};
const UNSIGNED: RecordRules = { ...SIGNED, sidedefs: 65_535 };
const SONIC: RecordRules = { ...UNSIGNED, hasEscapes: false, hasPackedThings: true };

const RULES: Readonly<Record<Engine, RecordRules>> = {
  vanilla: SIGNED,
  boom: UNSIGNED,
  mbf21: UNSIGNED,
  eternity: UNSIGNED,
  zdoom: { ...UNSIGNED, hasOctal: true },
  srb2: SONIC,
  ringracers: SONIC,
  psx: SIGNED,
  doom64: SIGNED,
};

export function recordRules(game: Game): RecordRules {
  return RULES[game.engine];
}
