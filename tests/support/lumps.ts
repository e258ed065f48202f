import { newLump, type Archive, type Container } from '@shared/archive/archive';
import { newArchive, readArchive, writeArchive } from '@shared/archive/container';
import { fallbackPalette } from '@shared/assets/palette';
import type { IndexedPicture } from '@shared/assets/picture';
import { encodePatch } from '@shared/assets/pictures/patch';
import { encodePng } from '@shared/assets/pictures/png';
import { writePatchNames, writeTextureList } from '@shared/assets/textures/binary';
import type { TextureDefinition } from '@shared/assets/textures/definition';
import { encodeText } from '@shared/base/text';

export type LumpSpec = string | readonly [string, Uint8Array | string];

/** A bare name is an empty lump. */
export function archiveOf(specs: readonly LumpSpec[], container: Container = 'pwad') {
  const lumps = specs.map((spec) => {
    const [name, data] = typeof spec === 'string' ? [spec, ''] : spec;
    return newLump(name, typeof data === 'string' ? encodeText(data) : data);
  });
  return newArchive(container === 'zip' ? 'test.pk3' : 'test.wad', container, lumps);
}

interface HasLumps {
  readonly lumps: readonly { readonly name: string }[];
}

export const lumpNames = ({ lumps }: HasLumps) => lumps.map(({ name }) => name);

/** The same on one line. */
export const lumpList = (holder: HasLumps) => lumpNames(holder).join(' ');

export const lumpNamed = (archive: Archive, name: string) =>
  archive.lumps.find((lump) => lump.name === name)!;

/** The archive as it is after being written and read again. */
export const resaved = (archive: Archive) => readArchive(archive.name, writeArchive(archive));

/** A picture drawn in text: each digit is a palette index, and a full stop is a hole. */
export function drawn(...rows: string[]): IndexedPicture {
  const cells = [...rows.join('')];
  return {
    width: rows[0].length,
    height: rows.length,
    left: 0,
    top: 0,
    indices: Uint8Array.from(cells, (cell) => Number(cell) || 0),
    mask: cells.includes('.') ? Uint8Array.from(cells, (cell) => Number(cell !== '.')) : undefined,
  };
}

/** The reverse of `drawn`. */
export function rowsOf(picture?: {
  width: number;
  height: number;
  indices?: Uint8Array;
  mask?: Uint8Array;
}) {
  if (!picture?.indices) return undefined;
  const cells = [...picture.indices].map((index, i) => (picture.mask?.[i] === 0 ? '.' : index));
  return Array.from({ length: picture.height }, (_, y) =>
    cells.slice(y * picture.width, (y + 1) * picture.width).join(''),
  );
}

export const patchOf = (...rows: string[]) => encodePatch(drawn(...rows));

export const flatOf = (index: number) => new Uint8Array(4096).fill(index);

/** One note, in Doom's own music format. */
export const MUS_SONG = encodeText(
  'MUS\x1a\0\0\x10\0\0\0\0\0\0\0\0\0\x90\x45\x90\0\0\x45\x60',
  'latin1',
);

export function plainPng(width: number, height: number, colour: number[]) {
  const rgba = Uint8Array.from({ length: width * height * 4 }, (_, i) => colour[i % 4] ?? 255);
  return encodePng({ width, height, left: 0, top: 0, rgba }, fallbackPalette());
}

export function textureOf(
  name: string,
  width: number,
  height: number,
  ...patches: [string, number, number][]
): TextureDefinition {
  return { name, width, height, patches: patches.map(([name, x, y]) => ({ name, x, y })) };
}

export function textureLumps(...textures: TextureDefinition[]): LumpSpec[] {
  const { list, patchNames } = writeTextureList(textures);
  return [
    ['TEXTURE1', list],
    ['PNAMES', writePatchNames(patchNames)],
  ];
}
