import { NONE, type Point } from '@shared/base/elements';
import type { Editor } from '../editor';
import { insertAt } from './insert';
import { moveGesture } from './moveGesture';
import { boxGesture, paintGesture } from './selectGestures';
import type { Button, Gesture, Hints, Pointer, Tool } from './tool';

const ON_EMPTY_SPACE = {
  vertex: 'draw, or split a line',
  linedef: 'draw',
  sector: 'draw',
  thing: 'add a thing',
};

/** Doom Builder's habits: the left button selects, and the right one edits and moves. */
export class SelectTool implements Tool {
  readonly title = 'Select';

  constructor(private readonly editor: Editor) {}

  hints(): Hints {
    const { mode, hovered } = this.editor;
    if (hovered === NONE) {
      return [
        ['Drag', 'box select'],
        ['Right click', ON_EMPTY_SPACE[mode]],
        ['Space', 'pan'],
      ];
    }
    const isSelected = this.editor.selection.has(mode, hovered);
    const hints: Hints = [
      ['Click', isSelected ? 'deselect' : 'select'],
      ['Right click', 'properties'],
      [isSelected ? 'Drag' : 'Right drag', 'move'],
    ];
    if (mode === 'thing') return [...hints, ['Ctrl+Shift+Wheel', 'turn']];
    if (mode !== 'sector') return hints;
    return [
      ...hints,
      ['Ctrl+Alt+Wheel', 'floor'],
      ['Shift+Wheel', 'ceiling'],
      ['Ctrl+Wheel', 'light'],
    ];
  }

  hover(pointer: Pointer | undefined): void {
    this.editor.hovered = pointer ? this.editor.pickAt(pointer.at) : NONE;
  }

  click(pointer: Pointer, button: Button): void {
    const { editor } = this;
    const id = editor.pickAt(pointer.at);
    if (button === 'right') {
      if (id === NONE) void insertAt(editor, pointer);
      else editor.inspect(id);
    } else if (id !== NONE) {
      editor.dropPassingSelection();
      editor.selection.toggle(editor.mode, id);
    } else if (button === 'left' && !pointer.shift && !pointer.ctrl) {
      editor.selection.clear();
    }
  }

  doubleClick(pointer: Pointer): void {
    const id = this.editor.pickAt(pointer.at);
    if (id !== NONE) this.editor.inspect(id);
  }

  drag(start: Pointer, button: Button): Gesture | undefined {
    const { editor } = this;
    if (button === 'middle') return paintGesture(editor, start);
    if (button === 'right') return this.moving(start.at);
    // A trackpad cannot easily drag with its right button, so the left moves what is selected.
    const isOnSelection = editor.selection.has(editor.mode, editor.pickAt(start.at));
    const moves = isOnSelection && !start.shift && !start.ctrl;
    return moves ? this.moving(start.at) : boxGesture(editor, start);
  }

  private moving(from: Point): Gesture | undefined {
    const { editor } = this;
    const id = editor.pickAt(from);
    if (id === NONE) return undefined;
    if (editor.selection.has(editor.mode, id)) {
      return moveGesture(editor, editor.selection.ids(editor.mode), from);
    }
    editor.selection.clear();
    return moveGesture(editor, [id], from);
  }
}
