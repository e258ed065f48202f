/** Reading and writing files that the user picks. Each gives nothing if the dialog is cancelled. */
import type { Archive } from '@shared/archive/archive';
import type { NamedBytes } from '@shared/base/bytes';
import type { FileFilter, FileRef } from '@shared/bridge/bridge';
import { archiveFrom } from '@shared/saving/content';
import { notify } from '../ui/notices';
import { request } from './bridge';
import { readBytes, readContent } from './reading';

export const ARCHIVE_FILTERS: readonly FileFilter[] = [
  {
    name: 'Doom archives',
    extensions: ['wad', 'pk3', 'pke', 'ipk3', 'zip', 'rom', 'WAD', 'PK3', 'PKE', 'ROM'],
  },
  { name: 'All files', extensions: ['*'] },
];

/** Each is held open while it is read, and a system may allow a program as few as 256. */
const FILES_AT_ONCE = 64;

interface Picking {
  readonly filters?: readonly FileFilter[];
  readonly multiple?: boolean;
  /** A larger file is refused unread. */
  readonly mostBytes?: number;
}

export async function readFiles(
  files: readonly FileRef[],
  mostBytes?: number,
): Promise<NamedBytes[]> {
  const read: NamedBytes[] = [];
  for (let at = 0; at < files.length; at += FILES_AT_ONCE) {
    const batch = files
      .slice(at, at + FILES_AT_ONCE)
      .map(async ({ name, handle }) => ({ name, data: await readBytes(handle, mostBytes) }));
    read.push(...(await Promise.all(batch)));
  }
  return read;
}

export async function pickFiles(
  title: string,
  { filters, multiple = false, mostBytes }: Picking = {},
): Promise<NamedBytes[]> {
  return readFiles(await request('chooseFiles', { title, filters, multiple }), mostBytes);
}

/** An archive that is only looked at, not opened in the workspace. */
export async function readArchiveFile(file: FileRef): Promise<Archive> {
  return archiveFrom(file.name, await readContent(file.handle, 'look'));
}

/** `make` runs once there is a place for its result, and is told the chosen name. */
export async function exportFile(
  title: string,
  name: string,
  make: (chosenName: string) => Uint8Array | Promise<Uint8Array>,
  filters?: readonly FileFilter[],
): Promise<FileRef | undefined> {
  const file = await request('chooseSaveFile', { title, name, filters });
  if (!file) return undefined;
  await request('writeFile', { handle: file.handle, bytes: await make(file.name) });
  notify(`Wrote ${file.name}`, { tone: 'success' });
  return file;
}

/** The names may have folders in them. */
export async function exportFiles(
  title: string,
  make: () => readonly NamedBytes[] | Promise<readonly NamedBytes[]>,
): Promise<FileRef | undefined> {
  const folder = await request('chooseFolder', { title, forWriting: true });
  if (!folder) return undefined;
  await request('writeFiles', { handle: folder.handle, files: await make() });
  notify(`Wrote to ${folder.name}`, { tone: 'success' });
  return folder;
}
