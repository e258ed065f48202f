import { FolderOpen, History, Layers, Mountain, Save } from '@lucide/vue';
import { archiveCommand, type Command } from '../commands/command';
import { showDialog } from '../ui/dialogs';
import { ask } from '../ui/questions';
import { request } from '../workspace/bridge';
import { closeArchive, closeWindow } from '../workspace/closing';
import { ARCHIVE_FILTERS } from '../workspace/files';
import type { OpenArchive } from '../workspace/openArchive';
import { openFiles, openSample } from '../workspace/opening';
import { reload } from '../workspace/outsideChanges';
import { save, saveAs, saveChangesAsPwad } from '../workspace/saving';

async function chooseAndOpen(): Promise<void> {
  await openFiles(
    await request('chooseFiles', { title: 'Open', filters: ARCHIVE_FILTERS, multiple: true }),
  );
}

async function chooseAndOpenFolder(): Promise<void> {
  const folder = await request('chooseFolder', { title: 'Open Folder' });
  if (folder) await openFiles([folder]);
}

async function askAndReload(archive: OpenArchive): Promise<void> {
  const title = `Reload ${archive.name}?`;
  const message = 'Your unsaved changes are lost.';
  if (!archive.isUnsaved || (await ask({ title, message, choices: ['Reload'] })))
    await reload(archive);
}

const OPENING = { menu: 'File', group: 10 };
const SAVING = { menu: 'File', group: 20 };
const VERSIONS = { menu: 'File', group: 70 };
const LEAVING = { menu: 'File', group: 90 };

const hasFile = (archive: OpenArchive): boolean => archive.file.value !== undefined;

export const fileCommands: Command[] = [
  {
    id: 'file.open',
    title: 'Open…',
    icon: FolderOpen,
    keys: ['Ctrl+O'],
    ...OPENING,
    run: chooseAndOpen,
  },
  { id: 'file.open-folder', title: 'Open Folder…', ...OPENING, run: chooseAndOpenFolder },
  { id: 'file.open-sample', title: 'Open the Sample', icon: Mountain, ...OPENING, run: openSample },
  archiveCommand({
    id: 'file.save',
    title: 'Save',
    icon: Save,
    keys: ['Ctrl+S'],
    ...SAVING,
    run: save,
  }),
  archiveCommand({
    id: 'file.save-as',
    title: 'Save As…',
    keys: ['Ctrl+Shift+S'],
    ...SAVING,
    run: saveAs,
  }),
  archiveCommand({
    id: 'file.save-changes',
    title: 'Save Changes to a PWAD…',
    ...SAVING,
    enabled: (archive) => archive.isUnsaved || archive.maps.length > 0,
    run: saveChangesAsPwad,
  }),
  archiveCommand({
    id: 'file.resources',
    title: 'Resources…',
    icon: Layers,
    keys: ['F8'],
    ...VERSIONS,
    run: (archive) => showDialog(import('./ResourcesDialog.vue'), { archive }),
  }),
  archiveCommand({
    id: 'file.backups',
    title: 'Backups…',
    icon: History,
    ...VERSIONS,
    enabled: hasFile,
    run: (archive) => showDialog(import('./BackupsDialog.vue'), { archive }),
  }),
  archiveCommand({
    id: 'file.reload',
    title: 'Reload',
    ...VERSIONS,
    enabled: hasFile,
    run: askAndReload,
  }),
  archiveCommand({
    id: 'file.close',
    title: 'Close Archive',
    keys: ['Ctrl+Shift+W'],
    ...LEAVING,
    run: closeArchive,
  }),
  { id: 'file.quit', title: 'Quit', keys: ['Ctrl+Q'], ...LEAVING, run: closeWindow },
];
