import { existsSync } from 'node:fs';
import * as fs from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { sameBytes, type NamedBytes } from '@shared/base/bytes';
import { InputError } from '@shared/base/errors';
import { codeOf, onDisk } from './faults';
import { pathWithin } from './within';
import { expectWritable, writeFileSafely } from './write';

const FILES_AT_ONCE = 64;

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
      await removing(doomed, stage, async () => {
        for (const { name, data } of files) {
          const [from, to] = [pathWithin(staged, name), pathWithin(folder, name)];
          if (!existsSync(from) && !existsSync(to)) await stageFile(from, data);
          if (existsSync(from)) await install(from, to);
        }
      });
    } finally {
      await fs.rm(stage, { recursive: true, force: true });
    }
  });
}

/** Files are only moved into `bin`, and come back if `work` fails, as their contents may be its. */
async function removing(paths: string[], bin: string, work: () => Promise<void>): Promise<void> {
  const binned = new Map<string, string>();
  try {
    for (const [index, path] of paths.entries()) {
      if (!existsSync(path)) continue;
      await move(path, join(bin, `${index}`));
      binned.set(path, join(bin, `${index}`));
    }
    await work();
  } catch (error) {
    for (const [path, aside] of binned) if (!existsSync(path)) await move(aside, path);
    throw error;
  }
}

/** A linked subfolder may lie on another disk. */
async function move(from: string, to: string): Promise<void> {
  try {
    await fs.rename(from, to);
  } catch (error) {
    if (codeOf(error) !== 'EXDEV') throw error;
    await writeFileSafely(to, await fs.readFile(from));
    await fs.rm(from);
  }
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
  await move(from, to);
}
