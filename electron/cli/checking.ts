import { availableParallelism } from 'node:os';
import { setImmediate as letMessagesIn } from 'node:timers/promises';
import { Resources } from '@shared/assets/resources';
import { located } from '@shared/base/errors';
import { remembered } from '@shared/base/remembered';
import { prepareCheck, unreadable, type Subject } from '@shared/checks/report/archiveReport';
import {
  reportOn,
  type CheckRequest,
  type MapReport,
  type ReportOptions,
} from '@shared/checks/report/mapReport';
import type { MapEntry } from '@shared/formats/maps';
import type { Game } from '@shared/games/game';
import { hasIwad } from '@shared/games/rules/iwads';
import type { MapDocument } from '@shared/map/document';
import { forSending } from '@shared/map/packed';
import { WorkerPool } from '../workers/pool';
import type { Input } from './input';
import { showProgress } from './output';
import { tuneForShortRun } from './shortRun';

/** Of map lumps. This much is checked in the time that a worker takes to start and warm up. */
const BYTES_PER_WORKER = 3_000_000;
/** Counting views takes this many times as long as all the other rules. */
const LIMITS_FACTOR = 6;
/** This thread reads every map, and cannot keep more workers than this busy. */
const MOST_THREADS = 6;

type Perform = (request: CheckRequest, map: MapDocument) => MapReport | Promise<MapReport>;

function subjectOf(input: Input): Subject {
  const resources = new Map<Game, Promise<Resources>>();
  return {
    archive: input.archive,
    isIwadChosen: hasIwad([...input.givenResources, input.archive]),
    gameOf: input.gameOf,
    resourcesFor: (game) =>
      remembered(resources, game, async () => new Resources(await input.stackFor(game), game)),
  };
}

function threadsFor(entries: readonly MapEntry[], { limits }: ReportOptions): number {
  const bytes = entries.flatMap(({ lumps }) => lumps).reduce((sum, lump) => sum + lump.size, 0);
  const workers = Math.floor((bytes * (limits ? LIMITS_FACTOR : 1)) / BYTES_PER_WORKER);
  // In a short check, each thread keeps a second core busy with compiling its code.
  const cores = limits ? availableParallelism() : Math.ceil(availableParallelism() / 2);
  return Math.min(cores, MOST_THREADS, 1 + workers);
}

/** This thread checks maps too, and `threads` counts it. Reports are in the order of the entries. */
export async function checkMaps(
  input: Input,
  entries: readonly MapEntry[],
  options: ReportOptions,
  threads = threadsFor(entries, options),
): Promise<MapReport[]> {
  if (!options.limits) tuneForShortRun();
  const subject = subjectOf(input);
  const pool = new WorkerPool(threads - 1);
  const waiting = [...entries.entries()];
  const reports: MapReport[] = [];
  let done = 0;

  async function work(perform: Perform): Promise<void> {
    for (let next = waiting.shift(); next; next = waiting.shift()) {
      const [index, entry] = next;
      try {
        reports[index] = await perform(...(await prepareCheck(subject, entry, options)));
      } catch (error) {
        reports[index] = unreadable(located(error, { file: input.archive.name }), entry.name);
      }
      showProgress('Checking', ++done / entries.length);
      await letMessagesIn();
    }
  }

  const inWorker: Perform = (request) => {
    const map = forSending(request.map);
    return pool.run('check', { ...request, map, stored: map });
  };
  // Each worker has a second map in the queue, so that it seldom waits for this thread.
  const feeders = Array.from({ length: 2 * (threads - 1) }, () => inWorker);
  try {
    await Promise.all([reportOn, ...feeders].map(work));
    return reports;
  } finally {
    pool.close();
  }
}
