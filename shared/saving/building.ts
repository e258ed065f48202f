import type { Archive } from '../archive/archive';
import type { NamedBytes } from '../base/bytes';
import { located } from '../base/errors';
import { isTreeLump } from '../builders/lumps';
import { packEntry } from '../formats/codec';
import { replaceMaps, type MapEntry } from '../formats/maps';
import type { GameKey } from '../games/game';
import type { PackedMap } from '../map/packed';
import type { ArchiveDocument } from './archiveDocument';
import { changedMaps, entryOf, hasTree, sameLumps } from './mapLumps';
import { differInShape } from './shape';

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
    const owner = document.wasEditedAsLumps(entry.key) && firstWithTreeOf(document, entry);
    return owner && differInShape(owner, entry, gameOf);
  });
}

/** The earliest known version of a map that had the same tree, and so the one that it fits. */
function firstWithTreeOf({ saved, history }: ArchiveDocument, map: MapEntry): MapEntry | undefined {
  const treeOf = (entry: MapEntry): MapEntry['lumps'] => entry.lumps.filter(isTreeLump);
  return [saved, ...history.all.map((step) => step.before)]
    .map((archive) => entryOf(archive, map.key))
    .find((entry) => entry && sameLumps(treeOf(entry), treeOf(map)));
}
