import { join } from 'node:path';
import type { BrowserWindow } from 'electron';
import { EVENT_CHANNEL, type Events } from '@shared/bridge/bridge';
import { Parcels } from '@shared/bridge/parcels';
import type { ArchiveFile } from '../files/archiveFile';
import { Backups } from '../files/backups';
import { Journals } from '../files/journals';
import { Offers } from '../files/offers';
import type { Settings } from '../files/settings';
import { WorkerPool } from '../workers/pool';
import { Handles } from './handles';

/** What the main process holds for its window. */
export class Services {
  readonly handles = new Handles();
  readonly parcels = new Parcels();
  readonly offers = new Offers();
  readonly pool = new WorkerPool();
  readonly backups: Backups;
  readonly journals: Journals;
  /** By handle. */
  readonly archives = new Map<number, ArchiveFile>();
  readonly runningJobs = new Map<number, AbortController>();
  /** Paths to open, held until the page has started; undefined once it has. */
  private waitingPaths: string[] | undefined = [];
  hasUnsavedWork = false;

  constructor(
    readonly window: BrowserWindow,
    readonly settings: Settings,
    dataFolder: string,
  ) {
    this.backups = new Backups(join(dataFolder, 'backups'));
    this.journals = new Journals(join(dataFolder, 'recovery'));
  }

  send<N extends keyof Events>(name: N, payload: Events[N]): void {
    if (!this.window.isDestroyed()) this.window.webContents.send(EVENT_CHANNEL, { name, payload });
  }

  open(paths: readonly string[]): void {
    if (this.waitingPaths) this.waitingPaths.push(...paths);
    else
      this.send(
        'openFiles',
        paths.map((path) => this.handles.grant(path, 'edit')),
      );
  }

  /** Called when a page starts. Returns the paths that were waiting for it. */
  pageStarted(): string[] {
    const paths = this.waitingPaths ?? [];
    this.waitingPaths = undefined;
    return paths;
  }

  /** Lets go of all that a crashed page held, but for its journals. */
  pageGone(): void {
    for (const job of this.runningJobs.values()) job.abort();
    for (const archive of this.archives.values()) void archive.close();
    this.archives.clear();
    this.parcels.clear();
    this.offers.clear();
    this.hasUnsavedWork = false;
    this.waitingPaths ??= [];
  }
}
