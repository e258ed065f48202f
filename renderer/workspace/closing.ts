import { ask } from '../ui/questions';
import { request } from './bridge';
import { dropJournals } from './journalling';
import type { OpenArchive } from './openArchive';
import { storePreferences } from './preferences';
import { forget, save } from './saving';
import { useWorkspace } from './workspace';

/** Resolves with false if the user would rather go on working. */
async function settleUnsaved(open: OpenArchive): Promise<boolean> {
  if (!open.isUnsaved) return true;
  const choice = await ask({
    title: `Save the changes to ${open.name}?`,
    message: 'If you do not save them, they are lost.',
    choices: ['Save', "Don't save"],
  });
  if (choice !== 'Save') return choice !== undefined;
  // An IWAD's changes go to a PWAD, which then takes its place.
  return (await save(open)) || !useWorkspace().archives.includes(open);
}

export async function closeArchive(open: OpenArchive): Promise<void> {
  if (await settleUnsaved(open)) await forget(open);
}

let isClosingWindow = false;

export async function closeWindow(): Promise<void> {
  if (isClosingWindow) return;
  isClosingWindow = true;
  try {
    for (const open of useWorkspace().archives) if (!(await settleUnsaved(open))) return;
    await Promise.allSettled([dropJournals(), storePreferences()]);
    await request('closeWindow', undefined);
  } finally {
    isClosingWindow = false;
  }
}
