import { boxAround, boxOfPoints, cornersOf } from '@shared/map/boxes';
import type { Editor } from '../editor';
import { pickAlong, pickWithin } from '../picking';
import type { Gesture, Pointer } from './tool';

function combined(old: readonly number[], boxed: readonly number[], keys: Pointer): number[] {
  if (!keys.ctrl) return keys.shift ? [...old, ...boxed] : [...boxed];
  const inside = new Set(boxed);
  return old.filter((id) => inside.has(id) === keys.shift);
}

export function boxGesture(editor: Editor, start: Pointer): Gesture {
  const { map, selection, mode } = editor;
  let box = boxAround(start.at);
  return {
    hints: [
      ['Shift', 'add'],
      ['Ctrl', 'subtract'],
      ['Ctrl+Shift', 'intersect'],
    ],
    move: ({ at }) => (box = boxOfPoints([start.at, at]) ?? box),
    end(pointer) {
      const boxed = pickWithin(map, mode, box, (thing) => editor.isShown(thing));
      selection.set(mode, combined(selection.ids(mode), boxed, pointer));
    },
    paint(painter) {
      painter.fill([cornersOf(box)], { colour: 'map-selected', alpha: 0.1 });
      painter.outline(cornersOf(box), { colour: 'map-selected', dashed: true });
    },
  };
}

/** Selects all that the pointer passes over, in that order, which is what a gradient follows. */
export function paintGesture(editor: Editor, start: Pointer): Gesture {
  const { selection, mode } = editor;
  const before = selection.snapshot();
  editor.dropPassingSelection();
  let last = start.at;
  return {
    hints: [['Ctrl', 'deselect']],
    move({ at, ctrl }) {
      const swept = pickAlong((point) => editor.pickAt(point), last, at, editor.reach / 4);
      last = at;
      const changed = swept.filter((id) => selection.has(mode, id) === ctrl);
      if (changed.length === 0) return;
      if (ctrl) selection.remove(mode, changed);
      else selection.add(mode, changed);
    },
    cancel: () => selection.setElements(before),
  };
}
