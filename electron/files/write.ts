import {
  accessSync,
  closeSync,
  constants,
  lstatSync,
  openSync,
  readlinkSync,
  realpathSync,
  statSync,
  writeFileSync,
  writevSync,
} from 'node:fs';
import * as fs from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import { writeFile as writeAtomically, writeFileSync as writeAtomicallySync } from 'atomically';
import { InputError } from '@shared/base/errors';
import { onDisk } from './faults';

type Content = Uint8Array | string | Uint8Array[];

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
export function writeFileSafely(path: string, data: Content): Promise<void> {
  return onDisk('write', path, async () => {
    const existing = statSync(path, { throwIfNoEntry: false });
    // A device or pipe, such as /dev/stdout, is written to and must never be replaced.
    if (existing && !existing.isFile()) return fs.writeFile(path, data);
    // The library follows a link only to a file that is there already.
    if (!existing && lstatSync(path, { throwIfNoEntry: false })) {
      return writeFileSafely(resolve(realpathSync(dirname(path)), readlinkSync(path)), data);
    }
    expectWritable(path);
    await writeAtomically(path, undefined, {
      timeout: RETRY_LOCKED_FILE_MS,
      tmpCreated: filling(data),
    });
  });
}

/** For a small file of our own, which is not worth a flush. */
export function replaceTextSync(path: string, text: string): void {
  writeAtomicallySync(path, undefined, { fsync: false, tmpCreated: filling(text) });
}

/**
 * The library takes a write that a full disk cut short for a whole one. So it is given nothing to
 * write, and flushes and renames what this puts in its temporary file.
 */
function filling(data: Content): (temporaryPath: string) => void {
  const parts = typeof data === 'string' ? [Buffer.from(data)] : [data].flat();
  return (temporaryPath) => writeParts(temporaryPath, parts);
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
export function expectWritable(path: string): void {
  accessSync(dirname(resolve(path)), constants.W_OK);
  const existing = statSync(path, { throwIfNoEntry: false });
  if (!existing) return;
  if (!(existing.mode & ANY_WRITE_PERMISSION)) {
    throw new InputError('cannot write it: the file is read-only', { file: path });
  }
  accessSync(path, constants.W_OK);
}
