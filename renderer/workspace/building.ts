import { shallowReactive } from 'vue';
import type { Archive } from '@shared/archive/archive';
import { InputError, isCancellation, messageOf } from '@shared/base/errors';
import { remembered } from '@shared/base/remembered';
import type { BuildStats, BuiltMap } from '@shared/builders/build';
import {
  NODE_CHOICES,
  QUALITIES,
  REJECT_CHOICES,
  type BuildOptions,
} from '@shared/builders/options';
import { nodeFormatsFor } from '@shared/builders/records';
import type { BuildFault } from '@shared/builders/verify/faults';
import type { MapFormat } from '@shared/base/elements';
import type { MapEntry } from '@shared/formats/maps';
import type { PackedMap } from '@shared/map/packed';
import { mapsToBuild, withBuiltMaps } from '@shared/saving/building';
import { notify, reportError, withdraw, type Notice } from '../ui/notices';
import { withProgress, type TaskControl } from '../ui/tasks';
import { runJob } from './jobs';
import type { OpenArchive } from './openArchive';
import { useWorkspace } from './workspace';

export type Fault = Omit<BuildFault, 'kind'>;

/** What became of a map's latest build. */
export interface BuildReport {
  state: 'building' | 'verifying' | 'done' | 'failed' | 'cancelled';
  fraction: number;
  stats?: BuildStats;
  notices: readonly string[];
  /** Why it failed, or else what the verifier found. */
  faults: readonly Fault[];
  cancel(): void;
}

const reports = new WeakMap<OpenArchive, Map<string, BuildReport>>();

/** By the map's key; reactive. */
export function reportsOf(open: OpenArchive): Map<string, BuildReport> {
  return remembered(reports, open, () => shallowReactive(new Map()));
}

/** The options chosen for this file. A node format that a map cannot hold gives way to `auto`. */
export function buildOptionsOf(open: OpenArchive, format?: MapFormat): BuildOptions {
  const chosen = <T>(name: string, choices: readonly T[]): T | undefined =>
    choices.find((choice) => choice === open.option(name));
  return {
    nodes: chosen('nodes', format ? nodeChoicesFor(format) : NODE_CHOICES),
    reject: chosen('reject', REJECT_CHOICES),
    quality: chosen('quality', QUALITIES),
  };
}

export function nodeChoicesFor(format: MapFormat): (typeof NODE_CHOICES)[number][] {
  return ['auto', 'keep', ...nodeFormatsFor(format)];
}

/** Opens the map at the place of a fault, whose elements are numbered as in the saved map. */
export async function showFault(
  open: OpenArchive,
  key: string,
  { at, elements }: Fault,
): Promise<void> {
  const entry = open.maps.find((map) => map.key === key);
  if (!entry) return;
  const map = await useWorkspace().showMap(open, entry);
  const ids = new Map<string, number[]>();
  const idsOf = (kind: Fault['elements'][number]['kind']): number[] =>
    remembered(ids, kind, () => map.document.ids(kind));
  map.reveal(
    elements.map(({ kind, id }) => ({ kind, id: idsOf(kind)[id] })),
    at,
  );
}

function showAction(open: OpenArchive, key: string, fault: Fault): Notice['action'] {
  const hasPlace = fault.at !== undefined || fault.elements.length > 0;
  return hasPlace ? { label: 'Show', run: () => showFault(open, key, fault) } : undefined;
}

/** Starts a map's report afresh. Its signal fires when the user cancels that map. */
export function startReport(
  open: OpenArchive,
  key: string,
  state: BuildReport['state'],
): [BuildReport, AbortSignal] {
  const controller = new AbortController();
  const cancel = (): void => controller.abort();
  const report = shallowReactive<BuildReport>({
    state,
    fraction: 0,
    notices: [],
    faults: [],
    cancel,
  });
  withdraw(reportsOf(open).get(key));
  reportsOf(open).set(key, report);
  return [report, controller.signal];
}

function noteFailure(
  open: OpenArchive,
  entry: MapEntry,
  report: BuildReport,
  error: unknown,
): void {
  report.state = isCancellation(error) ? 'cancelled' : 'failed';
  if (isCancellation(error)) return;
  const known = error instanceof InputError ? error.within({ map: entry.name }) : undefined;
  const fault = {
    message: messageOf(known ?? error),
    at: known?.place.at,
    elements: known?.place.elements ?? [],
  };
  report.faults = [fault];
  reportError(known ?? error, { action: showAction(open, entry.key, fault), about: report });
}

/** Has the verifier read a map's built lumps back, and tells the user of the first fault. */
export async function verify(
  open: OpenArchive,
  entry: MapEntry,
  map: PackedMap,
  [report, signal]: [BuildReport, AbortSignal],
): Promise<void> {
  report.state = 'verifying';
  try {
    report.faults = await runJob('verify', map, { signal });
    report.state = 'done';
  } catch (error) {
    return noteFailure(open, entry, report, error);
  }
  const [first] = report.faults;
  if (first)
    notify(`${entry.name}: ${first.message}`, {
      tone: 'error',
      action: showAction(open, entry.key, first),
      about: report,
    });
}

async function buildOne(
  open: OpenArchive,
  entry: MapEntry,
  map: PackedMap,
  isHurried: boolean,
  task: TaskControl,
): Promise<BuiltMap | undefined> {
  const [report, own] = startReport(open, entry.key, 'building');
  const options = { ...buildOptionsOf(open, entry.format), isHurried };
  try {
    const built = await runJob(
      'build',
      { map, options },
      {
        signal: AbortSignal.any([own, task.signal]),
        onProgress: (fraction) => task.onProgress((report.fraction = fraction)),
      },
    );
    Object.assign(report, { stats: built.stats, notices: built.notices });
    for (const notice of built.notices) notify(`${entry.name}: ${notice}`, { tone: 'warning' });
    // A save does not wait for the verdict.
    void verify(open, entry, { ...map, lumps: built.lumps }, [report, own]);
    return built;
  } catch (error) {
    noteFailure(open, entry, report, error);
    if (isHurried && isCancellation(error))
      notify(`${entry.name} has no nodes now.`, { tone: 'warning' });
    return undefined;
  } finally {
    task.onProgress(1);
  }
}

/**
 * Builds maps in the workers, and gives the archive as it was with those maps built. A map whose
 * build fails or is cancelled is left as it is, and the user is told. Store the maps first.
 */
export async function buildMaps(
  open: OpenArchive,
  entries: readonly MapEntry[],
  isHurried = false,
): Promise<Archive> {
  const { archive } = open.document;
  if (entries.length === 0) return archive;
  const fractions = new Map<MapEntry, number>();
  const built = await withProgress('Building nodes', ({ signal, onProgress }) =>
    withBuiltMaps(archive, entries, open.gameOf, (map, entry) => {
      const advance = (fraction: number): void => {
        fractions.set(entry, fraction);
        onProgress([...fractions.values()].reduce((sum, each) => sum + each) / entries.length);
      };
      return buildOne(open, entry, map, isHurried, { signal, onProgress: advance });
    }),
  );
  open.document.takeBuilt(archive, built);
  return built;
}

/** The archive as it would be saved: edits stored, and nodes built for the maps that need them. */
export function readyToPlay(open: OpenArchive): Promise<Archive> {
  open.document.storeMaps();
  return buildMaps(open, mapsToBuild(open.document, open.gameOf), true);
}
