/** Adding, replacing and removing lumps. Each gives a new archive, which is one undo step. */
import { isWad, newLump, withData, withLumps, type Archive, type Lump } from '../archive/archive';
import { renamed, withAdded } from '../archive/container';
import { layoutOf, markersFor } from '../archive/namespaces';
import { fileNameOf, stemOf } from '../archive/paths';
import { NO_BYTES, type NamedBytes } from '../base/bytes';
import {
  endOfNamespace,
  folderAt,
  indexOfLump,
  isBeside,
  mapJoinedAt,
  placeAt,
  type Destination,
} from './destination';
import { nameSpelledBy } from './fileNames';

/** A lump or a map whose name a new one also has. */
export interface Namesake {
  readonly id: number;
  readonly name: string;
  /** A zip's file cannot, and is replaced whatever the answer. */
  readonly canStay: boolean;
}

/** Says whether the new one takes the old one's place. */
export type Replaces = (old: Namesake) => boolean;

export function replaceData(archive: Archive, id: number, data: Uint8Array): Archive {
  const index = indexOfLump(archive, id);
  return withLumps(archive, archive.lumps.with(index, withData(archive.lumps[index], data)));
}

export function removeLumps(archive: Archive, ids: ReadonlySet<number>): Archive {
  const kept = archive.lumps.filter((lump) => !ids.has(lump.id));
  return withLumps(archive, kept);
}

export function insertLumps(archive: Archive, at: number, added: readonly Lump[]): Archive {
  return withLumps(archive, [...archive.lumps.slice(0, at), ...added, ...archive.lumps.slice(at)]);
}

function addToWad(archive: Archive, lumps: readonly Lump[], to: Destination): Archive {
  if (isBeside(to)) return insertLumps(archive, placeAt(archive, to, lumps), lumps);
  const markers = 'namespace' in to && markersFor(to.namespace);
  if (!markers) return withAdded(archive, lumps);
  const end = endOfNamespace(archive, to.namespace);
  if (end) return addToWad(archive, lumps, end);
  const [opening, closing] = markers.map((name) => newLump(name, NO_BYTES));
  return withAdded(archive, [opening, ...lumps, closing]);
}

/** A namesake counts only in the map or namespace that the lumps turn out to stand in. */
function addOrReplaceInWad(
  archive: Archive,
  lumps: readonly Lump[],
  to: Destination,
  replaces: Replaces,
): Archive {
  const added = addToWad(archive, lumps, to);
  const namespace = layoutOf(added).namespaces[added.lumps.indexOf(lumps[0])];
  const { namespaces, mapMarkers } = layoutOf(archive);
  const map = mapJoinedAt(archive, to, lumps);
  const neighbours = archive.lumps.filter(
    (_, index) => mapMarkers[index] === map && (map >= 0 || namespaces[index] === namespace),
  );
  const byName = new Map(neighbours.map((old) => [old.name.toUpperCase(), old]));
  const successors = new Map<Lump, Lump>();
  const fresh = lumps.filter((lump) => {
    const old = byName.get(lump.name.toUpperCase());
    if (!old || !replaces({ id: old.id, name: old.name, canStay: true })) return true;
    successors.set(old, withData(old, lump.read()));
    return false;
  });
  if (successors.size === 0) return added;
  const replaced = archive.lumps.map((old) => successors.get(old) ?? old);
  return addToWad(withLumps(archive, replaced), fresh, to);
}

/** Ports read every DECORATE of a WAD. Twins differ in the extension, which is no part of a name. */
function byDistinctPaths(lumps: readonly Lump[]): Map<string, Lump> {
  const byPath = new Map<string, Lump>();
  for (const lump of lumps) {
    const start = fileNameOf(lump.name).includes('.') ? lump.name : `${lump.name}.`;
    let path = lump.name;
    for (let twin = 2; byPath.has(path); twin++) path = start + twin;
    byPath.set(path, path === lump.name ? lump : renamed(lump, path));
  }
  return byPath;
}

function addToZip(archive: Archive, lumps: readonly Lump[], replaces?: Replaces): Archive {
  const byPath = byDistinctPaths(lumps);
  const kept = archive.lumps.map((old) => {
    const lump = byPath.get(old.name);
    if (!lump) return old;
    byPath.delete(old.name);
    replaces?.({ id: old.id, name: old.name, canStay: false });
    return withData(old, lump.read());
  });
  return withAdded(withLumps(archive, kept), [...byPath.values()]);
}

/** Unless `replaces` says otherwise, a WAD keeps namesakes. In a zip, lumps go by their paths. */
export function addLumps(
  archive: Archive,
  lumps: readonly Lump[],
  to: Destination,
  replaces?: Replaces,
): Archive {
  if (lumps.length === 0) return archive;
  if (!isWad(archive)) return addToZip(archive, lumps, replaces);
  return replaces ? addOrReplaceInWad(archive, lumps, to, replaces) : addToWad(archive, lumps, to);
}

/** The name in a WAD for a file's contents. */
export function shortNameOfFile(path: string): string {
  const plain = nameSpelledBy(stemOf(path)).replace(/[^ -~]/g, '_');
  return plain.slice(0, 8).toUpperCase() || 'LUMP';
}

/** Files from the disk as lumps, named as this archive names them. */
export function importFiles(
  archive: Archive,
  files: readonly NamedBytes[],
  to: Destination,
  replaces?: Replaces,
): Archive {
  const folder = folderAt(archive, to);
  const lumps = files.map(({ name, data }) =>
    newLump(isWad(archive) ? shortNameOfFile(name) : folder + name, data),
  );
  return addLumps(archive, lumps, to, replaces);
}
