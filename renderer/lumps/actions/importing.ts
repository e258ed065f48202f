/** Files from the disk as new lumps, or in the place of one. */
import { isWad } from '@shared/archive/archive';
import { identifyData, identifyLumps } from '@shared/archive/identify';
import { LUMP_TYPES } from '@shared/archive/lumpTypes';
import { encodeDmx } from '@shared/assets/sound/sound';
import type { NamedBytes } from '@shared/base/bytes';
import { counted } from '@shared/base/elements';
import { locating } from '@shared/base/errors';
import { replaceData } from '@shared/workshop/changes';
import { isPictureFile, readAnyPicture, replacementFor } from '@shared/workshop/conversion';
import type { Destination } from '@shared/workshop/destination';
import {
  expectDistinctNames,
  importOthers,
  importPictures,
  withExtensionOf,
} from '@shared/workshop/importing';
import { ask } from '../../ui/questions';
import { pickFiles } from '../../workspace/files';
import type { OpenArchive } from '../../workspace/openArchive';
import { soundOf } from '../sound/audio';
import { resourcesOf } from '../surroundings';
import { addOrReplace } from './adding';
import { askAboutPictures } from './converting';
import { destinationOf, type ChosenLumps } from './target';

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
  expectDistinctNames(open.archive, files);
  const resources = resourcesOf(open);
  const isPicture = ({ data }: NamedBytes): boolean => isPictureFile(data);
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
  const label = `Import ${files.length === 1 ? files[0].name : counted(files.length, 'file')}`;
  await addOrReplace(open, label, (archive, replaces) => {
    const imported = importOthers(archive, others, at, replaces);
    return choices
      ? importPictures(imported, pictures, choices, resources, at, replaces)
      : imported;
  });
}

export async function chooseAndImport(open: OpenArchive): Promise<void> {
  const at = destinationOf();
  await importInto(open, await pickFiles('Import', { multiple: true }), at);
}

export async function replace({ open, indices: [index] }: ChosenLumps): Promise<void> {
  const { archive } = open;
  const lump = archive.lumps[index];
  const [file] = await pickFiles(`Replace ${lump.name}`);
  if (!file) return;
  const [type, given] = [identifyLumps(archive)(index), identifyData(file.data)];
  // Only the window has the codecs for Ogg, FLAC and MP3.
  const isRecording = LUMP_TYPES[given].family === 'sound' && given !== 'dmx';
  const data =
    type === 'dmx' && isRecording
      ? encodeDmx(await soundOf(file.data, given, file.name))
      : locating({ file: file.name }, () =>
          replacementFor(lump, type, file.data, resourcesOf(open).palette),
        );
  open.change(`Replace ${lump.name}`, (current) => replaceData(current, lump.id, data));
}
