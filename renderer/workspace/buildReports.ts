/** What became of each map's latest build, and showing its faults on the map. */
import { shallowReactive } from 'vue';
import { InputError, isCancellation, messageOf } from '@shared/base/errors';
import { remembered } from '@shared/base/remembered';
import type { BuildStats } from '@shared/builders/build';
import type { BuildFault } from '@shared/builders/verify/faults';
import type { MapEntry } from '@shared/formats/maps';
import type { PackedMap } from '@shared/map/packed';
import { notify, reportError, withdraw, type Notice } from '../ui/notices';
import { runJob } from './jobs';
import type { OpenArchive } from './openArchive';
import { useWorkspace } from './workspace';

export type Fault = Omit<BuildFault, 'kind'>;

export interface BuildReport {
  state: 'building' | 'verifying' | 'done' | 'failed' | 'cancelled';
  fraction: number;
  stats?: BuildStats;
  notices: readonly string[];
  /** Why it failed, or else what the verifier found. */
  faults: readonly Fault[];
  cancel(): void;
  /** Whether the map has been edited since. Reactive. */
  isOutdated(): boolean;
}

const reports = new WeakMap<OpenArchive, Map<string, BuildReport>>();

/** By the map's key; reactive. */
export function reportsOf(open: OpenArchive): Map<string, BuildReport> {
  return remembered(reports, open, () => shallowReactive(new Map()));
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
    remembered(ids, kind, () => open.document.openMaps.get(key)?.storedIds(kind) ?? []);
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
  const lastEdit = (): unknown => open.document.openMaps.get(key)?.document.history.nextUndo;
  const lastBuilt = lastEdit();
  const report = shallowReactive<BuildReport>({
    state,
    fraction: 0,
    notices: [],
    faults: [],
    cancel,
    isOutdated() {
      void open.revision.value;
      return lastEdit() !== lastBuilt;
    },
  });
  withdraw(reportsOf(open).get(key));
  reportsOf(open).set(key, report);
  return [report, controller.signal];
}

export function noteFailure(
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
