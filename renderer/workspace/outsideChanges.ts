import { Listeners } from '@shared/base/listeners';
import type { Archive } from '@shared/archive/archive';
import { archiveFrom } from '@shared/saving/content';
import { clashingPaths, mergeFromDisk } from '@shared/saving/merging';
import { notify } from '../ui/notices';
import { ask } from '../ui/questions';
import { onMainEvent, request } from './bridge';
import { readArchiveFile } from './files';
import type { OpenArchive } from './openArchive';
import { adopt, readFile, showFirstMap } from './opening';
import { readContent } from './reading';
import { useWorkspace } from './workspace';

/** Asks the Compare feature to show how an open archive differs from another version of it. */
export const compareRequests = new Listeners<{
  open: OpenArchive;
  other: Archive;
  title: string;
}>();

const beingAsked = new Set<OpenArchive>();

export function watchOutsideChanges(): void {
  onMainEvent('fileChanged', async (handle) => {
    const open = useWorkspace().archives.find((archive) => archive.file.value?.handle === handle);
    if (!open || beingAsked.has(open)) return;
    beingAsked.add(open);
    await askAbout(open).finally(() => beingAsked.delete(open));
  });
}

/** People edit a folder's scripts in other programs while its maps are open here. */
async function canMerge({ file, document, isUnsaved }: OpenArchive): Promise<boolean> {
  if (!file.value || !isUnsaved || document.saved.container !== 'folder') return false;
  const onDisk = await readArchiveFile(file.value).catch(() => undefined);
  return onDisk !== undefined && clashingPaths(document, onDisk).length === 0;
}

async function merge({ file: { value: file }, document }: OpenArchive): Promise<void> {
  if (!file) return;
  mergeFromDisk(document, archiveFrom(file.name, await readContent(file.handle, 'work')));
  await request('adoptArchive', file.handle);
}

async function questionAbout(open: OpenArchive): Promise<{ message: string; choices: string[] }> {
  const keeping = 'If you keep your version, the next save asks before it replaces theirs.';
  if (await canMerge(open)) {
    return {
      message:
        'It changed other files than you did, so both can be kept. Reloading drops your unsaved changes.',
      choices: ['Keep both', 'Reload', 'Compare'],
    };
  }
  return open.isUnsaved
    ? {
        message: `Reloading drops your unsaved changes. ${keeping}`,
        choices: ['Keep mine', 'Reload', 'Compare'],
      }
    : {
        message: `You have no unsaved changes. ${keeping}`,
        choices: ['Reload', 'Keep mine', 'Compare'],
      };
}

async function askAbout(open: OpenArchive): Promise<void> {
  const title = `${open.name} was changed by another program`;
  const choice = await ask({ title, ...(await questionAbout(open)) });
  if (choice === 'Keep both') await merge(open);
  if (choice === 'Reload') await reload(open);
  if (choice !== 'Compare' || !open.file.value) return;
  const other = await readArchiveFile(open.file.value);
  compareRequests.tell({ open, other, title: 'the file on disk' });
  notify(`File > Reload takes the version of ${open.name} that is on the disk.`);
}

/** Reads the file again in this archive's place, showing the same maps. Unsaved work is dropped. */
export async function reload(open: OpenArchive): Promise<void> {
  if (!open.file.value) return;
  const workspace = useWorkspace();
  const fresh = await readFile(open.file.value);
  const inFront = workspace.activeMap;
  const shown = [...open.openMaps.values()].sort(
    (a, b) => Number(a === inFront) - Number(b === inFront),
  );
  adopt(fresh);
  workspace.remove(open);
  for (const old of shown) {
    const entry = fresh.maps.find((map) => map.name === old.document.name);
    if (!entry) continue;
    fresh.openMap(entry).takeViewsOf(old);
    await workspace.showMap(fresh, entry);
  }
  if (shown.length === 0) await showFirstMap(fresh);
}
