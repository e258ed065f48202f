import { ref } from 'vue';
import type { Archive } from '@shared/archive/archive';
import { newArchive } from '@shared/archive/container';
import type { FileRef } from '@shared/bridge/bridge';
import { unreadableMaps } from '@shared/formats/maps';
import { ArchiveDocument } from '@shared/saving/archiveDocument';
import { archiveFrom } from '@shared/saving/content';
import { reportError } from '../ui/notices';
import { request } from './bridge';
import { about, recentFiles } from './environment';
import { readArchiveFile } from './files';
import { OpenArchive } from './openArchive';
import { readContent } from './reading';
import { useWorkspace } from './workspace';

const LONGEST_PAINT_MS = 50;

/** The name of the file that is being read. */
export const openingName = ref<string>();

/** Lets the list of lumps be seen before a map is built. A hidden window paints nothing. */
export function afterPaint(): Promise<void> {
  return new Promise((resolve) => {
    requestAnimationFrame(() => setTimeout(resolve));
    setTimeout(resolve, LONGEST_PAINT_MS);
  });
}

/** Opens each in turn and shows its first map. One that fails does not stop the others. */
export async function openFiles(
  files: readonly FileRef[],
  beforeMap: (archive: OpenArchive) => Promise<void> = afterPaint,
): Promise<void> {
  for (const file of files) {
    openingName.value = file.name;
    try {
      const archive = await openFile(file);
      await beforeMap(archive);
      await showFirstMap(archive);
    } catch (error) {
      reportError(error);
    } finally {
      openingName.value = undefined;
    }
  }
}

export async function openFile(file: FileRef): Promise<OpenArchive> {
  const workspace = useWorkspace();
  const archive = findOpen(file) ?? (await readFile(file));
  // It may have been opened a second time while we waited.
  const open = findOpen(file);
  if (open) return (workspace.activeArchive = open);
  adopt(archive);
  for (const fault of unreadableMaps(archive.archive)) reportError(fault);
  void rememberRecent(file);
  return archive;
}

export function findOpen(file: FileRef): OpenArchive | undefined {
  return useWorkspace().archives.find((archive) => archive.file.value?.path === file.path);
}

/** Reads a file to be worked on, without yet adding it to the workspace. */
export async function readFile(file: FileRef): Promise<OpenArchive> {
  try {
    const [options, content] = await Promise.all([
      request('fileOptions', file.handle),
      readContent(file.handle, 'work'),
    ]);
    return new OpenArchive(new ArchiveDocument(archiveFrom(file.name, content)), file, options);
  } catch (error) {
    if (!findOpen(file)) await request('closeArchive', file.handle);
    throw error;
  }
}

/** Adds an archive to the workspace. Its file, if any, must be the one that was just read. */
export function adopt(open: OpenArchive): void {
  if (open.file.value) void request('adoptArchive', open.file.value.handle);
  useWorkspace().add(open);
}

/** Opens an archive that has no file yet. Saving it asks for one. */
export function openUntitled(archive: Archive): OpenArchive {
  const open = new OpenArchive(new ArchiveDocument(archive));
  useWorkspace().add(open);
  return open;
}

/** An empty archive, with a name that no open one has. */
export function emptyArchive(container: 'pwad' | 'zip'): Archive {
  const taken = new Set(useWorkspace().archives.map((open) => open.name));
  for (let count = 1; ; count++) {
    const name = `Untitled${count > 1 ? count : ''}.${container === 'zip' ? 'pk3' : 'wad'}`;
    if (!taken.has(name)) return newArchive(name, container);
  }
}

export async function openSample(): Promise<void> {
  if (about.value) await showFirstMap(openUntitled(await readArchiveFile(about.value.sample)));
}

export async function showFirstMap(archive: OpenArchive): Promise<void> {
  const workspace = useWorkspace();
  const tab = workspace.tabs.find((each) => each.archive === archive);
  const [first] = archive.maps;
  if (tab) workspace.activate(tab);
  else if (first) await workspace.showMap(archive, first);
  else await archive.loadResources();
}

export async function rememberRecent(file: FileRef): Promise<void> {
  recentFiles.value = await request('rememberRecent', file.handle);
}
