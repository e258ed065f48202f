/** Nodes that were built for other walls. Ports trust those, but rebuild or refuse missing ones. */
import { bytesOf, type Archive } from '../archive/archive';
import { isTreeLump } from '../builders/lumps';
import { detectGame } from '../formats/detect';
import { findMaps, replaceMaps, type MapEntry } from '../formats/maps';
import type { GameKey } from '../games/game';
import { changedMaps, entryOf, hasTree, sameLevel, sameLumps, withoutTree } from './mapLumps';
import { differInShape } from './shape';

/** The keys of the maps whose walls changed while their nodes did not, as in a text editor. */
export function outgrownMaps(before: Archive, after: Archive): string[] {
  const treeOf = (entry: MapEntry): MapEntry['lumps'] => entry.lumps.filter(isTreeLump);
  return changedMaps(before, after)
    .filter((entry) => {
      const old = entryOf(before, entry.key);
      if (!old || !hasTree(entry) || sameLevel(old, entry)) return false;
      const gameOf = (each: MapEntry): GameKey => detectGame(each === old ? before : after, each);
      return sameLumps(treeOf(old), treeOf(entry)) && differInShape(old, entry, gameOf);
    })
    .map((entry) => entry.key);
}

/** The keys of the maps of `after` that are the same level as one of these in `before`. */
export function copiesOf(keys: readonly string[], before: Archive, after: Archive): string[] {
  return keys
    .flatMap((key) => entryOf(before, key) ?? [])
    .flatMap((original) => findMaps(after).filter((entry) => sameLevel(original, entry)))
    .map((entry) => entry.key);
}

export function withoutTrees(archive: Archive, keys: readonly string[]): Archive {
  if (keys.length === 0) return archive;
  const maps = findMaps(archive).filter((entry) => keys.includes(entry.key));
  return replaceMaps(archive, new Map(maps.map((map) => [map, withoutTree(bytesOf(map.lumps))])));
}
