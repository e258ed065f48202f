import { computed, shallowRef, watch, watchEffect } from 'vue';
import { isCancellation, messageOf } from '@shared/base/errors';
import { identityOf, type Finding } from '@shared/checks/finding';
import { isMarked } from '@shared/checks/report/listing';
import type { MapReport } from '@shared/checks/report/mapReport';
import { isButtonHeld } from '../ui/events';
import { perMap, type OpenMap } from '../workspace/openMap';
import { ignoredIn } from './ignoring';
import { marksViews, optionalRules, PANEL_ID, shownSeverities, showsRoute } from './settings';

const PAUSE_MS = 400;
/** A large map keeps a core busy for seconds, so it is checked less eagerly. */
const PAUSE_MS_PER_LINEDEF = 0.025;
const IDLE_PATIENCE_MS = 2000;

/** What a check came to, and the state of things that it is about. */
interface Outcome {
  readonly basis: object;
  readonly report?: MapReport;
  readonly failure?: string;
}

/** Keeps one map's findings up to date. */
class Checker {
  /** A new object whenever anything changes that a check depends on. */
  private readonly basis = computed((before?: unknown[]) => {
    const { revision, resources, archive } = this.map;
    const inputs = [revision.value, resources.value, archive.archive];
    const now = [...inputs, optionalRules.value.join(), showsRoute.value];
    return before?.every((input, index) => input === now[index]) ? before : now;
  });
  private readonly outcome = shallowRef<Outcome>();
  private readonly closing = new AbortController();
  private changedAtMs = 0;
  private running: Promise<void> | undefined;

  /** The latest, which may be some edits behind. */
  readonly report = computed(() => this.outcome.value?.report);
  readonly failure = computed(() => this.outcome.value?.failure);
  readonly isCurrent = computed(() => this.outcome.value?.basis === this.basis.value);

  readonly findings = computed(() => {
    const identities = new Set(ignoredIn(this.map.archive));
    const parted = { heeded: [] as Finding[], ignored: [] as Finding[] };
    for (const finding of this.report.value?.findings ?? []) {
      const isIgnored = identities.size > 0 && identities.has(identityOf(finding));
      parted[isIgnored ? 'ignored' : 'heeded'].push(finding);
    }
    return parted;
  });

  constructor(private readonly map: OpenMap) {
    map.closed.add(() => this.closing.abort());
  }

  /** Checks after each pause and marks the views, until the result is called. */
  follow(): () => void {
    const stops = [
      watch(this.basis, () => (this.changedAtMs = performance.now())),
      watch(
        this.isCurrent,
        (isCurrent, _, onCleanup) => isCurrent || onCleanup(this.checkInPauses()),
        { immediate: true },
      ),
      watchEffect(() => this.mark()),
    ];
    return () => stops.forEach((stop) => stop());
  }

  /** Ends when the findings are of the map as it is, or when an edit has been begun. */
  async catchUp(): Promise<void> {
    while (!this.isCurrent.value && !this.map.document.isEditing && !this.closing.signal.aborted) {
      await this.check();
    }
  }

  /** One wait serves a whole run of edits, each of which only puts its end off. */
  private checkInPauses(): () => void {
    const { document } = this.map;
    let isWanted = true;
    const pauseMs = (): number => PAUSE_MS + document.count('linedef') * PAUSE_MS_PER_LINEDEF;
    const wait = async (): Promise<void> => {
      for (let leftMs = pauseMs(); isWanted;) {
        await pause(leftMs);
        leftMs = this.changedAtMs + pauseMs() - performance.now();
        if (leftMs > 0) continue;
        if (isWanted && !(document.isEditing || isButtonHeld() || this.running)) await this.check();
        leftMs = pauseMs();
      }
    };
    void wait();
    return () => (isWanted = false);
  }

  /** One job at a time. An outdated one is left to finish, as stopping it would cost its worker. */
  private check(): Promise<void> {
    return (this.running ??= this.runCheck().finally(() => (this.running = undefined)));
  }

  private async runCheck(): Promise<void> {
    let basis = this.basis.value;
    let outcome: Omit<Outcome, 'basis'>;
    try {
      const { checkInWorker, prepareRequest } = await import('./request');
      await prepareRequest(this.map);
      if (this.map.document.isEditing) return;
      basis = this.basis.value;
      outcome = { report: await checkInWorker(this.map, this.closing.signal) };
    } catch (error) {
      outcome = isCancellation(error) ? {} : { failure: messageOf(error) };
    }
    if (basis === this.basis.value) this.outcome.value = { basis, ...outcome };
  }

  private mark(): void {
    const markers = this.findings.value.heeded
      .filter(isMarked)
      .filter(({ severity }) => shownSeverities.value.includes(severity));
    if (marksViews.value && markers.length > 0) this.map.markers.set(PANEL_ID, markers);
    else this.map.markers.delete(PANEL_ID);
  }
}

export const checkerOf = perMap((map) => new Checker(map));

/** Waits for a frame too, so that a map is always drawn before it is checked. */
async function pause(ms: number): Promise<void> {
  await new Promise((resolve) => setTimeout(resolve, ms));
  await new Promise(requestAnimationFrame);
  await new Promise((resolve) => requestIdleCallback(resolve, { timeout: IDLE_PATIENCE_MS }));
}
