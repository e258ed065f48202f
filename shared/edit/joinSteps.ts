import { KINDS } from '../base/elements';
import type { MapDocument } from '../map/document';

/** Makes the last two undo steps one, under the later one's name, if they changed only elements. */
export function joinLastSteps(map: MapDocument): void {
  const { all, position } = map.history;
  if (position < 2) return;
  const steps = all.slice(position - 2, position);
  if (steps.some(({ diff }) => diff.globals)) return;
  map.travelTo(position - 2);
  map.edit(steps[1].label, (edit) => {
    for (const { diff } of steps) {
      for (const kind of KINDS) {
        for (const [id, { after }] of diff[kind]) edit.restore(kind, id, after);
      }
    }
  });
}
