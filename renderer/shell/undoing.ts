import { watchSyncEffect } from 'vue';
import { momentOf, type History, type Step } from '@shared/base/history';
import { remembered } from '@shared/base/remembered';
import { findMaps } from '@shared/formats/maps';
import { mapsRevertedBy } from '@shared/saving/laterEdits';
import { activePane } from '../commands/command';
import { ask } from '../ui/questions';
import type { OpenArchive } from '../workspace/openArchive';
import { useWorkspace, type Tab } from '../workspace/workspace';

/** Redo, or Undo. */
type Direction = 1 | -1;

interface Undoable {
  readonly history: Pick<History<Step>, 'position' | 'nextUndo' | 'nextRedo'>;
  travelTo(position: number): void;
}

/** The tab that was in front when a change to lumps was made, such as an import. */
const tabsOfSteps = new WeakMap<Step, Tab | undefined>();

export function followLumpSteps(): void {
  const workspace = useWorkspace();
  watchSyncEffect(() => {
    for (const { document, revision } of workspace.archives) {
      void revision.value;
      const step = document.history.nextUndo;
      if (!step) continue;
      // A new map is worked on in its own tab, and must not be lost from another's.
      remembered(tabsOfSteps, step, () =>
        findMaps(step.after).length > findMaps(step.before).length
          ? undefined
          : workspace.activeTab,
      );
    }
  });
}

function stepOf(target: Undoable | undefined, by: Direction): Step | undefined {
  return by < 0 ? target?.history.nextUndo : target?.history.nextRedo;
}

/**
 * With a map in front, its own steps and the changes to lumps that were made from there are taken
 * in their order. In the lump browser, or with no map, only the archive's are.
 */
function targetFor(by: Direction): Undoable | undefined {
  const { activeMap: map, activeArchive: archive, activeTab } = useWorkspace();
  void [map?.revision.value, archive?.revision.value];
  const isOnLumps = activePane.value === 'lumps' && archive?.document.history.all.length;
  if (!map || isOnLumps) return archive?.document;
  if (map.document.isEditing) return undefined;
  const ofLumps = stepOf(archive?.document, by);
  const isNext =
    ofLumps &&
    tabsOfSteps.get(ofLumps) === activeTab &&
    momentOf(ofLumps) > momentOf(stepOf(map.document, by));
  return isNext ? archive?.document : map.document;
}

/** What Undo or Redo would take. Reactive. */
export function nextStep(by: Direction): Step | undefined {
  return stepOf(targetFor(by), by);
}

async function mayRevertMaps(open: OpenArchive, by: Direction): Promise<boolean> {
  const names = mapsRevertedBy(open.document, by, open.gameOf).map(({ name }) => name);
  if (names.length === 0) return true;
  const [verb, opposite] = by < 0 ? ['Undo', 'Redo'] : ['Redo', 'Undo'];
  const choice = await ask({
    title: `${verb} "${stepOf(open.document, by)?.label}"?`,
    message:
      `That also drops what you have done to ${names.join(', ')} since. ` +
      `${opposite} brings it back, until you next change a lump.`,
    choices: [verb],
  });
  return choice !== undefined;
}

export async function stepHistory(by: Direction): Promise<void> {
  const { activeArchive: open, activeMap } = useWorkspace();
  // Finishing the stroke would then throw away the way back.
  if (activeMap?.isStrokeInTheWay()) return;
  const target = targetFor(by);
  if (open && target === open.document && !(await mayRevertMaps(open, by))) return;
  target?.travelTo(target.history.position + by);
}
