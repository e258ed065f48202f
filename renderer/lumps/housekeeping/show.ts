import { showDialog } from '../../ui/dialogs';
import type { OpenArchive } from '../../workspace/openArchive';

/** With a name, it opens on the uses of that texture or flat. */
export function showHousekeeping(open: OpenArchive, name?: string): Promise<unknown> {
  return showDialog(import('./HousekeepingDialog.vue'), { open, name });
}
