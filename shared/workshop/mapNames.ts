import type { Archive } from '../archive/archive';
import { InputError } from '../base/errors';
import { findMaps, freeName } from '../formats/maps';
import type { Game } from '../games/game';
import { freeMapName } from '../games/rules/mapNames';

/** Why a map that is added to an archive, or renamed in it, may not have this name. */
export function mapNameFault(archive: Archive, name: string): string | undefined {
  try {
    freeName(archive, name);
    return undefined;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return `${error.reason[0].toUpperCase()}${error.reason.slice(1)}.`;
  }
}

export function nextMapName(archive: Archive, game: Game): string {
  return freeMapName(
    game,
    findMaps(archive).map(({ name }) => name),
  );
}
