/** Copying lumps and maps from one archive to another, of either kind. */
import { bytesOf, isWad, newLump, type Archive, type Lump } from '../archive/archive';
import { identifyLumps } from '../archive/identify';
import { LUMP_TYPES } from '../archive/lumpTypes';
import { casedShortName, isFolderEntry, isMarkerName, type Namespace } from '../archive/namespaces';
import { groupBy } from '../base/groups';
import { addMap, findMaps, lumpIdsOf, overwriteMap, type MapEntry } from '../formats/maps';
import { nestedWads } from '../formats/nested';
import type { Game } from '../games/game';
import { addLumps, shortNameOfFile, type Replaces } from './changes';
import { folderAt, isBeside, namespaceAt, type Destination } from './destination';
import { homeOf } from './listing';
import { nextMapName } from './mapNames';
import { originOf, type Picked } from './moving';

/** What a user chooses by pasting or dropping. */
export interface Pasting {
  readonly to: Destination;
  readonly replaces: Replaces;
  /** Names a map whose own name is taken. */
  readonly game: Game;
}

/** Adds a map of any archive to `into` under a name. */
export function copyMap(entry: MapEntry, into: Archive, name: string): Archive {
  return addMap(into, name, bytesOf(entry.lumps), entry.marker.read());
}

function pasteMap(entry: MapEntry, into: Archive, pasting?: Pasting): Archive {
  const old = findMaps(into).find(({ name }) => name === entry.name);
  if (!old || !pasting) return copyMap(entry, into, entry.name);
  return pasting.replaces({ id: old.lumpId, name: old.name, canStay: true })
    ? overwriteMap(into, old, entry)
    : copyMap(entry, into, nextMapName(into, pasting.game));
}

/**
 * A folder or a namespace takes any lump. A selected lump may be so by chance, as may the root or
 * the maps, so those take only their like.
 */
function suits(into: Archive, to: Destination, home: Namespace): boolean {
  const namespace = namespaceAt(into, to);
  if (isBeside(to)) return namespace === home;
  return (
    namespace !== 'global' && namespace !== 'maps' && ('folder' in to || namespace !== 'other')
  );
}

/** A lump's name in an archive. With no destination, a zip's file keeps its path. */
function nameIn(
  into: Archive,
  from: Archive,
  index: number,
  picked: Picked,
  to?: Destination,
): string {
  const lump = from.lumps[index];
  if (isWad(into)) return isWad(from) ? lump.name : shortNameOfFile(lump.name);
  if (!isWad(from)) {
    const origin = originOf(lump, picked);
    // A whole `sprites/` that is pasted among sprites joins them, and is not put inside them.
    const joins =
      !to ||
      (origin === '' && lump.name.includes('/') && namespaceAt(into, to) === homeOf(from, index));
    return joins ? lump.name : folderAt(into, to) + lump.name.slice(origin.length);
  }
  const { extension } = LUMP_TYPES[identifyLumps(from)(index)];
  const stem = casedShortName(from, lump).replaceAll('\\', '^').replaceAll('/', '_');
  return `${folderAt(into, to ?? { namespace: homeOf(from, index) })}${stem}.${extension}`;
}

/** The picked nested WADs that hold more than their maps, such as music or textures. */
function bundlesAmong(
  from: Archive,
  { ids }: Picked,
): { id: number; wad: Archive; rest: Picked }[] {
  return nestedWads(from).wads.flatMap(({ holder, wad }) => {
    const inMaps = lumpIdsOf(findMaps(wad));
    if (!ids.has(holder.id) || inMaps.size === 0) return [];
    const rest = new Set(wad.lumps.map(({ id }) => id).filter((id) => !inMaps.has(id)));
    return rest.size > 0 ? { id: holder.id, wad, rest: { ids: rest } } : [];
  });
}

/** Each lump goes to its own namespace, unless the pasting's place suits it. A map goes whole. */
export function copyLumps(
  from: Archive,
  picked: Picked,
  into: Archive,
  pasting?: Pasting,
): Archive {
  // A zip takes a bundle as the file that it is, and a WAD takes what is in it.
  const bundles = bundlesAmong(from, picked);
  const asFiles = new Set(isWad(into) ? [] : bundles.map(({ id }) => id));
  const maps = findMaps(from).filter(
    ({ lumpId }) => picked.ids.has(lumpId) && !asFiles.has(lumpId),
  );
  const inMaps = lumpIdsOf(maps);
  const loose = from.lumps.flatMap((lump, index) => {
    const isStructure = isFolderEntry(from, lump) || (lump.size === 0 && isMarkerName(lump.name));
    return picked.ids.has(lump.id) && !inMaps.has(lump.id) && !isStructure ? index : [];
  });
  let result = maps.reduce((archive, entry) => pasteMap(entry, archive, pasting), into);
  for (const { id, wad, rest } of bundles) {
    if (!asFiles.has(id)) result = copyLumps(wad, rest, result, pasting);
  }
  for (const [namespace, indices] of groupBy(loose, (index) => homeOf(from, index))) {
    const to = pasting && suits(into, pasting.to, namespace) ? pasting.to : undefined;
    const copyOf = (index: number): Lump =>
      newLump(nameIn(into, from, index, picked, to), from.lumps[index].read());
    result = addLumps(result, indices.map(copyOf), to ?? { namespace }, pasting?.replaces);
  }
  return result;
}
