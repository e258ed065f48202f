import type { MapFormat } from '../base/elements';
import { InputError } from '../base/errors';
import { once } from '../base/remembered';
import { guessBase } from './baseSigns';
import { GENERALIZED } from './doom/generalized';
import type { BaseGame, GameConfig, GameKey } from './game';
import { gameKey, GAMES } from './games';

type Numbers = Uint16Array | readonly number[];

/** Columns of a map's records. A UDMF map gives only samples of its flats and things. */
export interface MapClues {
  readonly flats: readonly string[];
  readonly thingTypes: Numbers;
  readonly thingFlags: Numbers;
  readonly lineSpecials: Numbers;
  readonly lineFlags: Numbers;
  readonly sectorSpecials: Numbers;
}

export interface ArchiveClues {
  readonly isIwad: boolean;
  has(lumpName: string): boolean;
  /** The start of a text lump, or nothing. */
  headerOf(lumpName: string): string;
}

export interface Clues {
  readonly name: string;
  readonly format: MapFormat;
  /** In lower case. */
  readonly namespace?: string;
  readonly archive: ArchiveClues;
  readonly resources: readonly ArchiveClues[];
  map(): MapClues;
}

/** `srb2` is always the shipped game, which is what reads the map. The draft has to be chosen. */
const BY_NAMESPACE = new Map([
  ['doom', 'boom'],
  ...['heretic', 'hexen', 'strife', 'eternity', 'dsda', 'srb2', 'ringracers'].map(
    (id) => [id, id] as const,
  ),
]);

const within = (value: number, first: number, last: number): boolean =>
  value >= first && value <= last;

/** Sky transfers are left out: vanilla maps carry them as a bonus for ports. */
function isBoomLine(special: number): boolean {
  return (
    special === 78 ||
    within(special, 142, 269) ||
    within(special, GENERALIZED.first, GENERALIZED.last)
  );
}

/** ZDoom's slopes and 3D floors in the Doom format. */
function isZdoomLine(special: number): boolean {
  return within(special, 340, 347) || within(special, 400, 417);
}

/** Nothing else has Eternity's slopes, but its other numbers mean something to ZDoom too. */
function isEternityLine(special: number, archive: ArchiveClues): boolean {
  return within(special, 386, 396) || (within(special, 273, 417) && archive.has('EMAPINFO'));
}

function isZdoomThing(type: number): boolean {
  return within(type, 9024, 9999);
}

/** Old editors filled unused flag bits with ones, and Boom's reserved bit gives them away. */
function hasMbf21Flag(flags: number): boolean {
  return (flags & 0x3000) !== 0 && (flags & 0xc800) === 0;
}

/** The oldest engine that has all that a Doom-format map uses, if that is not the game's own. */
function portOf({ archive, map: readMap }: Clues): string | undefined {
  const declared = /^\W*(vanilla|boom|mbf21|mbf)\b/i
    .exec(archive.headerOf('COMPLVL'))?.[1]
    .toLowerCase();
  if (declared) return { boom: 'boom', mbf: 'boom', mbf21: 'mbf21' }[declared];
  // A stray special in a game's own data is a slip, and no demand for a port.
  if (archive.isIwad) return archive.has('ANIMATED') ? 'boom' : undefined;
  const map = readMap();
  if (map.lineSpecials.some((special) => isEternityLine(special, archive))) return 'eternity';
  if (map.lineSpecials.some(isZdoomLine)) return 'zdoom';
  const isMbf21 =
    map.lineSpecials.some((special) => within(special, 1024, 1026)) ||
    map.sectorSpecials.some((special) => within(special, 0x1000, 0x3fff)) ||
    map.lineFlags.some(hasMbf21Flag) ||
    /doom version\s*=\s*2021/i.test(archive.headerOf('DEHACKED'));
  if (isMbf21) return 'mbf21';
  const isBoom =
    map.lineSpecials.some(isBoomLine) ||
    map.sectorSpecials.some((special) => within(special, 32, 0xfff)) ||
    archive.has('ANIMATED') ||
    archive.has('SWITCHES');
  if (isBoom) return 'boom';
  // Of the ports that we tell apart here, only ZDoom takes loose pictures as textures.
  return archive.has('TX_START') ? 'zdoom' : undefined;
}

function doomFormatGame(clues: Clues, base: BaseGame): string {
  if (base === 'srb2' || base === 'strife') return base;
  if (base === 'heretic') return clues.map().lineSpecials.some(isBoomLine) ? 'zdoom' : base;
  return portOf(clues) ?? (base === 'doom' ? base : 'doom2');
}

function hexenFormatGame(map: MapClues, base: BaseGame): string {
  const needsZdoom =
    map.lineSpecials.some((special) => special > 140) || map.thingTypes.some(isZdoomThing);
  return base === 'hexen' && !needsZdoom ? 'hexen' : 'zdoom';
}

function gameIdOf(clues: Clues, base: () => BaseGame): string {
  switch (clues.format) {
    case 'udmf':
      return BY_NAMESPACE.get(clues.namespace ?? '') ?? 'zdoom';
    case 'doom':
      return doomFormatGame(clues, base());
    case 'hexen':
      return hexenFormatGame(clues.map(), base());
    case 'doom64':
      return 'doom64';
    default:
      return 'psx';
  }
}

/** `choice` is the user's: a game's id, or a configuration. */
export function chooseGame(given: Clues, choice?: string | GameConfig): GameKey {
  const clues = { ...given, map: once(given.map) };
  const { format, namespace } = clues;
  const base = once(() => guessBase(clues));
  if (typeof choice !== 'object')
    return gameKey(choice ?? gameIdOf(clues, base), format, { base, namespace });
  if (choice.format && choice.format !== format) {
    throw new InputError(
      `"${choice.title}" is for maps in the ${choice.format} format, and this one is in ${format}`,
    );
  }
  const fits = GAMES.some(({ id, formats }) => id === choice.gameId && formats.includes(format));
  return { ...chooseGame(clues, fits ? choice.gameId : undefined), config: choice };
}
