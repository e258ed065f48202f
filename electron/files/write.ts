import {
  accessSync,
  closeSync,
  constants,
  existsSync,
  openSync,
  statSync,
  writeFileSync,
  writevSync,
} from 'node:fs';
import * as fs from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { writeFile as writeAtomically } from 'atomically';
import { sameBytes, type NamedBytes } from '@shared/base/bytes';
import { InputError } from '@shared/base/errors';
import { onDisk } from './faults';
import { pathWithin } from './within';

const FILES_AT_ONCE = 64;
const ANY_WRITE_PERMISSION = 0o222;
const RETRY_LOCKED_FILE_MS = 1500;

// The library would end the process on this signal. A file that may grow no more is a failed write.
const libraryListeners = process.listeners('SIGXFSZ');
process.on('SIGXFSZ', () => undefined);
for (const listener of libraryListeners) process.off('SIGXFSZ', listener);

/**
 * Replaces a file so that it is wholly old or wholly new at every moment. A symbolic link is
 * followed, and the file keeps its owner and permissions.
 */
export function writeFileSafely(
  path: string,
  data: Uint8Array | string | Uint8Array[],
): Promise<void> {
  return onDisk('write', path, async () => {
    const existing = statSync(path, { throwIfNoEntry: false });
    // A device or pipe, such as /dev/stdout, is written to and must never be replaced.
    if (existing && !existing.isFile()) return fs.writeFile(path, data);
    expectWritable(path);
    const timeout = RETRY_LOCKED_FILE_MS;
    if (!Array.isArray(data)) return writeAtomically(path, data, { timeout });
    // The library cannot gather parts, but it flushes and renames whatever its temporary file holds.
    await writeAtomically(path, undefined, {
      timeout,
      tmpCreated: (file) => writeParts(file, data),
    });
  });
}

function writeParts(path: string, parts: Uint8Array[]): void {
  const file = openSync(path, 'r+');
  try {
    let written = writevSync(file, parts);
    // A write that stops short gives no reason, so the rest is tried again, to finish or to fail.
    for (const part of parts) {
      if (written < part.length) writeFileSync(file, part.subarray(written));
      written = Math.max(written - part.length, 0);
    }
  } finally {
    closeSync(file);
  }
}

/** Renaming would get round a read-only file, and the library would remake a vanished folder. */
function expectWritable(path: string): void {
  accessSync(dirname(resolve(path)), constants.W_OK);
  const existing = statSync(path, { throwIfNoEntry: false });
  if (!existing) return;
  if (!(existing.mode & ANY_WRITE_PERMISSION)) {
    throw new InputError('cannot write it: the file is read-only', { file: path });
  }
  accessSync(path, constants.W_OK);
}

/**
 * Writes files below a folder and deletes the `removed` ones; others there are left alone.
 * All new data is on the disk before anything is replaced, so a full disk changes nothing.
 */
export function writeFolderSafely(
  folder: string,
  files: readonly NamedBytes[],
  removed: readonly string[] = [],
): Promise<void> {
  return onDisk('write', folder, async () => {
    const changed = await changedAmong(folder, files);
    const doomed = removed.map((name) => pathWithin(folder, name));
    const isNew = !existsSync(folder);
    const stage = await fs.mkdtemp(join(isNew ? dirname(resolve(folder)) : folder, '.wadwright-'));
    try {
      const staged = join(stage, 'files');
      await fs.mkdir(staged);
      await stageFiles(staged, changed);
      if (isNew) return await fs.rename(staged, folder);
      // Removal goes first: where case is ignored, a renamed file may be its own replacement.
      for (const path of doomed) await fs.rm(path, { force: true });
      for (const { name, data } of files) {
        const [from, to] = [pathWithin(staged, name), pathWithin(folder, name)];
        if (!existsSync(from) && !existsSync(to)) await stageFile(from, data);
        if (existsSync(from)) await install(from, to);
      }
    } finally {
      await fs.rm(stage, { recursive: true, force: true });
    }
  });
}

async function changedAmong(folder: string, files: readonly NamedBytes[]): Promise<NamedBytes[]> {
  const changed: NamedBytes[] = [];
  const seen = new Set<string>();
  for (const file of files) {
    const path = pathWithin(folder, file.name);
    if (seen.has(path)) {
      throw new InputError(`a folder cannot hold two files named "${file.name}"`, { file: folder });
    }
    seen.add(path);
    if (existsSync(path)) {
      if (sameBytes(await fs.readFile(path), file.data)) continue;
      expectWritable(path);
    }
    changed.push(file);
  }
  return changed;
}

/** Flushes that wait together share one trip to the disk, which matters for thousands of files. */
async function stageFiles(folder: string, files: readonly NamedBytes[]): Promise<void> {
  for (let at = 0; at < files.length; at += FILES_AT_ONCE) {
    const batch = files.slice(at, at + FILES_AT_ONCE);
    const results = await Promise.allSettled(
      batch.map(async ({ name, data }) => stageFile(pathWithin(folder, name), data)),
    );
    for (const result of results) if (result.status === 'rejected') throw result.reason;
  }
}

async function stageFile(path: string, data: Uint8Array): Promise<void> {
  await fs.mkdir(dirname(path), { recursive: true });
  await fs.writeFile(path, data, { flush: true });
}

async function install(from: string, to: string): Promise<void> {
  await fs.mkdir(dirname(to), { recursive: true });
  const existing = await fs.lstat(to).catch(() => undefined);
  if (existing?.isSymbolicLink()) return writeFileSafely(to, await fs.readFile(from));
  if (existing) await fs.chmod(from, existing.mode);
  await fs.rename(from, to);
}
