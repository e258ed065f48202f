/** Keeps a copy of all unsaved work on the disk, and offers it back after a crash. */
import { watch } from 'vue';
import { messageOf } from '@shared/base/errors';
import type { Recovery } from '@shared/bridge/bridge';
import { JournalWriter, recover, sameFile } from '@shared/saving/journal';
import { isButtonHeld } from '../ui/events';
import { notify, withdraw } from '../ui/notices';
import { request, sendAhead } from './bridge';
import { recoveries } from './environment';
import { OpenArchive } from './openArchive';
import { adopt, findOpen, readFile, showFirstMap } from './opening';
import { useWorkspace } from './workspace';

const EVERY_MS = 2000;

interface Journalled {
  readonly writer: JournalWriter;
  revision?: number;
  hasFailed?: boolean;
  /** Never rejects. Only one journal is under way at a time. */
  writing?: Promise<unknown>;
}

const journalled = new Map<OpenArchive, Journalled>();
let timer: number | undefined;

export function startJournalling(): void {
  const workspace = useWorkspace();
  const unsaved = (): OpenArchive[] => workspace.archives.filter((open) => open.isUnsaved);
  watch(unsaved, (archives) => {
    for (const open of journalled.keys()) if (!archives.includes(open)) void dropJournal(open);
  });
  watch(
    () => unsaved().length > 0,
    (hasUnsavedWork) => request('setUnsaved', hasUnsavedWork),
  );
  timer = window.setInterval(() => unsaved().forEach(writeJournal), EVERY_MS);
}

async function writeJournal(open: OpenArchive): Promise<boolean> {
  const state = journalled.get(open) ?? { writer: new JournalWriter() };
  journalled.set(open, state);
  // A drag is not made to stutter; the next round comes soon.
  const isMidDrag =
    isButtonHeld() && [...open.openMaps.values()].some((map) => map.document.isEditing);
  if (state.revision === open.revision.value || isMidDrag || state.writing) return true;
  state.revision = open.revision.value;
  try {
    const sending = sendAhead(state.writer.describe(open.document));
    const written = sending.then((described) =>
      request('writeJournal', { id: open.id, handle: open.file.value?.handle, ...described }),
    );
    state.writing = Promise.allSettled([written]).then(() => (state.writing = undefined));
    await written;
    state.hasFailed = false;
    withdraw(state);
  } catch (error) {
    state.writer.forgetSent();
    state.revision = undefined;
    const warning = `Unsaved work on ${open.name} would not survive a crash. ${messageOf(error)}`;
    if (!state.hasFailed) notify(warning, { tone: 'error', about: state });
    state.hasFailed = true;
  }
  return !state.hasFailed;
}

async function dropJournal(open: OpenArchive): Promise<void> {
  const state = journalled.get(open);
  // A journal that is still on its way would otherwise arrive after the drop, and stay.
  while (state?.writing) await state.writing;
  withdraw(state);
  journalled.delete(open);
  await request('dropJournal', open.id);
}

/** For when the user has chosen to leave, saved or not. */
export async function dropJournals(): Promise<void> {
  clearInterval(timer);
  await Promise.all([...journalled.keys()].map(dropJournal));
}

export async function discardRecovery(recovery: Recovery): Promise<void> {
  recoveries.value = recoveries.value.filter((other) => other !== recovery);
  await request('dropJournal', recovery.id);
}

export async function restoreRecovery(recovery: Recovery): Promise<void> {
  const workspace = useWorkspace();
  const { journal, blobs } = await request('readJournal', recovery.id);
  const document = recover(journal, blobs);
  const twin = recovery.file && findOpen(recovery.file);
  const onDisk =
    recovery.file && !twin?.isUnsaved
      ? await readFile(recovery.file).catch(() => undefined)
      : undefined;
  // Where the file has moved on since the crash, Save must not quietly put it back.
  const fits = onDisk && sameFile(onDisk.archive, document.saved);
  if (fits && twin) workspace.remove(twin);
  if (!fits && recovery.file) {
    if (!twin) await request('closeArchive', recovery.file.handle);
    notify(`${recovery.name} has changed since, so the recovered work is opened as a copy.`, {
      tone: 'warning',
    });
  }
  const open = new OpenArchive(document, fits ? recovery.file : undefined, onDisk?.options.value);
  adopt(open);
  // The old journal goes only once a new one holds the work.
  if (await writeJournal(open)) await discardRecovery(recovery);
  for (const entry of open.maps) {
    if (document.openMaps.has(entry.key)) await workspace.showMap(open, entry);
  }
  await showFirstMap(open);
}
