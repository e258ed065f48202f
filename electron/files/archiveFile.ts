import {
  closeSync,
  existsSync,
  openSync,
  readSync,
  realpathSync,
  statSync,
  type Stats,
} from 'node:fs';
import { relative, sep } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { FSWatcher } from 'chokidar';
import { hasSignature } from '@shared/base/bytes';
import { InputError } from '@shared/base/errors';
import type { SaveOutcome } from '@shared/bridge/bridge';
import type { ArchiveContent } from '@shared/saving/content';
import type { Backups } from './backups';
import { onDisk } from './faults';
import { listFolder, readContent, readContentWith } from './read';
import { writeFileSafely } from './write';
import { writeFolderSafely } from './writeFolder';

/** Lets another program finish writing before we look. */
export const SETTLE_MS = 300;

interface Version {
  readonly state: string;
  readonly names: readonly string[];
}

/** An archive on the disk that is being worked on: it knows when somebody else has changed it. */
export class ArchiveFile {
  /** The state that we last read or wrote; undefined before either. */
  private known: string | undefined;
  private reported: string | undefined;
  /** A folder's files as we know them. Only these may be deleted by a save. */
  private knownNames: readonly string[] = [];
  /** What was last read, until the window says that it works on that. */
  private unadopted: Version | undefined;
  private isSaving = false;
  private watcher: Promise<FSWatcher> | undefined;
  private timer: NodeJS.Timeout | undefined;

  constructor(
    private readonly path: string,
    private readonly backups: Backups,
    private readonly onChanged: () => void,
  ) {}

  async readWith<Bytes>(
    readFile: (path: string) => Promise<Bytes>,
  ): Promise<ArchiveContent<Bytes>> {
    const state = fingerprint(this.path);
    const content = await readContentWith(this.path, readFile);
    this.unadopted = versionOf(state, content);
    return content;
  }

  /** A reading can fail half way or be of a damaged file, so it counts only from this call on. */
  adoptReading(): void {
    if (this.unadopted) this.remember(this.unadopted);
  }

  /** `mayReplaceIwad` is for a path that the user has just picked in a save dialog. */
  async save(
    content: ArchiveContent,
    { overwrite = false, mayReplaceIwad = false } = {},
  ): Promise<SaveOutcome> {
    const state = fingerprint(this.path);
    const isChanged = this.known !== undefined && state !== this.known && state !== GONE;
    if (isChanged && !overwrite) return 'changed-on-disk';
    this.isSaving = true;
    try {
      await onDisk('write', this.path, () => this.replace(content, mayReplaceIwad));
      this.remember(versionOf(fingerprint(this.path), content));
      await this.backups.rotate(this.path);
      return 'saved';
    } finally {
      this.isSaving = false;
    }
  }

  /** Whether writing to `path` would replace this archive, or one of its files if it is a folder. */
  holds(path: string): boolean {
    if (!existsSync(path) || !existsSync(this.path)) return false;
    const [own, other] = [this.path, path].map((each) => realpathSync.native(each));
    return other === own || other.startsWith(own + sep);
  }

  async close(): Promise<void> {
    clearTimeout(this.timer);
    await (await this.watcher)?.close();
  }

  private async replace(content: ArchiveContent, mayReplaceIwad: boolean): Promise<void> {
    const old = statSync(this.path, { throwIfNoEntry: false });
    if (old?.isFile()) {
      if (!mayReplaceIwad && isIwad(this.path)) {
        throw new InputError('an IWAD is never overwritten by Save; use Save As', {
          file: this.path,
        });
      }
      await this.backups.keepFile(this.path);
    } else if (old) {
      const before = await readContent(this.path);
      if ('files' in before) await this.backups.keepFolder(this.path, before.files);
    }
    if ('bytes' in content) return writeFileSafely(this.path, content.bytes);
    const kept = new Set(content.files.map((file) => file.name));
    const removed = this.knownNames.filter((name) => !kept.has(name));
    return writeFolderSafely(this.path, content.files, removed);
  }

  private remember({ state, names }: Version): void {
    this.unadopted = undefined;
    this.known = this.reported = state;
    this.knownNames = names;
    this.watcher ??= this.watch();
  }

  private async watch(): Promise<FSWatcher> {
    // Showing the file comes first. A change in the meantime is found when the watcher is ready.
    await sleep(SETTLE_MS);
    const { watch } = await import('chokidar');
    const ignored = (path: string): boolean =>
      relative(this.path, path)
        .split(sep)
        .some((part) => part.startsWith('.') && part !== '..');
    const lookSoon = (): void => {
      clearTimeout(this.timer);
      this.timer = setTimeout(() => this.look(), SETTLE_MS);
    };
    // A failed watch costs only the early warning: a save looks for itself.
    return watch(this.path, { ignoreInitial: true, ignored })
      .on('all', lookSoon)
      .on('ready', lookSoon)
      .on('error', lookSoon);
  }

  private look(): void {
    if (this.isSaving) return;
    const state = fingerprint(this.path);
    if (state === this.reported || state === GONE) return;
    this.reported = state;
    this.onChanged();
  }
}

const GONE = 'gone';

function versionOf(state: string, content: ArchiveContent<unknown>): Version {
  return { state, names: 'files' in content ? content.files.map((file) => file.name) : [] };
}

function fingerprint(path: string): string {
  const describe = (stats: Stats): string => `${stats.ino} ${stats.size} ${stats.mtimeMs}`;
  try {
    const stats = statSync(path);
    if (!stats.isDirectory()) return describe(stats);
    return listFolder(path)
      .map((file) => `${file.name} ${describe(file.stats)}`)
      .join('\n');
  } catch {
    return existsSync(path) ? 'unreadable' : GONE;
  }
}

function isIwad(path: string): boolean {
  const descriptor = openSync(path, 'r');
  try {
    const header = new Uint8Array(4);
    readSync(descriptor, header);
    return hasSignature(header, 'IWAD');
  } finally {
    closeSync(descriptor);
  }
}
