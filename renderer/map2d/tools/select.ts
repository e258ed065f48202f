import { NONE, type Point } from '@shared/base/elements';
import { heartOf } from '@shared/geometry/triangles';
import { shortcutOf } from '../../commands/bindings';
import { findCommand } from '../../commands/command';
import { hintFor } from '../../commands/held';
import type { Mode } from '../../workspace/openMap';
import type { Editor } from '../editor';
import { HELD_KEYS } from '../heldKeys';
import { isNumbered } from '../look';
import { spacedOut } from '../paint/labels';
import type { Painter } from '../painter';
import { settings } from '../settings';
import { insertAt } from './insert';
import { moveGesture } from './moveGesture';
import { boxGesture, paintGesture } from './selectGestures';
import type { Button, Gesture, Hints, Pointer, Tool } from './tool';

const MOST_NUMBERED = 40;
const NUMBER_PIXELS = { x: 22, y: 16 };

const ON_EMPTY_SPACE = {
  vertex: 'draw, or split a line',
  linedef: 'draw',
  sector: 'draw',
  thing: 'add a thing',
};

const ON_THE_WHEEL: Partial<Record<Mode, Record<string, string>>> = {
  sector: { '2d.raise-floor': 'floor', '2d.raise-ceiling': 'ceiling', '2d.brighten': 'light' },
  thing: { '2d.turn-anticlockwise': 'turn' },
};

/** These can be rebound, so their keys are looked up. */
function boundHints(effects: Record<string, string>): Hints {
  return Object.entries(effects).flatMap(([id, effect]) => {
    const keys = shortcutOf(findCommand(id) ?? { id });
    return keys ? [[keys.replace('Wheel up', 'wheel'), effect] as const] : [];
  });
}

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
        ['Middle drag', settings.middleButtonPans.value ? 'pan' : 'paint select'],
        ...hintFor(HELD_KEYS.pan, 'and move to pan'),
      ];
    }
    const isSelected = this.editor.selection.has(mode, hovered);
    const hints: Hints = [
      ['Click', isSelected ? 'deselect' : 'select'],
      ['Right click', 'properties'],
      [isSelected ? 'Drag' : 'Right drag', 'move'],
    ];
    return [...hints, ...boundHints(ON_THE_WHEEL[mode] ?? {})];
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
    if (button === 'right') return this.moving(start.at);
    // A trackpad drags only with its left button, so that one can also paint and move.
    if (button === 'middle' || start.alt) return paintGesture(editor, start);
    const isOnSelection = editor.selection.has(editor.mode, editor.pickAt(start.at));
    const moves = isOnSelection && !start.shift && !start.ctrl;
    return moves ? this.moving(start.at) : boxGesture(editor, start);
  }

  /** Numbers the selected sectors, since gradients and joins go by their order. */
  paint(painter: Painter): void {
    const { map, selection } = this.editor;
    const count = selection.count('sector');
    if (count < 2 || count > MOST_NUMBERED || map.isEditing) return;
    const offset = { x: 0, y: isNumbered(settings.view.value) ? -18 : 0 };
    const numbers = selection.ids('sector').flatMap((id, index) => {
      const at = heartOf(map, id);
      return at ? { at, text: String(index + 1) } : [];
    });
    for (const { at, text } of spacedOut(numbers, painter.viewport.scale, NUMBER_PIXELS)) {
      painter.label(at, text, 'map-selected', offset);
    }
  }

  private moving(from: Point): Gesture | undefined {
    const { editor } = this;
    const id = editor.pickAt(from);
    if (id === NONE) return undefined;
    if (editor.selection.has(editor.mode, id)) {
      return moveGesture(editor, editor.selection.ids(editor.mode), from);
    }
    const before = editor.selection.snapshot();
    editor.selection.clear();
    const gesture = moveGesture(editor, [id], from);
    const cancel = (): void => {
      gesture?.cancel?.();
      editor.selection.setElements(before);
    };
    return gesture && { ...gesture, cancel };
  }
}
