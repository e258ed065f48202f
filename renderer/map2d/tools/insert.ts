import type { Fields, Point } from '@shared/base/elements';
import { insertVertex } from '@shared/edit/linedefs';
import { addThing } from '@shared/edit/things';
import { pickThingType } from '../../pickers/pick';
import type { Editor } from '../editor';
import { DrawTool } from './draw';
import type { Pointer } from './tool';

/** What a right click on empty space does in each mode. */
export async function insertAt(editor: Editor, pointer: Pointer): Promise<void> {
  if (editor.mode === 'thing') {
    const { point } = editor.snap(pointer, { isLoose: true });
    const type = await pickThingType(editor.lastThing?.type);
    if (type !== undefined) placeThing(editor, point, { type });
  } else if (editor.mode === 'vertex' && editor.snap(pointer).onto === 'line') {
    placeVertex(editor, pointer);
  } else {
    drawFrom(editor, pointer);
  }
}

/** What the Insert key does: the same without a question, and a vertex anywhere. */
export function insertAtOnce(editor: Editor, pointer: Pointer): void {
  if (editor.mode === 'vertex') placeVertex(editor, pointer);
  else if (editor.mode !== 'thing') drawFrom(editor, pointer);
  else placeThing(editor, editor.snap(pointer, { isLoose: true }).point, likeLastThing(editor));
}

function drawFrom(editor: Editor, pointer: Pointer): void {
  editor.takeUp(() => new DrawTool(editor, 'Lines'));
  editor.act((tool) => tool.click(pointer, 'left'));
}

function placeVertex(editor: Editor, pointer: Pointer): void {
  const { point, onto } = editor.snap(pointer);
  const label = onto === 'line' ? 'Split linedef' : 'Add vertex';
  editor.map.edit(label, (edit) => insertVertex(edit, point));
}

/** Its type, facing and flags, but not what ties it to a place or to other elements. */
function likeLastThing(editor: Editor): Fields {
  const model = editor.lastThing;
  if (!model) return {};
  const flags = [...editor.map.game.fields.thing.values()].filter(({ type }) => type === 'boolean');
  const names = ['type', 'angle', ...flags.map(({ name }) => name)];
  return Object.fromEntries(names.map((name) => [name, model[name]]));
}

function placeThing(editor: Editor, point: Point, fields: Fields): void {
  const { map } = editor;
  const id = map.edit('Add thing', (edit) => addThing(edit, { ...fields, ...point }));
  editor.selectInPassing([{ kind: 'thing', id }]);
}
