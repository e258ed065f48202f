/** Changes to an archive's list of lumps. Each gives a new archive, which is one undo step. */
import { isWad, newLump, withData, withLumps, type Archive, type Lump } from '../archive/archive';
import { renamed, withAdded } from '../archive/container';
import { identifyLumps } from '../archive/identify';
import { LUMP_TYPES } from '../archive/lumpTypes';
import {
  casedShortName,
  isFolderEntry,
  isMarkerName,
  layoutOf,
  markersFor,
  stemOf,
  type Namespace,
} from '../archive/namespaces';
import { NO_BYTES, type NamedBytes } from '../base/bytes';
import { InputError } from '../base/errors';
import { remembered } from '../base/remembered';
import { addMap, findMaps, type MapEntry } from '../formats/maps';
import { nameSpelledBy } from './fileNames';
import { homeOf } from './listing';

/** Where new lumps go: after the lump of an id, or else to the end of a namespace or a folder. */
export type Destination =
  { readonly afterId: number } | { readonly namespace: Namespace } | { readonly folder: string };

export function indexOfLump(archive: Archive, id: number): number {
  const index = archive.lumps.findIndex((lump) => lump.id === id);
  if (index < 0)
    throw new InputError('the lump is no longer in the archive', { file: archive.name });
  return index;
}

/** Why a lump may not have this name, if it may not. Twins are normal in a WAD. */
export function nameFault(archive: Archive, name: string, ownId?: number): string | undefined {
  if (name === '') return 'A lump needs a name.';
  if (isWad(archive)) {
    return /^[ -~]{1,8}$/.test(name) ? undefined : 'A name in a WAD is 1 to 8 plain characters.';
  }
  if (/[\p{Cc}\\]/u.test(name) || name.split('/').some((part) => /^\.{0,2}$/.test(part))) {
    return 'A path is folder and file names with single forward slashes between them.';
  }
  // Names that differ only by case are different sprite frames in SRB2.
  const isTaken = archive.lumps.some((lump) => lump.name === name && lump.id !== ownId);
  return isTaken ? 'The archive already has a file at that path.' : undefined;
}

export function renameLump(archive: Archive, id: number, name: string): Archive {
  const fault = nameFault(archive, name, id);
  if (fault) throw new InputError(fault, { file: archive.name, lump: name });
  const index = indexOfLump(archive, id);
  const lump = renamed(archive.lumps[index], name);
  if (isWad(archive) || folderOf(name) === folderOf(archive.lumps[index].name)) {
    return withLumps(archive, archive.lumps.with(index, lump));
  }
  return withAdded(removeLumps(archive, new Set([id])), [lump]);
}

export function replaceData(archive: Archive, id: number, data: Uint8Array): Archive {
  const index = indexOfLump(archive, id);
  return withLumps(archive, archive.lumps.with(index, withData(archive.lumps[index], data)));
}

export function removeLumps(archive: Archive, ids: ReadonlySet<number>): Archive {
  return withLumps(
    archive,
    archive.lumps.filter((lump) => !ids.has(lump.id)),
  );
}

function inserted(archive: Archive, at: number, added: readonly Lump[]): Archive {
  return withLumps(archive, [...archive.lumps.slice(0, at), ...added, ...archive.lumps.slice(at)]);
}

/** Gathers lumps, in their order, just before the one that is now at index `before`. */
export function moveLumps(archive: Archive, ids: ReadonlySet<number>, before: number): Archive {
  const moved = archive.lumps.filter((lump) => ids.has(lump.id));
  const at = archive.lumps.slice(0, before).filter((lump) => !ids.has(lump.id)).length;
  const result = inserted(removeLumps(archive, ids), at, moved);
  return result.lumps.every((lump, i) => lump === archive.lumps[i]) ? archive : result;
}

/** Moves lumps one place up or down. A map is passed whole by any lump that is no part of it. */
export function nudgeLumps(archive: Archive, ids: ReadonlySet<number>, step: -1 | 1): Archive {
  const isMoved = (lump: Lump): boolean => ids.has(lump.id);
  const edge = step < 0 ? archive.lumps.findIndex(isMoved) : archive.lumps.findLastIndex(isMoved);
  let passed = edge + step;
  if (edge < 0 || !archive.lumps[passed]) return archive;
  const { mapMarkers } = layoutOf(archive);
  const map = mapMarkers[passed];
  while (map >= 0 && map !== mapMarkers[edge] && mapMarkers[passed + step] === map) passed += step;
  return moveLumps(archive, ids, step < 0 ? passed : passed + 1);
}

/** With its last slash, or empty in the root. */
export function folderOf(path: string): string {
  return path.slice(0, path.lastIndexOf('/') + 1);
}

