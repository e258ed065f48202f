import { isWad, withLumps, type Archive, type Lump } from '../archive/archive';
import { renamed, withAdded } from '../archive/container';
import { fileNameOf, folderOf, parentOf } from '../archive/paths';
import { InputError } from '../base/errors';
import { removeLumps } from './changes';
import { indexOfLump } from './destination';

/** New names by lump id. */
export type Renaming = ReadonlyMap<number, string>;

/** Why a lump may not have this name, if it may not. Twins are normal in a WAD. */
export function nameFault(archive: Archive, name: string, ownId = -1): string | undefined {
  if (name.endsWith('/') && !isWad(archive)) return 'A path ends in the name of a file.';
  return renamingFault(archive, new Map([[ownId, name]]));
}

function spellingFault(archive: Archive, name: string): string | undefined {
  if (name === '') return 'A lump needs a name.';
  if (isWad(archive)) {
    return /^[ -~]{1,8}$/.test(name) ? undefined : 'A name in a WAD is 1 to 8 plain characters.';
  }
  const parts = name.replace(/\/$/, '').split('/');
  if (archive.container === 'folder' && parts.some((part) => /^\.+[^.]/.test(part))) {
    return "A name that starts with a dot is hidden, and no part of the folder's archive.";
  }
  const isOdd = /[\p{Cc}\\]/u.test(name) || parts.some((part) => /^\.{0,2}$/.test(part));
  return isOdd
    ? 'A path is folder and file names with single forward slashes between them.'
    : undefined;
}

/** Paths that differ only by case may both be there: they are different sprite frames in SRB2. */
export function renamingFault(archive: Archive, names: Renaming): string | undefined {
  const others = isWad(archive) ? [] : archive.lumps.filter(({ id }) => !names.has(id));
  const taken = new Set(others.map(({ name }) => name));
  for (const name of names.values()) {
    if (taken.has(name)) return `The archive already has ${name}.`;
    const fault = spellingFault(archive, name);
    if (fault) return fault;
    if (!isWad(archive)) taken.add(name);
  }
  return archive.container === 'folder' ? fileAndFolderFault(taken) : undefined;
}

function fileAndFolderFault(paths: ReadonlySet<string>): string | undefined {
  for (const path of paths) {
    for (let folder = folderOf(path); folder; folder = parentOf(folder)) {
      const name = folder.slice(0, -1);
      if (paths.has(name)) return `${name} cannot be both a file and a folder.`;
    }
  }
  return undefined;
}

/** Each lump keeps its place. */
export function renameLumps(archive: Archive, names: Renaming): Archive {
  const fault = renamingFault(archive, names);
  if (fault) throw new InputError(fault, { file: archive.name });
  const lumps = archive.lumps.map((lump) => renamed(lump, names.get(lump.id) ?? lump.name));
  return lumps.every((lump, index) => lump === archive.lumps[index])
    ? archive
    : withLumps(archive, lumps);
}

/** A zip's file whose folder changes joins that folder's other files. */
export function renameLump(archive: Archive, id: number, name: string): Archive {
  const index = indexOfLump(archive, id);
  const result = renameLumps(archive, new Map([[id, name]]));
  if (isWad(archive) || folderOf(name) === folderOf(archive.lumps[index].name)) return result;
  return withAdded(removeLumps(result, new Set([id])), [result.lumps[index]]);
}

/** What the lumps' own names begin with, then a star for the rest: `TROO*`. */
export function patternOf(lumps: readonly Lump[], inWad: boolean): string {
  const names = lumps.map(({ name }) => (inWad ? name : fileNameOf(name)));
  let [start] = names;
  for (const name of names) while (!name.startsWith(start)) start = start.slice(0, -1);
  return `${start}*`;
}

/** Names after a pattern, whose last star stands for what it does in `patternOf`. */
export function renamingByPattern(
  lumps: readonly Lump[],
  inWad: boolean,
  pattern: string,
): Renaming {
  const common = patternOf(lumps, inWad).length - 1;
  return new Map(
    lumps.map(({ id, name }) => {
      const folder = inWad ? '' : folderOf(name);
      const rest = name.slice(folder.length + common);
      return [id, folder + pattern.replace(/\*(?!.*\*)/, () => rest)];
    }),
  );
}

/** Why a zip's folder may not be given this last part, if it may not. */
export function folderNameFault(
  archive: Archive,
  folder: string,
  name: string,
): string | undefined {
  if (name.includes('/')) return 'To move a folder, drag it onto another.';
  const path = `${parentOf(folder)}${name}/`;
  const isTaken = path !== folder && archive.lumps.some((lump) => lump.name.startsWith(path));
  return isTaken ? 'There is already a folder of that name.' : spellingFault(archive, path);
}

export function renameFolder(archive: Archive, folder: string, name: string): Archive {
  const path = `${parentOf(folder)}${name}/`;
  const within = archive.lumps.filter((lump) => lump.name.startsWith(folder));
  return renameLumps(
    archive,
    new Map(within.map((lump) => [lump.id, path + lump.name.slice(folder.length)])),
  );
}
