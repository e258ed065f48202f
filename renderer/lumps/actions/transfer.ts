/** Importing, exporting and converting lumps. */
import { isWad, type Archive } from '@shared/archive/archive';
import { newArchive, writeArchive } from '@shared/archive/container';
import { identifyData, identifyLumps, type LumpType } from '@shared/archive/identify';
import { layoutOf, shortName } from '@shared/archive/namespaces';
import { isDecodable, measurePicture } from '@shared/assets/pictures/formats';
import { musToMidi } from '@shared/assets/sound/mus';
import { encodeDmx } from '@shared/assets/sound/sound';
import { encodeWav } from '@shared/assets/sound/wav';
import type { NamedBytes } from '@shared/base/bytes';
import { counted } from '@shared/base/elements';
import { locating } from '@shared/base/errors';
import { copyLumps, importFiles, replaceData, type Destination } from '@shared/workshop/changes';
import { readAnyPicture, replacementFor } from '@shared/workshop/conversion';
import { extractLumps } from '@shared/workshop/extraction';
import {
  convertPicture,
  importPictures,
  namespaceAt,
  textureOfPatch,
  withConverted,
  withExtensionOf,
  type PictureChoices,
  type PictureFile,
} from '@shared/workshop/importing';
import { defineTextures, withTextureLump } from '@shared/workshop/textureLumps';
import { showDialog } from '../../ui/dialogs';
import { notify } from '../../ui/notices';
import { ask } from '../../ui/questions';
import { readyToPlay } from '../../workspace/building';
import { exportFile, exportFiles, pickFiles } from '../../workspace/files';
import type { OpenArchive } from '../../workspace/openArchive';
import { useWorkspace } from '../../workspace/workspace';
import { isSound, soundOf } from '../sound/audio';
import { resourcesOf, thumbnailOf } from '../surroundings';
import { addTo, chosenMap, describeLumps, destinationOf, type ChosenLumps } from './target';

function askAboutPictures(
  open: OpenArchive,
  files: readonly PictureFile[],
  at?: Destination,
): Promise<PictureChoices | undefined> {
  const props = {
    files,
    resources: resourcesOf(open),
    into: at && namespaceAt(open.archive, at),
    isWad: isWad(open.archive),
  };
  return showDialog<PictureChoices>(import('./PictureDialog.vue'), props);
}

/** Gives nothing if the user cancels. */
async function withSoundsConverted(
  open: OpenArchive,
  files: readonly NamedBytes[],
): Promise<readonly NamedBytes[] | undefined> {
  const sounds = files.filter(({ data }) => identifyData(data) === 'wav');
  if (sounds.length === 0 || !isWad(open.archive)) return files;
  const choice = await ask({
    title: `Import ${sounds.length === 1 ? sounds[0].name : counted(sounds.length, 'sound')}`,
    message: "Every engine plays Doom's own format, which is 8-bit mono. Only ports play WAV.",
    choices: ['Convert to DMX', 'Keep as WAV'],
  });
  if (choice !== 'Convert to DMX') return choice && files;
  const convert = async ({ name, data }: NamedBytes): Promise<NamedBytes> => ({
    name: withExtensionOf(name, 'dmx'),
    data: encodeDmx(await soundOf(data, 'wav', name)),
  });
  return Promise.all(files.map((file) => (sounds.includes(file) ? convert(file) : file)));
}

export async function importInto(
  open: OpenArchive,
  files: readonly NamedBytes[],
  at: Destination,
): Promise<void> {
  if (files.length === 0) return;
  const resources = resourcesOf(open);
  const isPicture = ({ data }: NamedBytes): boolean => ['png', 'jpeg'].includes(identifyData(data));
  const pictures = files.filter(isPicture).map((file) => ({
    ...file,
    type: identifyData(file.data),
    picture: locating({ file: file.name }, () => readAnyPicture(file.data, resources.palette)),
  }));
  const choices = pictures.length > 0 ? await askAboutPictures(open, pictures, at) : undefined;
  if (pictures.length > 0 && !choices) return;
  const others = await withSoundsConverted(
    open,
    files.filter((file) => !isPicture(file)),
  );
  if (!others) return;
  addTo(
    open,
    `Import ${files.length === 1 ? files[0].name : counted(files.length, 'file')}`,
    (archive) => {
      const imported = others.length > 0 ? importFiles(archive, others, at) : archive;
      return choices ? importPictures(imported, pictures, choices, resources, at) : imported;
    },
  );
}

export async function chooseAndImport(open: OpenArchive): Promise<void> {
  const at = destinationOf();
  await importInto(open, await pickFiles('Import', undefined, true), at);
}

export async function replace({ open, indices: [index] }: ChosenLumps): Promise<void> {
  const { archive } = open;
  const lump = archive.lumps[index];
  const [file] = await pickFiles(`Replace ${lump.name}`);
  if (!file) return;
  const data = locating({ file: file.name }, () =>
    replacementFor(archive, index, file.data, resourcesOf(open).palette),
  );
  open.change(`Replace ${lump.name}`, (current) => replaceData(current, lump.id, data));
}

