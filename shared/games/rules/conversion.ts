import type { MapFormat } from '../../base/elements';
import type { BaseGame, Game, GameKey } from '../game';
import { gameFor, gameInFormat, gameKey } from '../games';

/** Games of one family mean the same by a number, as far as each knows it. */
type Family = Exclude<BaseGame, 'doom2' | 'psx'>;

/** Whose table a map's specials come from. Hexen's is the first part of ZDoom's. */
export type SpecialSet = Family | 'srb2-binary' | 'zdoom';

export function familyOf({ base }: Game): Family {
  return base === 'doom2' || base === 'psx' ? 'doom' : base;
}

export function specialSetOf(game: Game): SpecialSet {
  const family = familyOf(game);
  if (family === 'srb2') return game.hasArguments ? family : 'srb2-binary';
  if (family === 'ringracers' || !game.hasArguments) return family;
  return game.engine === 'vanilla' ? 'hexen' : 'zdoom';
}

/** SRB2 numbers its specials much alike in both formats, though their settings lie elsewhere. */
export function sharesNumbers(a: Game, b: Game): boolean {
  return a.base === 'srb2' && b.base === 'srb2';
}

/** Only to the UDMF that the game shipped with. */
export function movesSrb2Settings(from: Game, to: Game): boolean {
  return specialSetOf(from) === 'srb2-binary' && to.key.id === 'srb2' && to.format === 'udmf';
}

const DOOM_STYLE_UDMF: Partial<Record<SpecialSet, string>> = {
  doom: 'mbf21',
  heretic: 'heretic',
  strife: 'strife',
};

/**
 * The game that a map belongs to in another format. Going to UDMF, a map with Doom's kind of
 * specials takes a namespace that keeps them, so that it can come back unchanged.
 */
export function convertedKey(from: Game, format: MapFormat, gameId?: string): GameKey {
  if (gameId) return gameKey(gameId, format, { base: () => from.base });
  const nearest = gameInFormat(from.key, format);
  const keeper = DOOM_STYLE_UDMF[specialSetOf(from)];
  if (format !== 'udmf' || !keeper || !gameFor(nearest).hasArguments) return nearest;
  return from.base === 'doom' ? { id: keeper, format, base: from.base } : { id: keeper, format };
}

/**
 * A binary map does not say which port it is for, so it may use all that its format has come to
 * hold: this is the game that has names for every flag and special.
 */
export function widestGame(game: Game): Game {
  return game.format === 'doom' && specialSetOf(game) === 'doom' ? doomTable() : game;
}

/** The game with all of Doom's, Boom's and MBF21's specials. */
export function doomTable(): Game {
  return gameFor({ id: 'mbf21', format: 'doom' });
}
