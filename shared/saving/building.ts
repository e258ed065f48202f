import type { Archive } from '../archive/archive';
import type { NamedBytes } from '../base/bytes';
import { located } from '../base/errors';
import { packEntry } from '../formats/codec';
import { findMaps, replaceMaps, type MapEntry } from '../formats/maps';
import type { GameKey } from '../games/game';
import type { PackedMap } from '../map/packed';
import type { ArchiveDocument } from './archiveDocument';
import { entryOf, hasTree, sameLumps } from './mapLumps';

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

/** Whether it changed since the last save and has no nodes, so that saving will build it. */
export function isAwaitingBuild({ keepsNodes, saved }: ArchiveDocument, entry: MapEntry): boolean {
  if (keepsNodes || hasTree(entry)) return false;
  return !sameLumps(entryOf(saved, entry.key)?.lumps ?? [], entry.lumps);
}

/** Store the maps first. */
export function mapsToBuild(document: ArchiveDocument): MapEntry[] {
  return findMaps(document.archive).filter((entry) => isAwaitingBuild(document, entry));
}
