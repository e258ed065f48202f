/** Pictures and other files from outside, put to a use in an archive. */
import { isWad, type Archive } from '../archive/archive';
import { identifyData } from '../archive/identify';
import { LUMP_TYPES, type LumpFamily, type LumpType } from '../archive/lumpTypes';
import type { Namespace } from '../archive/namespaces';
import { folderOf, stemOf } from '../archive/paths';
import type { Palette } from '../assets/palette';
import type { Picture, PictureSize } from '../assets/picture';
import type { Resources } from '../assets/resources';
import type { TextureDefinition } from '../assets/textures/definition';
import type { NamedBytes } from '../base/bytes';
import { InputError, locating } from '../base/errors';
import { groupBy } from '../base/groups';
import { remembered } from '../base/remembered';
import { importFiles, replaceData, shortNameOfFile, type Replaces } from './changes';
import { encodePicture, withOffsets, type PictureTarget } from './conversion';
import { indexOfLump, isBeside, namespaceAt, type Destination } from './destination';
import { nameSpelledBy } from './fileNames';
import { renameLump } from './renaming';
import { defineTextures } from './textureLumps';

export interface PictureFile extends NamedBytes {
  readonly picture: Picture;
  readonly type: LumpType;
  /** Where it is, if it is a lump already. */
  readonly namespace?: Namespace;
}

/** `wall` is a patch together with a texture that is made of it; `file` is a zip's file, untouched. */
export type PictureUse =
  | 'wall'
  | 'file'
  | Extract<Namespace, 'flats' | 'sprites' | 'patches' | 'graphics' | 'textures' | 'hires'>;

const OFFSET_RULES = {
  keep: ({ left, top }) => [left, top],
  none: () => [0, 0],
  // The game draws a thing's last rows below its feet, or it would seem to float.
  standing: ({ width, height }) => [width >> 1, Math.max(0, height - 4)],
  centred: ({ width, height }) => [width >> 1, height >> 1],
  weapon: ({ width, height }) => [(width >> 1) - 160, height - 168],
} satisfies Record<string, (size: PictureSize) => [number, number]>;

export interface PictureChoices {
  readonly target: PictureTarget;
  readonly offsets: keyof typeof OFFSET_RULES | readonly [number, number];
  readonly use: PictureUse;
}

export function offsetsFor(
  picture: PictureSize,
  { offsets }: Pick<PictureChoices, 'offsets'>,
): readonly [number, number] {
  return typeof offsets === 'string' ? OFFSET_RULES[offsets](picture) : offsets;
}

/** A PNG that stays a PNG keeps all its chunks. */
export function convertPicture(
  file: PictureFile,
  choices: PictureChoices,
  palette: Palette,
): Uint8Array {
  const [left, top] = offsetsFor(file.picture, choices);
  return locating({ lump: file.name }, () => {
    const isKept = file.type === choices.target;
    const data = isKept ? file.data : encodePicture(file.picture, choices.target, palette);
    const { target } = choices;
    return target === 'png' || target === 'patch' ? withOffsets(data, target, left, top) : data;
  });
}

export function withExtensionOf(path: string, type: LumpType): string {
  return `${folderOf(path)}${stemOf(path)}.${LUMP_TYPES[type].extension}`;
}

/** Gives a lump contents of another type, and in a zip that type's extension. */
export function withConverted(
  archive: Archive,
  id: number,
  data: Uint8Array,
  type: LumpType,
): Archive {
  const changed = replaceData(archive, id, data);
  const { name } = archive.lumps[indexOfLump(archive, id)];
  return isWad(archive) || !name.includes('.')
    ? changed
    : renameLump(changed, id, withExtensionOf(name, type));
}

/** A texture that is one patch, of that patch's name and size. */
export function textureOfPatch(name: string, { width, height }: PictureSize): TextureDefinition {
  return { name, width, height, patches: [{ name, x: 0, y: 0 }] };
}

/** `at` is used if it lies in the namespace that the pictures are for. */
export function importPictures(
  archive: Archive,
  files: readonly PictureFile[],
  choices: PictureChoices,
  resources: Resources,
  at?: Destination,
  replaces?: Replaces,
): Archive {
  if (choices.use === 'file') return importFiles(archive, files, at ?? { folder: '' }, replaces);
  const converted = files.map((file) => ({
    name: withExtensionOf(file.name, choices.target),
    data: convertPicture(file, choices, resources.palette),
  }));
  const namespace = choices.use === 'wall' ? 'patches' : choices.use;
  const fits = at && namespaceAt(archive, at) === namespace;
  const imported = importFiles(archive, converted, fits ? at : { namespace }, replaces);
  if (choices.use !== 'wall') return imported;
  return defineTextures(
    imported,
    resources,
    files.map(({ name, picture }) => textureOfPatch(shortNameOfFile(name), picture)),
  );
}

const PICTURE_NAMESPACES: readonly Namespace[] = [
  'flats',
  'sprites',
  'patches',
  'textures',
  'hires',
];
const HOMES: Partial<Record<LumpFamily, Namespace>> = {
  sound: 'sounds',
  music: 'music',
  text: 'global',
};

/** A picture may be selected by chance, and no engine looks for music or text among pictures. */
export function importOthers(
  archive: Archive,
  files: readonly NamedBytes[],
  at: Destination,
  replaces?: Replaces,
): Archive {
  const isAmongPictures = isBeside(at) && PICTURE_NAMESPACES.includes(namespaceAt(archive, at));
  const byHome = groupBy(files, (file) => {
    // A raw flat has no signature, and can pass for anything.
    const isMoved = isAmongPictures && !/\.(lmp|raw)$/i.test(file.name);
    return isMoved ? HOMES[LUMP_TYPES[identifyData(file.data)].family] : undefined;
  });
  return [...byHome].reduce(
    (result, [namespace, within]) =>
      importFiles(result, within, namespace ? { namespace } : at, replaces),
    archive,
  );
}

/** Refuses files of different names that a WAD's eight characters would make namesakes. */
export function expectDistinctNames(archive: Archive, files: readonly NamedBytes[]): void {
  const firsts = new Map<string, string>();
  for (const { name } of isWad(archive) ? files : []) {
    const short = shortNameOfFile(name);
    const first = remembered(firsts, short, () => name);
    const isCut = [first, name].some((each) => nameSpelledBy(stemOf(each)).length > short.length);
    if (first !== name && isCut) {
      throw new InputError(`${first} and ${name} would both be named ${short}; rename one of them`);
    }
  }
}
