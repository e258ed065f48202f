import { ask } from '../ui/questions';
import { request } from './bridge';
import { dropJournals } from './journalling';
import type { OpenArchive } from './openArchive';
import type { OpenMap } from './openMap';
import { storePreferences } from './preferences';
import { forget, save } from './saving';
import { useWorkspace } from './workspace';

function holdsWork(open: OpenArchive): boolean {
  return open.isUnsaved || [...open.openMaps.values()].some((map) => map.document.isEditing);
}

function midStroke(open: OpenArchive): OpenMap[] {
  return [...open.openMaps.values()].filter((map) => map.hasStroke());
}

async function mayDropStrokes(archives: readonly OpenArchive[]): Promise<boolean> {
  const names = archives.flatMap(midStroke).map(({ name }) => name);
  if (names.length === 0) return true;
  const choice = await ask({
    title: `Drop the half-drawn stroke in ${names.join(', ')}?`,
    message: 'It is not part of the map until it is finished, so saving does not keep it.',
    choices: ['Drop it'],
  });
  return choice !== undefined;
}

/**
 * Resolves with false if the user would rather go on working. Editing goes on during a save, so it
 * looks again after each one.
 */
async function settleUnsaved(isClosing: (open: OpenArchive) => boolean): Promise<boolean> {
  const workspace = useWorkspace();
  if (!(await mayDropStrokes(workspace.archives.filter(isClosing)))) return false;
  const givenUp = new Set<OpenArchive>();
  const next = (): OpenArchive | undefined =>
    workspace.archives.find((open) => isClosing(open) && holdsWork(open) && !givenUp.has(open));
  for (let open = next(); open; open = next()) {
    const choice = await ask({
      title: `Save the changes to ${open.name}?`,
      message: 'If you do not save them, they are lost.',
      choices: ['Save', "Don't save"],
    });
    if (!choice) return false;
    if (choice !== 'Save') givenUp.add(open);
    // An IWAD's changes go to a PWAD, which then takes its place.
    else if (!(await save(open)) && workspace.archives.includes(open)) return false;
  }
  return true;
}

export async function closeArchive(open: OpenArchive): Promise<void> {
  if (await settleUnsaved((each) => each === open)) await forget(open);
}

let isClosingWindow = false;
let isSettled = false;

export function mustAskBeforeClosing(): boolean {
  return (
    !isSettled &&
    useWorkspace().archives.some((open) => holdsWork(open) || midStroke(open).length > 0)
  );
}

export async function closeWindow(): Promise<void> {
  if (isClosingWindow) return;
  isClosingWindow = true;
  try {
    if (!(await settleUnsaved(() => true))) return;
    isSettled = true;
    await Promise.allSettled([dropJournals(), storePreferences()]);
    await request('closeWindow', undefined);
  } finally {
    isClosingWindow = false;
  }
}
