/** What each engine takes from a node builder. */
import { loadingEngine, type Engine, type Game } from '../game';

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

export interface NodeRules {
  /** The formats that it loads. */
  readonly formats: readonly NodeFormat[];
  /** It reads 16-bit indices and BLOCKMAP offsets as signed, so 32,767 is their ceiling. */
  readonly readsSigned: boolean;
  /** Without a BLOCKMAP it makes its own, or a port that runs the same maps does. */
  readonly canDoWithoutBlockmap: boolean;
  /** Whatever the format. */
  readonly mostSubsectors?: number;
  /** It fails on a tree of one subsector and no node. */
  readonly needsNode?: boolean;
  /**
   * It draws a floor from a fixed table, which holds this many corners once clipping has added its
   * own.
   */
  readonly mostLeafCorners?: number;
  /** It refuses a map lump that is larger. */
  readonly mostLumpBytes?: number;
  /** The things that mark where a polyobject is drawn and where it is placed. */
  readonly polyobjectThings: readonly number[];
  /** The bits of a binary thing's type that are its number. */
  readonly thingTypeMask?: number;
}

/** The anchor, then the two kinds of place. */
export const HEXEN_POLYOBJECTS = [3000, 3001, 3002];
const ZDOOM_POLYOBJECTS = [9300, 9301, 9302, 9303];

/** An engine that knows nothing of GL_ lumps still loads the vanilla nodes beside them. */
const CLASSIC: readonly NodeFormat[] = ['vanilla', 'gl2', 'gl5'];
const PORT: NodeRules = {
  formats: NODE_FORMATS,
  readsSigned: false,
  canDoWithoutBlockmap: true,
  polyobjectThings: ZDOOM_POLYOBJECTS,
};
const SONIC = {
  ...PORT,
  mostSubsectors: 32767,
  needsNode: true,
  polyobjectThings: [760, 761, 762],
  thingTypeMask: 0x0fff,
};
const CONSOLE: NodeRules = {
  formats: ['vanilla'],
  readsSigned: true,
  canDoWithoutBlockmap: false,
  polyobjectThings: [],
};

const RULES: Record<Engine, NodeRules> = {
  vanilla: { ...PORT, formats: CLASSIC, readsSigned: true, polyobjectThings: [] },
  boom: PORT,
  mbf21: PORT,
  eternity: PORT,
  zdoom: PORT,
  srb2: { ...SONIC, formats: [...CLASSIC, 'xnod', 'xgln', 'xgl2', 'xgl3'] },
  ringracers: { ...SONIC, formats: [...CLASSIC, 'xnod', 'xgln', 'xgl3'] },
  psx: { ...CONSOLE, mostLumpBytes: 65536, mostLeafCorners: 17 },
  doom64: CONSOLE,
};

export function nodeRules(game: Game): NodeRules {
  const rules = RULES[loadingEngine(game)];
  if (game.base !== 'hexen') return rules;
  return { ...rules, polyobjectThings: [...HEXEN_POLYOBJECTS, ...rules.polyobjectThings] };
}
