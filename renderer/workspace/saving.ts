import { isWad, type Archive } from '@shared/archive/archive';
import { newArchive } from '@shared/archive/container';
import { InputError } from '@shared/base/errors';
import type { FileRef } from '@shared/bridge/bridge';
import { addMap, findMaps } from '@shared/formats/maps';
import { contentOf } from '@shared/saving/content';
import { bytesOf, changedMaps } from '@shared/saving/mapLumps';
import { notify, reportError } from '../ui/notices';
import { ask } from '../ui/questions';
import { request } from './bridge';
import { readyToPlay } from './building';
import type { OpenArchive } from './openArchive';
import { findOpen, openFile, rememberRecent } from './opening';
import { useWorkspace } from './workspace';

const WAD_FILTERS = [{ name: 'WAD', extensions: ['wad'] }];
const ZIP_FILTERS = [{ name: 'PK3', extensions: ['pk3', 'pke', 'zip'] }];

/** One save at a time for each archive, so that an older state never lands last. */
const lastSaves = new WeakMap<OpenArchive, Promise<unknown>>();

/** Each of these resolves with whether the archive is now safely on the disk. */
export async function save(open: OpenArchive): Promise<boolean> {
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
  open.file.value = file;
  if (previous && previous.handle !== file.handle) await request('closeArchive', previous.handle);
  await Promise.all([rememberRecent(file), open.setOptions()]);
  return true;
}

async function saveIwad(open: OpenArchive): Promise<boolean> {
  const choice = await ask({
    title: `${open.name} is an IWAD`,
    message:
      "Save never overwrites a game's own data. The maps that you changed can go into a PWAD, " +
      'which is played on top of it.',
    choices: ['Save maps to a PWAD…', 'Save a whole copy…'],
  });
  if (choice === 'Save a whole copy…') return saveAs(open);
  if (choice) await saveMapsAsPwad(open);
  return false;
}

/** Writes the changed maps, or else the one in front, as a new PWAD, and goes on in that. */
export async function saveMapsAsPwad(open: OpenArchive): Promise<void> {
  const workspace = useWorkspace();
  const inFront = workspace.activeMap?.archive === open ? workspace.activeMap : undefined;
  const archive = await readyToPlay(open);
  const changed = changedMaps(open.document.saved, archive);
  const maps =
    changed.length > 0 ? changed : findMaps(archive).filter((map) => map.key === inFront?.key);
  if (maps.length === 0) throw new InputError('no map has changed; open the one to save');
  const name = `${maps[0].name.toLowerCase()}.wad`;
  const file = await request('chooseSaveFile', {
    title: 'Save Maps to a PWAD',
    name,
    filters: WAD_FILTERS,
  });
  if (!file) return;
  expectNotOpen(file);
  const pwad = maps.reduce(
    (result, map) => addMap(result, map.name, bytesOf(map.lumps)),
    newArchive(file.name, 'pwad'),
  );
  await saveCopy(pwad, file);

  const saved = await openFile(file);
  const source = open.file.value ? [open.file.value] : [];
  await saved.setOptions({
    ...open.options.value,
    resources: [...open.options.value.resources, ...source],
  });
  const entry = saved.maps.find((map) => map.name === inFront?.document.name) ?? saved.maps[0];
  if (inFront?.document.name === entry.name)
    saved.openMap(entry, inFront.document.game.key).takeViewsOf(inFront);
  await workspace.showMap(saved, entry);
  // Only edits that went nowhere else keep the source open and unsaved.
  if (open.document.history.position === 0) await forget(open);
}

/** Takes an archive out of the workspace, whatever is unsaved in it. */
export async function forget(open: OpenArchive): Promise<void> {
  useWorkspace().remove(open);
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

async function write(open: OpenArchive, { handle, name }: FileRef): Promise<boolean> {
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
  if (entry) reportError(error, { label: 'Show', run: () => show(entry) });
  else reportError(error, { label: 'Save As…', run: () => saveAs(open) });
}
