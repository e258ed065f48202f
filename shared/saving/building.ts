import type { Archive } from '../archive/archive';
import type { NamedBytes } from '../base/bytes';
import { InputError, located } from '../base/errors';
import { isTreeLump } from '../builders/lumps';
import { packEntry, readMap } from '../formats/codec';
import { replaceMaps, type MapEntry } from '../formats/maps';
import type { GameKey } from '../games/game';
import type { PackedMap } from '../map/packed';
import type { ArchiveDocument } from './archiveDocument';
import { changedMaps, entryOf, hasTree, sameLumps } from './mapLumps';
import { sameShape, shapeAsRead } from './shape';

/** Builds one map, in a worker or on the spot. Undefined leaves the map as it is. */
export type Builder = (
  map: PackedMap,
  entry: MapEntry,
) => Promise<{ readonly lumps: readonly NamedBytes[] } | undefined>;

export type GameOf = (entry: MapEntry) => GameKey;

/** The archive with these maps built, all at once so that they spread over the workers. */
export async function withBuiltMaps(
  archive: Archive,
  entries: readonly MapEntry[],
  gameOf: GameOf,
  build: Builder,
): Promise<Archive> {
  const results = await Promise.all(
    entries.map(async (entry) => {
      try {
        return await build(packEntry(entry, gameOf(entry)), entry);
      } catch (error) {
        throw located(error, { file: archive.name, map: entry.name });
      }
    }),
  );
  const built = results.flatMap((result, index) =>
    result ? [[entries[index], result.lumps] as const] : [],
  );
  return replaceMaps(archive, new Map(built));
}

/** The maps that changed since the last save and whose nodes do not fit. Store the maps first. */
export function mapsToBuild(document: ArchiveDocument, gameOf: GameOf): MapEntry[] {
  if (document.keepsNodes) return [];
  return changedMaps(document.saved, document.archive).filter((entry) => {
    if (!hasTree(entry)) return true;
    // Storing empties a tree that does not fit, but a map can also be edited as plain lumps.
    const saved = entryOf(document.saved, entry.key);
    return saved && document.wasEditedAsLumps(entry.key) && wasReshaped(saved, entry, gameOf);
  });
}

function wasReshaped(before: MapEntry, after: MapEntry, gameOf: GameOf): boolean {
  const treeOf = (entry: MapEntry): MapEntry['lumps'] => entry.lumps.filter(isTreeLump);
  if (!sameLumps(treeOf(before), treeOf(after))) return false;
  try {
    const [old, fresh] = [before, after].map((entry) => readMap(packEntry(entry, gameOf(entry))));
    return !sameShape(shapeAsRead(old), shapeAsRead(fresh));
  } catch (error) {
    // Let the builder say what is wrong with it.
    if (error instanceof InputError) return true;
    throw error;
  }
}
