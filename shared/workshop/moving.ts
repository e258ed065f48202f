/** Reordering lumps, and moving a zip's files among its folders. */
import { isWad, type Archive, type Lump } from '../archive/archive';
import { withAdded } from '../archive/container';
import { layoutOf } from '../archive/namespaces';
import { folderOf, parentOf } from '../archive/paths';
import { insertLumps, removeLumps } from './changes';
import {
  endOfNamespace,
  folderAt,
  isBeside,
  neighbourAt,
  placeAt,
  type Beside,
  type Destination,
} from './destination';
import { renameLumps } from './renaming';

/** Lumps that were picked up to be moved or copied. */
export interface Picked {
  readonly ids: ReadonlySet<number>;
  /** A zip's folders that were picked as such, and so stay folders. Their lumps are in `ids`. */
  readonly folders?: readonly string[];
}

/** The folder that a picked file is taken out of: its own, or the one around its picked folder. */
export function originOf({ name }: Lump, { folders = [] }: Picked): string {
  const folder = folders.find((each) => name.startsWith(each));
  return folder === undefined ? folderOf(name) : parentOf(folder);
}

/** Gathers lumps, in their order, just before the one that is now at index `before`. */
function gather(archive: Archive, ids: ReadonlySet<number>, before: number): Archive {
  const moved = archive.lumps.filter((lump) => ids.has(lump.id));
  const at = archive.lumps.slice(0, before).filter((lump) => !ids.has(lump.id)).length;
  const result = insertLumps(removeLumps(archive, ids), at, moved);
  return result.lumps.every((lump, i) => lump === archive.lumps[i]) ? archive : result;
}

/** A map's own lumps may take any place in it, as when mending their order. */
function placeFor(archive: Archive, { ids }: Picked, to: Beside): number {
  const { mapMarkers } = layoutOf(archive);
  const neighbour = neighbourAt(archive, to);
  const marker = mapMarkers[neighbour];
  const areItsOwn = archive.lumps.every(
    ({ id }, index) => !ids.has(id) || (mapMarkers[index] === marker && index !== marker),
  );
  const moved = archive.lumps.filter(({ id }) => ids.has(id));
  return areItsOwn ? neighbour + Number('afterId' in to) : placeAt(archive, to, moved);
}

function moveInWad(archive: Archive, picked: Picked, to: Destination): Archive {
  const beside = isBeside(to) ? to : 'namespace' in to && endOfNamespace(archive, to.namespace);
  return beside ? gather(archive, picked.ids, placeFor(archive, picked, beside)) : archive;
}

function moveInZip(archive: Archive, picked: Picked, to: Destination): Archive {
  const { ids, folders = [] } = picked;
  const folder = folderAt(archive, to);
  const isIntoItself = folders.some((each) => folder.startsWith(each));
  if (isIntoItself) return archive;
  const isMoved = ({ id }: Lump): boolean => ids.has(id);
  const pathOf = (lump: Lump): string => folder + lump.name.slice(originOf(lump, picked).length);
  const result = renameLumps(
    archive,
    new Map(archive.lumps.filter(isMoved).map((lump) => [lump.id, pathOf(lump)])),
  );
  if (isBeside(to)) return gather(result, ids, placeFor(result, picked, to));
  return result === archive
    ? archive
    : withAdded(removeLumps(result, ids), result.lumps.filter(isMoved));
}

/** In a zip they join the destination's folder. A path that is taken there is refused. */
export function moveLumps(archive: Archive, picked: Picked, to: Destination): Archive {
  return (isWad(archive) ? moveInWad : moveInZip)(archive, picked, to);
}

/** For each index, the map or subfolder that is passed in one step, or nothing at a limit. */
function blocksAround(archive: Archive, picked: Picked, edge: number): (index: number) => unknown {
  const { lumps } = archive;
  const { mapMarkers } = layoutOf(archive);
  if (isWad(archive)) {
    return (index) => {
      const isOtherMap = mapMarkers[index] >= 0 && mapMarkers[index] !== mapMarkers[edge];
      return isOtherMap ? lumps[mapMarkers[index]] : lumps[index];
    };
  }
  const folder = originOf(lumps[edge], picked);
  return (index) =>
    lumps[index]?.name.startsWith(folder) && lumps[index].name.slice(folder.length).split('/')[0];
}

/** Moves lumps one place up or down, past a whole map or folder, and never out of their folder. */
export function nudgeLumps(archive: Archive, picked: Picked, step: -1 | 1): Archive {
  const isMoved = (lump: Lump): boolean => picked.ids.has(lump.id);
  const edge = step < 0 ? archive.lumps.findIndex(isMoved) : archive.lumps.findLastIndex(isMoved);
  if (edge < 0) return archive;
  const blockAt = blocksAround(archive, picked, edge);
  let passed = edge + step;
  if (!blockAt(passed)) return archive;
  while (blockAt(passed + step) === blockAt(passed)) passed += step;
  return gather(archive, picked.ids, step < 0 ? passed : passed + 1);
}
