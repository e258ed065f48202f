import { ClipboardPaste, Copy, Scissors } from '@lucide/vue';
import { counted, type ElementRef } from '@shared/base/elements';
import { InputError } from '@shared/base/errors';
import { copyElements, type Clip } from '@shared/edit/clipboard/copy';
import {
  copyProperties,
  pasteProperties,
  type Properties,
} from '@shared/edit/clipboard/properties';
import { centreOf } from '@shared/map/boxes';
import { shallowRef } from 'vue';
import type { Command } from '../../commands/command';
import { layout } from '../../shell/layout';
import { notify } from '../../ui/notices';
import type { Editor } from '../editor';
import { settings } from '../settings';
import { onGrid } from '../snap';
import { cargoOfClip, thingsCarried } from '../tools/cargo';
import { TransformTool, warnOfLosses } from '../tools/transform';
import { removeTargets } from './changing';
import { editorCommand, operationCommand, targetsOrHint } from './editorCommand';

/** Shared by all open maps, whatever their formats. */
const clip = shallowRef<Clip>();
const properties = shallowRef<Properties>();

function copy(editor: Editor, ids: readonly number[]): void {
  const things = thingsCarried(editor, ids).map((id): ElementRef => ({ kind: 'thing', id }));
  const elements = ids.map((id) => ({ kind: editor.mode, id }));
  const copied = copyElements(editor.map, [...elements, ...things]);
  if (!copied) throw new InputError('a vertex is copied only with a line; select both its ends');
  clip.value = copied;
}

/** It lands under the pointer, a whole number of grid steps from where it was. */
function paste(editor: Editor, copied: Clip): void {
  if (editor.open.isStrokeInTheWay()) return;
  const [from, to] = [centreOf(copied.box), editor.pointer?.at ?? editor.viewport.centre];
  const step = settings.snapsToGrid.value ? editor.gridSize : 1;
  const shift = onGrid({ x: to.x - from.x, y: to.y - from.y }, step);
  editor.takeUp(() => new TransformTool(editor, cargoOfClip(copied), shift));
}

/** In 3D, what is under the pointer may be of any kind. */
function elementsMeant({ selection, open }: Editor): ElementRef[] {
  const { value: hover } = open.hover;
  return selection.isEmpty && hover ? [hover] : selection.elements();
}

function pastePropertiesOnto(editor: Editor, copied: Properties): void {
  const ids = elementsMeant(editor).flatMap(({ kind, id }) => (kind === copied.kind ? id : []));
  if (ids.length === 0) return notify(`Select a ${copied.kind} to paste its properties onto`);
  const label = `Paste properties onto ${counted(ids.length, copied.kind)}`;
  warnOfLosses(editor.map.edit(label, (edit) => pasteProperties(edit, copied, ids)));
}

const EDIT = { menu: 'Edit', group: 20 };

export const clipboardCommands: Command[] = [
  operationCommand({
    id: 'cut',
    title: 'Cut',
    icon: Scissors,
    keys: ['Ctrl+X'],
    ...EDIT,
    verb: 'Cut',
    work(edit, ids, editor) {
      copy(editor, ids);
      removeTargets(edit, ids, editor);
    },
  }),
  editorCommand({
    id: 'copy',
    title: 'Copy',
    icon: Copy,
    keys: ['Ctrl+C'],
    ...EDIT,
    enabled: (editor) => editor.isIdle,
    run(editor) {
      const ids = targetsOrHint(editor);
      if (ids) copy(editor, ids);
    },
  }),
  editorCommand({
    id: 'paste',
    title: 'Paste',
    icon: ClipboardPaste,
    keys: ['Ctrl+V'],
    ...EDIT,
    enabled: () => clip.value !== undefined && layout.value !== '3d',
    run: (editor) => clip.value && paste(editor, clip.value),
  }),
  editorCommand({
    id: 'copy-properties',
    title: 'Copy Properties',
    keys: ['Ctrl+Shift+C'],
    scope: 'map',
    menu: 'Edit',
    group: 30,
    enabled: (editor) => editor.isIdle,
    run(editor) {
      const element = elementsMeant(editor).at(0);
      if (!element) return notify('Select what to copy from first');
      const { kind, id } = element;
      properties.value = copyProperties(editor.map, kind, id);
      notify(`Copied the properties of ${kind} ${id}`, { tone: 'success' });
    },
  }),
  editorCommand({
    id: 'paste-properties',
    title: 'Paste Properties',
    keys: ['Ctrl+Alt+V'],
    scope: 'map',
    menu: 'Edit',
    group: 30,
    enabled: (editor) => properties.value !== undefined && editor.isIdle,
    run: (editor) => properties.value && pastePropertiesOnto(editor, properties.value),
  }),
];
