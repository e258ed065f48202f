import { counted } from '@shared/base/elements';
import { diffSize } from '@shared/map/diff';
import type { Edit } from '@shared/map/edit';
import type { Ref } from 'vue';
import { mapCommand, type Command } from '../../commands/command';
import { notify } from '../../ui/notices';
import type { Mode } from '../../workspace/openMap';
import { editorOf, type Editor } from '../editor';

export type Listing = Omit<Command, 'enabled' | 'checked' | 'run'>;

/** A command on the 2D editor of the map in front. */
export function editorCommand({ enabled, checked, run, ...listing }: Command<Editor>): Command {
  return mapCommand({
    scope: '2d',
    ...listing,
    id: `2d.${listing.id}`,
    enabled: enabled && ((open) => enabled(editorOf(open))),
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

/**
 * What is selected or hovered; with too few, it says so and gives undefined. Commands do not
 * disable themselves instead, since buttons and menus would flicker as the pointer moves.
 */
export function targetsOrHint(editor: Editor, atLeast = 1): number[] | undefined {
  const ids = editor.targets();
  if (ids.length >= atLeast) return ids;
  const wanted = atLeast > 1 ? `at least ${counted(atLeast, editor.mode)}` : `a ${editor.mode}`;
  notify(`Select ${wanted} first`);
  return undefined;
}

interface Operation extends Listing {
  /** The only mode that it works in. */
  readonly mode?: Mode;
  /** Names the undo step, followed by what it acted on: "Flip" gives "Flip 3 linedefs". */
  readonly verb: string;
  /** For one that makes sense only for several elements. */
  readonly atLeast?: number;
  /** What to say if it changes nothing, where the reason is not plain to see. */
  readonly whyUnchanged?: string;
  work(edit: Edit, ids: number[], editor: Editor): void;
}

/** One undo step on the selection, or on what is under the pointer. */
export function operationCommand(operation: Operation): Command {
  const { mode, verb, atLeast, whyUnchanged, work, ...listing } = operation;
  return editorCommand({
    ...listing,
    enabled: (editor) => editor.isIdle && editor.mode === (mode ?? editor.mode),
    run(editor) {
      const ids = targetsOrHint(editor, atLeast);
      if (!ids) return;
      editor.map.edit(`${verb} ${counted(ids.length, editor.mode)}`, (edit) => {
        work(edit, ids, editor);
        if (whyUnchanged && diffSize(edit.diff) === 0) notify(whyUnchanged);
      });
    },
  });
}