export async function exportFrom(
  archive: Archive,
  indices: readonly number[],
  open: OpenArchive,
  converts: boolean,
): Promise<void> {
  const convertWith = converts ? resourcesOf(open).palette : undefined;
  const make = (): NamedBytes[] =>
    extractLumps(archive, indices, {
      convertWith,
      notify: (message) => notify(message, { tone: 'warning' }),
    });
  const [only] = indices.length === 1 ? make() : [];
  if (only)
    await exportFile('Export', only.name.slice(only.name.lastIndexOf('/') + 1), () => only.data);
  else await exportFiles('Export to Folder', make);
}

/** A map by itself is exported as a WAD. */
export async function exportLumps(lumps: ChosenLumps, converts: boolean): Promise<void> {
  const { open, ids } = lumps;
  const map = chosenMap(lumps);
  const archive = open.withEdits();
  if (map && isWad(archive)) {
    const name = `${map.name.replace(/\W/g, '_')}.wad`;
    await exportFile('Export Map', name, async () =>
      writeArchive(copyLumps(await readyToPlay(open), ids, newArchive(name, 'pwad'))),
    );
  } else {
    await exportFrom(
      archive,
      [...archive.lumps.keys()].filter((index) => ids.has(archive.lumps[index].id)),
      open,
      converts,
    );
  }
}

interface Converted {
  readonly id: number;
  readonly data: Uint8Array;
  readonly type: LumpType;
}

function commit(lumps: ChosenLumps, all: readonly Converted[]): void {
  lumps.open.change(`Convert ${describeLumps(lumps)}`, (archive) =>
    all.reduce((result, { id, data, type }) => withConverted(result, id, data, type), archive),
  );
}

function ofType(
  { open, indices }: ChosenLumps,
  fits: (type: LumpType) => boolean,
): (Converted & { name: string; index: number })[] {
  return indices.flatMap((index) => {
    const [lump, type] = [open.archive.lumps[index], identifyLumps(open.archive)(index)];
    return fits(type) ? { id: lump.id, name: lump.name, data: lump.read(), type, index } : [];
  });
}

export async function convertPictures(lumps: ChosenLumps): Promise<void> {
  const { open } = lumps;
  const { palette } = resourcesOf(open);
  const files = ofType(lumps, isDecodable).map((lump) => ({
    ...lump,
    picture:
      (lump.type !== 'png' && thumbnailOf(open.archive, lump.index)) ||
      locating({ lump: lump.name }, () => readAnyPicture(lump.data, palette, lump.type)),
    namespace: layoutOf(open.archive).namespaces[lump.index],
  }));
  const choices = await askAboutPictures(open, files);
  if (choices)
    commit(
      lumps,
      files.map((file) => ({
        id: file.id,
        data: convertPicture(file, choices, palette),
        type: choices.target,
      })),
    );
}

/** To WAV if the first is DMX, and otherwise to DMX. */
export async function convertSounds(lumps: ChosenLumps): Promise<void> {
  const sounds = ofType(lumps, isSound);
  const target = sounds[0].type === 'dmx' ? 'wav' : 'dmx';
  const encode = target === 'wav' ? encodeWav : encodeDmx;
  const converted = sounds
    .filter(({ type }) => type !== target)
    .map(async ({ id, name, data, type }): Promise<Converted> => ({
      id,
      type: target,
      data: encode(await soundOf(data, type, name)),
    }));
  commit(lumps, await Promise.all(converted));
}

export function convertMusic(lumps: ChosenLumps): void {
  const songs = ofType(lumps, (type) => type === 'mus');
  commit(
    lumps,
    songs.map(({ id, name, data }) => ({
      id,
      type: 'midi',
      data: locating({ lump: name }, () => musToMidi(data)),
    })),
  );
}

/** Opens the lump that defines the archive's textures, which is made if there is none. */
export function editTextures(open: OpenArchive): void {
  const { archive, lump } = withTextureLump(open.withEdits(), resourcesOf(open));
  open.change(`Add ${lump.name}`, () => archive);
  useWorkspace().showLump(open, lump.id);
}

export function makeTextures(lumps: ChosenLumps): void {
  const { open } = lumps;
  const textures = ofType(lumps, isDecodable).map(({ index, data, type }) =>
    textureOfPatch(shortName(open.archive, open.archive.lumps[index]), measurePicture(data, type)),
  );
  open.change(`Make ${counted(textures.length, 'texture')}`, (archive) =>
    defineTextures(archive, resourcesOf(open), textures),
  );
  notify(`Made ${counted(textures.length, 'texture')}`, {
    tone: 'success',
    action: { label: 'Edit', run: () => editTextures(open) },
  });
}
