/** Turning the chosen lumps into other formats, or into textures. */
import { isWad } from '@shared/archive/archive';
import { identifyLumps } from '@shared/archive/identify';
import type { LumpType } from '@shared/archive/lumpTypes';
import { layoutOf, shortName } from '@shared/archive/namespaces';
import { isDecodable, measurePicture } from '@shared/assets/pictures/formats';
import { musToMidi } from '@shared/assets/sound/mus';
import { encodeDmx } from '@shared/assets/sound/sound';
import { encodeWav } from '@shared/assets/sound/wav';
import { counted } from '@shared/base/elements';
import { locating } from '@shared/base/errors';
import { readAnyPicture } from '@shared/workshop/conversion';
import { namespaceAt, type Destination } from '@shared/workshop/destination';
import {
  convertPicture,
  textureOfPatch,
  withConverted,
  type PictureChoices,
  type PictureFile,
} from '@shared/workshop/importing';
import { defineTextures, withTextureLump } from '@shared/workshop/textureLumps';
import { showDialog } from '../../ui/dialogs';
import { notify } from '../../ui/notices';
import type { OpenArchive } from '../../workspace/openArchive';
import { useWorkspace } from '../../workspace/workspace';
import { isSound, soundOf } from '../sound/audio';
import { resourcesOf, thumbnailOf } from '../surroundings';
import { describeLumps, type ChosenLumps } from './target';

/** With a destination they are being imported, and otherwise converted. */
export function askAboutPictures(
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
