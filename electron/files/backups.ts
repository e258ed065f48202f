import { constants, existsSync } from 'node:fs';
import * as fs from 'node:fs/promises';
import { basename, join } from 'node:path';
import { newLump } from '@shared/archive/archive';
import { sameBytes, type NamedBytes } from '@shared/base/bytes';
import { onDisk } from './faults';
import { writeFileSafely } from './write';

const BACKUPS_KEPT = 10;
const BACKUP_NAME = /^(\d+)-/;

export interface BackupFile {
  readonly path: string;
  readonly savedAt: number;
  readonly size: number;
}

async function sameContents(one: string, other: string): Promise<boolean> {
  if ((await fs.stat(one)).size !== (await fs.stat(other)).size) return false;
  return sameBytes(await fs.readFile(one), await fs.readFile(other));
}

/** Copies of each archive as it was before its last few saves, kept apart from the user's files. */
export class Backups {
  constructor(private readonly root: string) {}

  /** Newest first. */
  async list(path: string): Promise<BackupFile[]> {
    const folder = this.folderFor(path);
    const names = existsSync(folder) ? await fs.readdir(folder) : [];
    const backups: BackupFile[] = [];
    for (const name of names) {
      const savedAt = Number(BACKUP_NAME.exec(name)?.[1]);
      if (!savedAt) continue;
      const { size } = await fs.stat(join(folder, name));
      backups.push({ path: join(folder, name), savedAt, size });
    }
    return backups.sort((a, b) => b.savedAt - a.savedAt);
  }

  keepFile(path: string): Promise<void> {
    return this.keep(path, basename(path), (to) =>
      fs.copyFile(path, to, constants.COPYFILE_FICLONE),
    );
  }

  /** A folder's files are kept as one PK3. */
  async keepFolder(path: string, files: readonly NamedBytes[]): Promise<void> {
    const { newArchive, writeArchive } = await import('@shared/archive/container');
    const lumps = files.map(({ name, data }) => newLump(name, data));
    const zip = writeArchive(newArchive(basename(path), 'zip', lumps));
    return this.keep(path, `${basename(path)}.pk3`, (to) => writeFileSafely(to, zip));
  }

  async rotate(path: string): Promise<void> {
    for (const old of (await this.list(path)).slice(BACKUPS_KEPT)) await fs.rm(old.path);
  }

  private keep(path: string, name: string, copy: (to: string) => Promise<void>): Promise<void> {
    const folder = this.folderFor(path);
    return onDisk('write', folder, async () => {
      await fs.mkdir(folder, { recursive: true });
      const [newest] = await this.list(path);
      const savedAt = Math.max(Date.now(), (newest?.savedAt ?? 0) + 1);
      // Under another name until it is whole, so that a crash leaves no half backup on the list.
      const partial = join(folder, 'partial');
      await fs.rm(partial, { force: true });
      await copy(partial);
      // Saves that fail or change nothing would otherwise push every older version out.
      if (newest && (await sameContents(newest.path, partial))) await fs.rm(partial);
      else await fs.rename(partial, join(folder, `${savedAt}-${name}`));
    });
  }

  private folderFor(path: string): string {
    // Not imported, since loading it would hold up every launch.
    const { createHash } = process.getBuiltinModule('node:crypto');
    const digest = createHash('sha256').update(path).digest('hex').slice(0, 12);
    return join(this.root, `${basename(path).slice(0, 64)}-${digest}`);
  }
}
