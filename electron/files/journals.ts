import { existsSync, readdirSync } from 'node:fs';
import * as fs from 'node:fs/promises';
import { join } from 'node:path';
import * as z from 'zod';
import { InputError, messageOf } from '@shared/base/errors';
import { blobsOf, type Blob, type Journal } from '@shared/saving/journalFormat';
import { onDisk } from './faults';
import { readFileWithinLimit } from './read';
import { JOURNAL } from './schemas';
import { readVersioned, setAside, versionedJson } from './store';
import { writeFileSafely } from './write';

export const JOURNAL_ID = /^[0-9a-f-]{36}$/;
const MANIFEST = 'journal.json';
const FORMAT = {
  version: 1,
  schema: z.object({ path: z.string().optional(), writtenAt: z.number(), journal: JOURNAL }),
};

export interface Leftover {
  readonly id: string;
  readonly name: string;
  readonly path?: string;
  readonly writtenAt: number;
}

/**
 * Unsaved work, one folder an archive. Blobs are written once and before the manifest that names
 * them, and the manifest is replaced atomically, so a crash always leaves a whole journal.
 */
export class Journals {
  /** Writes and drops happen in the order in which they were asked for. */
  private last: Promise<unknown> = Promise.resolve();

  constructor(private readonly root: string) {}

  write(
    id: string,
    path: string | undefined,
    journal: Journal,
    blobs: readonly Blob[],
  ): Promise<void> {
    const folder = join(this.root, id);
    return this.inTurn(folder, async () => {
      await fs.mkdir(folder, { recursive: true });
      for (const blob of blobs) await writeFileSafely(join(folder, String(blob.id)), blob.data);
      const manifest = versionedJson(FORMAT, { path, writtenAt: Date.now(), journal });
      await writeFileSafely(join(folder, MANIFEST), manifest);
      const needed = new Set([MANIFEST, ...blobsOf(journal).map(String)]);
      for (const name of await fs.readdir(folder)) {
        if (!needed.has(name)) await fs.rm(join(folder, name));
      }
    });
  }

  drop(id: string): Promise<void> {
    const folder = join(this.root, id);
    return this.inTurn(folder, async () => {
      await fs.rm(join(folder, MANIFEST), { force: true });
      await fs.rm(folder, { recursive: true, force: true });
    });
  }

  async read(id: string): Promise<{ journal: Journal; blobs: Blob[] }> {
    const folder = join(this.root, id);
    try {
      const { journal } = readVersioned(join(folder, MANIFEST), FORMAT);
      const blobs: Blob[] = [];
      for (const blobId of blobsOf(journal)) {
        blobs.push({ id: blobId, data: await readFileWithinLimit(join(folder, String(blobId))) });
      }
      return { journal, blobs };
    } catch (error) {
      throw new InputError(setAside(folder, messageOf(error)));
    }
  }

  /** The journals that no window dropped, with a notice for each that had to be set aside. */
  async leftovers(): Promise<{ found: Leftover[]; notices: string[] }> {
    await this.last;
    const found: Leftover[] = [];
    const notices: string[] = [];
    for (const id of existsSync(this.root) ? readdirSync(this.root) : []) {
      const manifest = join(this.root, id, MANIFEST);
      if (!JOURNAL_ID.test(id) || !existsSync(manifest)) continue;
      try {
        const { path, writtenAt, journal } = readVersioned(manifest, FORMAT);
        found.push({ id, name: journal.name, path, writtenAt });
      } catch (error) {
        notices.push(`The recovery journal ${setAside(join(this.root, id), error)}`);
      }
    }
    return { found, notices };
  }

  private inTurn(folder: string, work: () => Promise<void>): Promise<void> {
    const turn = this.last.then(() => onDisk('write', folder, work));
    this.last = turn.catch(() => undefined);
    return turn;
  }
}
