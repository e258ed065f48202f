import {
  closeSync,
  fstatSync,
  openSync,
  read,
  readdirSync,
  readFileSync,
  realpathSync,
  statSync,
  type Stats,
} from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import type { NamedBytes } from '@shared/base/bytes';
import { InputError } from '@shared/base/errors';
import { expectWithin, MAX_FILE_BYTES, MAX_LUMPS } from '@shared/base/limits';
import type { ArchiveContent } from '@shared/saving/content';
import { onDisk } from './faults';

const LARGE_FILE_BYTES = 2 ** 22;

export const CUT_SHORT = 'another program cut it short while it was read';

const readAt = promisify(read);

export interface FolderFile {
  /** The path below the folder, with forward slashes. */
  readonly name: string;
  readonly stats: Stats;
}

export interface OpenFile {
  readonly descriptor: number;
  readonly size: number;
}

function sizeWithinLimit(stats: Stats, mostBytes: number): number {
  if (stats.isDirectory()) throw new InputError('cannot read it: it is a folder, not a file');
  if (stats.isCharacterDevice()) throw new InputError('it is a device, not a file');
  expectWithin(stats.size, mostBytes, 'bytes');
  return stats.size;
}

/** Refuses a file that could not be held. The caller closes it. */
export function openWithinLimit(path: string, mostBytes = MAX_FILE_BYTES): OpenFile {
  sizeWithinLimit(statSync(path), mostBytes);
  const descriptor = openSync(path, 'r');
  try {
    // Another program may have replaced it in between.
    return { descriptor, size: sizeWithinLimit(fstatSync(descriptor), mostBytes) };
  } catch (error) {
    closeSync(descriptor);
    throw error;
  }
}

export function readFileWithinLimit(path: string, mostBytes = MAX_FILE_BYTES): Promise<Uint8Array> {
  return onDisk('read', path, async () => {
    const file = openWithinLimit(path, mostBytes);
    try {
      if (file.size >= LARGE_FILE_BYTES) return await readInHalves(file);
      const buffer = readFileSync(file.descriptor);
      // A Buffer's `slice` shares memory, unlike the one that the rest of our code expects.
      return new Uint8Array(buffer.buffer, buffer.byteOffset, buffer.length);
    } finally {
      closeSync(file.descriptor);
    }
  });
}

/** The time goes in touching fresh memory, which two threads share while ours does other work. */
async function readInHalves({ descriptor, size }: OpenFile): Promise<Uint8Array> {
  const bytes = new Uint8Array(size);
  const fill = async (start: number, end: number): Promise<void> => {
    for (let at = start; at < end;) {
      const { bytesRead } = await readAt(descriptor, bytes, at, end - at, at);
      if (bytesRead === 0) throw new InputError(CUT_SHORT);
      at += bytesRead;
    }
  };
  const halves = await Promise.allSettled([fill(0, size >> 1), fill(size >> 1, size)]);
  for (const half of halves) if (half.status === 'rejected') throw half.reason;
  return bytes;
}

export function readContent(path: string): Promise<ArchiveContent> {
  return readContentWith(path, readFileWithinLimit);
}

export function readContentWith<Bytes>(
  path: string,
  readFile: (path: string) => Promise<Bytes>,
): Promise<ArchiveContent<Bytes>> {
  return onDisk('read', path, async () => {
    if (!statSync(path).isDirectory()) return { bytes: await readFile(path) };
    const listed = listFolder(path);
    const size = listed.reduce((total, file) => total + file.stats.size, 0);
    expectWithin(size, MAX_FILE_BYTES, 'bytes');
    const files: NamedBytes[] = [];
    for (const { name } of listed) {
      files.push({ name, data: await readFileWithinLimit(join(path, name)) });
    }
    return { files };
  });
}

/** A folder's files in a fixed order. Hidden ones, such as `.git`, are no part of the archive. */
export function listFolder(root: string): FolderFile[] {
  const files: FolderFile[] = [];
  let folderCount = 0;
  const visit = (folder: string, prefix: string, above: readonly string[]): void => {
    // Links can lead in a circle.
    const real = realpathSync(folder);
    if (above.includes(real)) return;
    folderCount++;
    for (const name of readdirSync(folder).sort()) {
      if (name.startsWith('.')) continue;
      const stats = statSync(join(folder, name), { throwIfNoEntry: false });
      if (stats?.isDirectory()) visit(join(folder, name), `${prefix}${name}/`, [...above, real]);
      else if (stats?.isFile()) files.push({ name: prefix + name, stats });
      expectWithin(files.length + folderCount, MAX_LUMPS, 'files');
    }
  };
  visit(root, '', []);
  return files;
}

/** For searching: a folder that is missing or shut has nothing in it. */
export function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch {
    return [];
  }
}
