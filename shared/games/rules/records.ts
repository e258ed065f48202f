import type { Engine, Game } from '../game';

/** How an engine reads a map's records, where that differs within one format. */
export interface RecordRules {
  /** A TEXTMAP's strings know backslash escapes. */
  readonly hasEscapes: boolean;
  /** In a TEXTMAP, 010 is eight. */
  readonly hasOctal: boolean;
  /** The most sidedefs that a binary map can have and still load. */
  readonly sidedefs: number;
}

/** The original engines read indices as signed. */
const SIGNED: RecordRules = { hasEscapes: true, hasOctal: false, sidedefs: 32_768 };
const UNSIGNED: RecordRules = { ...SIGNED, sidedefs: 65_535 };

const RULES: Readonly<Record<Engine, RecordRules>> = {
  vanilla: SIGNED,
  boom: UNSIGNED,
  mbf21: UNSIGNED,
  eternity: UNSIGNED,
  zdoom: { ...UNSIGNED, hasOctal: true },
  srb2: { ...UNSIGNED, hasEscapes: false },
  ringracers: { ...UNSIGNED, hasEscapes: false },
  psx: SIGNED,
  doom64: SIGNED,
};

export function recordRules(game: Game): RecordRules {
  return RULES[game.engine];
}
