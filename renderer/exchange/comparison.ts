import { effectScope, markRaw, shallowRef, watch, watchEffect } from 'vue';
import { bytesOf, type Archive } from '@shared/archive/archive';
import { newArchive, writeArchive } from '@shared/archive/container';
import type { NamedBytes } from '@shared/base/bytes';
import { unlessFaulty } from '@shared/base/errors';
import type { JobControl } from '@shared/bridge/jobs';
import type { Change, ElementChange } from '@shared/exchange/compare/changes';
import { writeMap } from '@shared/formats/codec';
import { addMap, findMaps } from '@shared/formats/maps';
import { addOverlay } from '../map2d/overlay';
import { reportError } from '../ui/notices';
import { runJob } from '../workspace/jobs';
import type { OpenArchive } from '../workspace/openArchive';
import type { OpenMap } from '../workspace/openMap';
import { useWorkspace } from '../workspace/workspace';
import { comparisons } from './comparisons';
import { paintChanges } from './paintChanges';

/** Edits are compared again once they have paused for this long. */
const SETTLE_MS = 400;

function fileOf(archive: Archive): NamedBytes {
  return { name: archive.name, data: writeArchive(archive) };
}

function loneMap(name: string, lumps: readonly NamedBytes[]): NamedBytes {
  return fileOf(addMap(newArchive(name, 'pwad'), name, lumps));
}

export function isElementChange(change: Change): change is ElementChange {
  return change.kind !== 'lump' && change.kind !== 'map';
}

/** An open archive against another version of it. It follows the edits that are made meanwhile. */
export class Comparison {
  readonly changes = shallowRef<readonly Change[]>([]);
  private readonly scope = effectScope(true);
  private lumpsChanged = false;

  constructor(
    readonly open: OpenArchive,
    private readonly other: Archive,
    /** Names the other version, as in "the saved file". */
    readonly title: string,
  ) {
    markRaw(this);
  }

  async start(control: JobControl): Promise<void> {
    await this.compareAll(control);
    comparisons.get(this.open)?.stop();
    comparisons.set(this.open, this);
    this.scope.run(() => {
      watchEffect(() => useWorkspace().archives.includes(this.open) || this.stop());
      watchEffect((onCleanup) => {
        for (const map of this.open.openMaps.values()) onCleanup(this.colour(map));
      });
      watch(
        [this.open.revision, () => this.open.archive],
        ([, archive], [, earlier], onCleanup) => {
          this.lumpsChanged ||= archive !== earlier;
          const controller = new AbortController();
          const timer = setTimeout(() => this.catchUp(controller).catch(reportError), SETTLE_MS);
          onCleanup(() => {
            clearTimeout(timer);
            controller.abort();
          });
        },
      );
    });
  }

  stop(): void {
    this.scope.stop();
    comparisons.delete(this.open);
  }

  private async compareAll(control: JobControl): Promise<void> {
    const sides = { before: fileOf(this.other), after: fileOf(this.open.withEdits()) };
    this.changes.value = await runJob('compare', sides, control);
    this.lumpsChanged = false;
  }

  /** While only a map is being edited, only that map is sent to be compared. */
  private async catchUp({ signal }: AbortController): Promise<void> {
    if ([...this.open.openMaps.values()].some((map) => map.document.isEditing)) return;
    if (this.lumpsChanged) return this.compareAll({ signal });
    const map = useWorkspace().activeMap;
    if (map?.archive !== this.open) return;
    const { name } = map.document;
    const earlier = findMaps(this.other).find((entry) => entry.name === name);
    // A map that its format cannot hold just now keeps its last comparison; saving says why.
    const lumps = unlessFaulty(() => writeMap(map.document));
    if (!earlier || !lumps) return;
    const before = loneMap(name, bytesOf(earlier.lumps));
    const fresh = await runJob('compare', { before, after: loneMap(name, lumps) }, { signal });
    this.changes.value = [...this.changes.value.filter((change) => change.map !== name), ...fresh];
  }

  private colour({ document }: OpenMap): () => void {
    const own = this.changes.value
      .filter(isElementChange)
      .filter(({ map }) => map === document.name);
    // A change names an element by its saved number, which is its rank among the ids.
    const sectorIds = document.ids('sector');
    return addOverlay(document, {
      paint: (painter) => paintChanges(painter, document, own, sectorIds),
    });
  }
}
