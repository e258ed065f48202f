import { CircleDot, Pentagon, PersonStanding, Slash } from '@lucide/vue';
import type { Component } from 'vue';
import type { Command } from '../../commands/command';
import type { Mode } from '../../workspace/openMap';
import type { Editor } from '../editor';
import { editorCommand } from './editorCommand';

function modeCommand(mode: Mode, title: string, key: string, icon: Component): Command {
  return editorCommand({
    id: `mode-${mode}`,
    title,
    icon,
    keys: [key],
    menu: 'Draw',
    group: 10,
    checked: (editor) => editor.mode === mode,
    run: (editor) => editor.setMode(mode),
  });
}

function pickable(editor: Editor): number[] {
  const { map, mode } = editor;
  return map.ids(mode).filter((id) => mode !== 'thing' || editor.isShown(map.need(mode, id)));
}

const SELECTING = { menu: 'Edit', group: 40, enabled: (editor: Editor) => editor.isIdle };

export const selectingCommands: Command[] = [
  modeCommand('vertex', 'Vertices Mode', 'V', CircleDot),
  modeCommand('linedef', 'Linedefs Mode', 'L', Slash),
  modeCommand('sector', 'Sectors Mode', 'S', Pentagon),
  modeCommand('thing', 'Things Mode', 'T', PersonStanding),
  editorCommand({
    id: 'select-all',
    title: 'Select All',
    keys: ['Ctrl+A'],
    ...SELECTING,
    run: (editor) => editor.selection.set(editor.mode, pickable(editor)),
  }),
  editorCommand({
    id: 'invert-selection',
    title: 'Invert Selection',
    keys: ['Ctrl+I'],
    ...SELECTING,
    run(editor) {
      const { selection, mode } = editor;
      selection.set(
        mode,
        pickable(editor).filter((id) => !selection.has(mode, id)),
      );
    },
  }),
  editorCommand({
    id: 'clear-selection',
    title: 'Clear Selection',
    keys: ['C'],
    ...SELECTING,
    run: (editor) => editor.selection.clear(),
  }),
];
