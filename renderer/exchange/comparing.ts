import type { Archive } from '@shared/archive/archive';
import { showPanel } from '../shell/layout';
import { showDialog } from '../ui/dialogs';
import { withProgress } from '../ui/tasks';
import { request } from '../workspace/bridge';
import { ARCHIVE_FILTERS, readArchiveFile } from '../workspace/files';
import type { OpenArchive } from '../workspace/openArchive';
import { useWorkspace } from '../workspace/workspace';
import { Comparison } from './comparison';

export async function compareWith(open: OpenArchive, other: Archive, title: string): Promise<void> {
  const comparison = new Comparison(open, other, title);
  await withProgress('Comparing', (control) => comparison.start(control));
  const workspace = useWorkspace();
  if (workspace.activeMap?.archive === open) return showPanel('compare');
  const changed = new Set(comparison.changes.value.map((change) => change.map));
  const entry = open.maps.find(({ name }) => changed.has(name));
  if (entry) {
    await workspace.showMap(open, entry);
    return showPanel('compare');
  }
  // The panel lives under a map's views, so without a map the list gets a dialog.
  await showDialog(import('./CompareDialog.vue'), { comparison });
  comparison.stop();
}

export async function compareWithSaved(open: OpenArchive): Promise<void> {
  const file = open.file.value;
  if (file) await compareWith(open, await readArchiveFile(file), 'the saved file');
}

export async function compareWithChosen(open: OpenArchive): Promise<void> {
  const [file] = await request('chooseFiles', { title: 'Compare With', filters: ARCHIVE_FILTERS });
  if (file) await compareWith(open, await readArchiveFile(file), file.name);
}
