import type { History, Step } from '@shared/base/history';
import { activePane } from '../commands/command';
import { useWorkspace } from '../workspace/workspace';

export interface Undoable {
  readonly history: Pick<History<Step>, 'all' | 'position' | 'nextUndo' | 'nextRedo'>;
  travelTo(position: number): void;
}

/** What Undo acts on: the map in front, unless the user is at work on the lumps. Reactive. */
export function undoTarget(): Undoable | undefined {
  const { activeMap: map, activeArchive: archive } = useWorkspace();
  void [map?.revision.value, archive?.revision.value];
  const isOnLumps = activePane.value === 'lumps' && archive?.document.history.all.length;
  if (!map || isOnLumps) return archive?.document;
  return map.document.isEditing ? undefined : map.document;
}

export function stepHistory(by: 1 | -1): void {
  const target = undoTarget();
  target?.travelTo(target.history.position + by);
}
