import { isWad, type Archive } from '@shared/archive/archive';
import { InputError } from '@shared/base/errors';
import type { FileRef } from '@shared/bridge/bridge';
import { findMaps } from '@shared/formats/maps';
import { contentOf } from '@shared/saving/content';
import { entryOf, sameLumps } from '@shared/saving/mapLumps';
import { changesAsPwad } from '@shared/saving/pwad';
import { notify, reportError, withdraw } from '../ui/notices';
import { ask } from '../ui/questions';
import { request } from './bridge';
import { readyToPlay } from './building';
import { reportsOf } from './buildReports';
import type { OpenArchive } from './openArchive';
import { findOpen, openFile, rememberRecent, showFirstMap } from './opening';
import type { OpenMap } from './openMap';
import { useWorkspace } from './workspace';

const WAD_FILTERS = [{ name: 'WAD', extensions: ['wad'] }];
const ZIP_FILTERS = [{ name: 'PK3', extensions: ['pk3', 'pke', 'zip'] }];

/** One save at a time for each archive, so that an older state never lands last. */
const lastSaves = new WeakMap<OpenArchive, Promise<unknown>>();

/** Each of these resolves with whether the archive is now safely on the disk. */
export async function save(open: OpenArchive): Promise<boolean> {
  // A Save As that is under way decides which file this goes to.
  await lastSaves.get(open);
  const file = open.file.value;
  if (!file) return saveAs(open);
  if (open.archive.container === 'iwad') return saveIwad(open);
  return saveTo(open, file);
}

export async function saveAs(open: OpenArchive): Promise<boolean> {
  const isFolder = open.archive.container === 'folder';
  const file = await request('chooseSaveFile', {
    title: 'Save As',
    name: isFolder ? `${open.name}.pk3` : open.name,
    filters: isWad(open.archive) ? WAD_FILTERS : ZIP_FILTERS,
  });
  if (!file) return false;
  expectNotOpen(file, open);
  if (isFolder) return saveCopy(await readyToPlay(open), file).then(() => false);
  const previous = open.file.value;
  if (!(await saveTo(open, file))) return false;
  if (previous && previous.handle !== file.handle) await request('closeArchive', previous.handle);
  await Promise.all([rememberRecent(file), open.setOptions()]);
  return true;
}

async function saveIwad(open: OpenArchive): Promise<boolean> {
  const choice = await ask({
    title: `${open.name} is an IWAD`,
    message:
      "Save never overwrites a game's own data. The maps and lumps that you changed can go " +
      'into a PWAD, which is played on top of it.',
    choices: ['Save changes to a PWAD…', 'Save a whole copy…'],
  });
  if (choice === 'Save a whole copy…') return saveAs(open);
  if (choice) await saveChangesAsPwad(open);
  return false;
}

/** Writes what has changed, or else the map in front, as a new PWAD, and goes on in that. */
export async function saveChangesAsPwad(open: OpenArchive): Promise<void> {
  const workspace = useWorkspace();
  const inFront = workspace.activeMap?.archive === open ? workspace.activeMap : undefined;
  const archive = await readyToPlay(open);
  const shown = inFront && !open.isUnsaved ? entryOf(archive, inFront.key) : undefined;
  const { pwad, leftOut } = changesAsPwad(open.document.saved, archive, open.resources, shown);
  if (pwad.lumps.length === 0) throw new InputError('nothing has changed that a PWAD can hold');
  const file = await request('chooseSaveFile', {
    title: 'Save Changes to a PWAD',
    name: `${findMaps(pwad).at(0)?.name.toLowerCase() ?? 'changes'}.wad`,
    filters: WAD_FILTERS,
  });
  if (!file) return;
  expectNotOpen(file);
  await saveCopy(pwad, file);
  await goOnIn(await openFile(file), open, inFront);
  if (leftOut.length > 0) {
    const [first, ...others] = leftOut;
    const names = others.length > 0 ? `${first} and ${others.length} more` : first;
    warnStillOpen(open, `A PWAD cannot hold what you did to ${names}`);
  } else if (sameLumps(open.withEdits().lumps, archive.lumps)) {
    await forget(open);
  } else {
    warnStillOpen(open, `${file.name} lacks the edits that you made while it was being saved`);
  }
}

function warnStillOpen(open: OpenArchive, reason: string): void {
  notify(`${reason}, so ${open.name} stays open and unsaved.`, { tone: 'warning' });
}

/** The PWAD lies on top of its source, and shows the map that was in front as it was seen. */
async function goOnIn(pwad: OpenArchive, source: OpenArchive, inFront?: OpenMap): Promise<void> {
  const { values, resources } = source.options.value;
  const file = source.file.value;
  await pwad.setOptions({ values, resources: file ? [...resources, file] : resources });
  const same = pwad.maps.find((map) => map.name === inFront?.document.name);
  if (!same || !inFront) return showFirstMap(pwad);
  pwad.openMap(same, inFront.document.game.key).takeViewsOf(inFront);
  await useWorkspace().showMap(pwad, same);
}

/** Takes an archive out of the workspace, whatever is unsaved in it. */
export async function forget(open: OpenArchive): Promise<void> {
  useWorkspace().remove(open);
  [open, ...reportsOf(open).values()].forEach(withdraw);
  if (open.file.value) await request('closeArchive', open.file.value.handle);
}

function expectNotOpen(file: FileRef, except?: OpenArchive): void {
  const other = findOpen(file);
  if (other && other !== except) {
    throw new InputError('it is open here; close it before saving over it', { file: file.name });
  }
}

async function saveCopy(archive: Archive, { handle, name }: FileRef): Promise<void> {
  await request('saveArchive', { handle, content: contentOf(archive, true), overwrite: true });
  await request('closeArchive', handle);
  notify(`Saved ${name}`, { tone: 'success' });
}

function saveTo(open: OpenArchive, file: FileRef): Promise<boolean> {
  const saving = (lastSaves.get(open) ?? Promise.resolve())
    .then(() => write(open, file))
    .catch((error) => {
      reportSaveError(open, error);
      return false;
    });
  lastSaves.set(open, saving);
  return saving;
}

async function write(open: OpenArchive, file: FileRef): Promise<boolean> {
  const { handle, name } = file;
  withdraw(open);
  const finish = open.document.beginSave();
  const archive = await readyToPlay(open);
  const content = contentOf(archive);
  if ((await request('saveArchive', { handle, content, overwrite: false })) === 'changed-on-disk') {
    const choice = await ask({
      title: `${name} was changed by another program`,
      message:
        'Saving replaces those changes with your version. Theirs is kept under File > Backups.',
      choices: ['Replace'],
    });
    if (!choice) return false;
    await request('saveArchive', { handle, content, overwrite: true });
  }
  open.file.value = file;
  finish(archive);
  notify(`Saved ${name}`, { tone: 'success' });
  return true;
}

/** Offers the way out: the elements that a format cannot hold, or another place on the disk. */
function reportSaveError(open: OpenArchive, error: unknown): void {
  const place = error instanceof InputError ? error.place : {};
  const entry = open.maps.find((map) => map.name === place.map);
  const show = async (map: NonNullable<typeof entry>): Promise<void> =>
    (await useWorkspace().showMap(open, map)).reveal(place.elements ?? [], place.at);
  const action = entry
    ? { label: 'Show', run: () => show(entry) }
    : { label: 'Save As…', run: () => saveAs(open) };
  reportError(error, { action, about: open });
}
