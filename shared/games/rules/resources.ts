import type { Namespace } from '../../archive/namespaces';
import type { Engine, Game } from '../game';

/** How an engine finds the picture that a name stands for. */
export interface ResourceRules {
  /** Whether only the newest TEXTURE1 and TEXTURE2 count, or every file's, or none. */
  readonly textureLists: 'newest' | 'all' | 'none';
  readonly readsTexturesText: boolean;
  /** Pictures in `TX_`, `T_` or `textures/` are textures as they are. */
  readonly readsLoosePictures: boolean;
  readonly readsHires: boolean;
  /** A flat on a wall: never, when no texture has the name, or when it is in a newer file. */
  readonly flatsOnWalls: 'never' | 'fallback' | 'newest';
  /** Whether a name may be a whole path, or counts only to its eighth character. */
  readonly longNames: boolean;
  /** Where a patch is looked for, a list at a time; within a list the newest lump wins. */
  readonly patchSearch: readonly (readonly Namespace[])[];
  /** Any name that starts with a hyphen means "no texture", not just the hyphen alone. */
  readonly hyphenPrefixIsBlank: boolean;
  /** The y offsets of patches go wrong as they do in the DOS game. */
  readonly vanillaPatchOffsets: boolean;
  /** Lower-case letters are sprite frames of their own. */
  readonly casedSpriteFrames: boolean;
  readonly readsAnimated: boolean;
  readonly readsAnimdefs: boolean;
}

const ANYWHERE: readonly Namespace[] = [
  'global',
  'patches',
  'graphics',
  'sprites',
  'textures',
  'flats',
];

const VANILLA: ResourceRules = {
  textureLists: 'newest',
  readsTexturesText: false,
  readsLoosePictures: false,
  readsHires: false,
  flatsOnWalls: 'never',
  longNames: false,
  patchSearch: [['global', 'patches', 'graphics', 'sprites'], ANYWHERE],
  hyphenPrefixIsBlank: true,
  vanillaPatchOffsets: true,
  casedSpriteFrames: false,
  readsAnimated: false,
  readsAnimdefs: false,
};

const BOOM: ResourceRules = { ...VANILLA, readsAnimated: true };

const ZDOOM: ResourceRules = {
  textureLists: 'all',
  readsTexturesText: true,
  readsLoosePictures: true,
  readsHires: true,
  flatsOnWalls: 'fallback',
  longNames: true,
  patchSearch: [['patches'], ANYWHERE],
  hyphenPrefixIsBlank: false,
  vanillaPatchOffsets: false,
  casedSpriteFrames: false,
  readsAnimated: true,
  readsAnimdefs: true,
};

const SRB2: ResourceRules = {
  ...ZDOOM,
  textureLists: 'none',
  readsHires: false,
  flatsOnWalls: 'newest',
  longNames: false,
  patchSearch: [['patches'], ['textures'], ANYWHERE],
  hyphenPrefixIsBlank: true,
  casedSpriteFrames: true,
  readsAnimated: false,
};

const CONSOLE: ResourceRules = { ...VANILLA, textureLists: 'none', readsLoosePictures: true };

const BY_ENGINE: Record<Engine, ResourceRules> = {
  vanilla: VANILLA,
  boom: BOOM,
  mbf21: BOOM,
  eternity: { ...BOOM, readsLoosePictures: true, flatsOnWalls: 'fallback' },
  zdoom: ZDOOM,
  srb2: SRB2,
  ringracers: SRB2,
  psx: CONSOLE,
  doom64: { ...CONSOLE, flatsOnWalls: 'fallback' },
};

/** With no game, the most lenient rules, under which everything in an archive can be seen. */
export function resourceRules(game?: Game): ResourceRules {
  if (!game) return ZDOOM;
  const rules = BY_ENGINE[game.engine];
  return game.base === 'hexen' ? { ...rules, readsAnimdefs: true } : rules;
}