/** The folder in a zip that a destination stands for, spelt as the archive already spells it. */
export function folderAt(archive: Archive, to: Destination): string {
  if ('folder' in to) return to.folder;
  if ('afterId' in to) return folderOf(archive.lumps[indexOfLump(archive, to.afterId)].name);
  if (to.namespace === 'global' || to.namespace === 'other') return '';
  const folder = `${to.namespace}/`;
  return (
    archive.lumps
      .find(({ name }) => name.toLowerCase().startsWith(folder))
      ?.name.slice(0, folder.length) ?? folder
  );
}

/** Nothing is put between the lumps of a map, since engines find those by position. */
function placeAfter(archive: Archive, id: number): number {
  const { mapMarkers } = layoutOf(archive);
  const index = indexOfLump(archive, id);
  return (mapMarkers[index] < 0 ? index : mapMarkers.lastIndexOf(mapMarkers[index])) + 1;
}

function addToWad(archive: Archive, lumps: readonly Lump[], to: Destination): Archive {
  if ('afterId' in to) return inserted(archive, placeAfter(archive, to.afterId), lumps);
  const namespace = 'namespace' in to ? to.namespace : 'global';
  const markers = markersFor(namespace);
  if (!markers) return withAdded(archive, lumps);
  const last = layoutOf(archive).namespaces.lastIndexOf(namespace);
  if (last >= 0)
    return inserted(archive, /_END$/i.test(archive.lumps[last].name) ? last : last + 1, lumps);
  const [start, end] = markers.map((name) => newLump(name, NO_BYTES));
  return withAdded(archive, [start, ...lumps, end]);
}

/** In a zip, a lump whose path is taken replaces the file there. */
export function addLumps(archive: Archive, lumps: readonly Lump[], to: Destination): Archive {
  if (isWad(archive)) return addToWad(archive, lumps, to);
  const byPath = new Map(lumps.map((lump) => [lump.name, lump]));
  const kept = archive.lumps.map((old) => {
    const lump = byPath.get(old.name);
    return lump && byPath.delete(old.name) ? withData(old, lump.read()) : old;
  });
  return withAdded(withLumps(archive, kept), [...byPath.values()]);
}

/** The name in a WAD for a file's contents. */
export function shortNameOfFile(path: string): string {
  return (
    nameSpelledBy(stemOf(path))
      .replace(/[^ -~]/g, '_')
      .slice(0, 8)
      .toUpperCase() || 'LUMP'
  );
}

/** Files from the disk as lumps, named as this archive names them. */
export function importFiles(
  archive: Archive,
  files: readonly NamedBytes[],
  to: Destination,
): Archive {
  const nameOf = (file: string): string =>
    isWad(archive) ? shortNameOfFile(file) : folderAt(archive, to) + file;
  return addLumps(
    archive,
    files.map(({ name, data }) => newLump(nameOf(name), data)),
    to,
  );
}

function copyOf(from: Archive, index: number, into: Archive, namespace: Namespace): Lump {
  const lump = from.lumps[index];
  const data = lump.read();
  if (isWad(from) === isWad(into)) return newLump(lump.name, data);
  const name = casedShortName(from, lump);
  if (isWad(into)) return newLump(shortNameOfFile(lump.name), data);
  const { extension } = LUMP_TYPES[identifyLumps(from)(index)];
  const stem = name.replaceAll('\\', '^').replaceAll('/', '_');
  return newLump(`${folderAt(into, { namespace })}${stem}.${extension}`, data);
}

/** Adds a map of `archive` to `into` under a name. */
export function copyMap(entry: MapEntry, into: Archive, name: string): Archive {
  return addMap(
    into,
    name,
    entry.lumps.map((lump) => ({ name: lump.name, data: lump.read() })),
  );
}

/** Copies lumps into another archive, each to its own namespace there. A map goes whole. */
export function copyLumps(from: Archive, ids: ReadonlySet<number>, into: Archive): Archive {
  const maps = findMaps(from).filter((entry) => ids.has(entry.lumpId));
  const inMaps = new Set(
    maps.flatMap((entry) => [entry.lumpId, ...entry.lumps.map(({ id }) => id)]),
  );
  const copies = new Map<Namespace, Lump[]>();
  from.lumps.forEach((lump, index) => {
    if (!ids.has(lump.id) || inMaps.has(lump.id) || isFolderEntry(from, lump)) return;
    if (lump.size === 0 && isMarkerName(lump.name)) return;
    const home = homeOf(from, index);
    remembered(copies, home, () => []).push(copyOf(from, index, into, home));
  });
  let result = maps.reduce((archive, entry) => copyMap(entry, archive, entry.name), into);
  for (const [namespace, lumps] of copies) result = addLumps(result, lumps, { namespace });
  return result;
}

/** Puts a zip's files into a folder. One whose name is taken there is refused. */
export function moveToFolder(archive: Archive, ids: ReadonlySet<number>, folder: string): Archive {
  const strays = archive.lumps.filter(
    ({ id, name }) => ids.has(id) && !name.endsWith('/') && folderOf(name) !== folder,
  );
  return strays.reduce(
    (result, { id, name }) => renameLump(result, id, folder + name.slice(folderOf(name).length)),
    archive,
  );
}
