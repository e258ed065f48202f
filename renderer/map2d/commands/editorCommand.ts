import { counted, NONE } from '@shared/base/elements';
import type { Edit } from '@shared/map/edit';
import type { Ref } from 'vue';
import { mapCommand, type Command } from '../../commands/command';
import type { Mode } from '../../workspace/openMap';
import { editorOf, type Editor } from '../editor';

export type Listing = Omit<Command, 'enabled' | 'checked' | 'run'>;

/** A command on the 2D editor of the map in front. */
export function editorCommand({ enabled, checked, run, ...listing }: Command<Editor>): Command {
  return mapCommand({
    scope: '2d',
    ...listing,
    id: `2d.${listing.id}`,
    enabled: (open) => enabled?.(editorOf(open)) ?? true,
    checked: checked && ((open) => checked(editorOf(open))),
    run: (open) => run(editorOf(open)),
  });
}

export function toggleCommand(listing: Listing, flag: Ref<boolean>): Command {
  return editorCommand({
    ...listing,
    checked: () => flag.value,
    run: () => (flag.value = !flag.value),
  });
}

/** Whether something is selected or hovered, in `mode` if one is given, and free to be edited. */
export function hasTargets(editor: Editor, mode = editor.mode): boolean {
  if (!editor.isIdle || editor.mode !== mode) return false;
  return editor.selection.count(mode) > 0 || editor.hovered !== NONE;
}

interface Operation extends Listing {
  /** The only mode that it works in. */
  readonly mode?: Mode;
  /** Names the undo step, followed by what it acted on: "Flip" gives "Flip 3 linedefs". */
  readonly verb: string;
  /** For one that makes sense only for several elements. */
  readonly atLeast?: number;
  work(edit: Edit, ids: number[], editor: Editor): void;
}

/** One undo step on the selection, or on what is under the pointer. */
export function operationCommand({ mode, verb, atLeast, work, ...listing }: Operation): Command {
  return editorCommand({
    ...listing,
    enabled: (editor) =>
      hasTargets(editor, mode) && editor.selection.count(editor.mode) >= (atLeast ?? 0),
    run(editor) {
      const ids = editor.targets();
      editor.map.edit(`${verb} ${counted(ids.length, editor.mode)}`, (edit) =>
        work(edit, ids, editor),
      );
    },
  });
}
