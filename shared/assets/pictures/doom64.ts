/** The pictures of the Doom 64 cartridge. Each has its own colours; its ports use PNG instead. */
import { viewOf } from '../../base/bytes';
import { InputError } from '../../base/errors';
import { DOOM64_PALETTE_LUMP_BYTES, doom64Colours } from '../palette';
import { checkPictureSize, type PictureSize, type TrueColourPicture } from '../picture';

const SPRITE_HEADER_BYTES = 16;

/** The bytes of the lump that stands some places before this one. */
export type EarlierLump = (placesBack: number) => Uint8Array | undefined;

interface Pixels {
  readonly data: Uint8Array;
  readonly bits: 4 | 8;
  readonly rowBytes: number;
  /** The texture memory wants each odd row of a tile stored with its 32-bit words swapped. */
  readonly tileRows?: number;
}

function header(data: Uint8Array, fieldCount: number): number[] {
  if (data.length < 2 * fieldCount) throw new InputError("it is shorter than a picture's header");
  return Array.from({ length: fieldCount }, (_, i) => viewOf(data).getInt16(2 * i));
}

function sized(width: number, height: number, left = 0, top = 0): PictureSize {
  checkPictureSize(width, height);
  return { width, height, left, top };
}

function paint(size: PictureSize, pixels: Pixels, colours: Uint8Array): TrueColourPicture {
  const { data, bits, rowBytes, tileRows = 1 } = pixels;
  const rgba = new Uint8Array(size.width * size.height * 4);
  for (let y = 0, to = 0; y < size.height; y++) {
    const swap = (y % tileRows) % 2 ? 4 : 0;
    for (let x = 0; x < size.width; x++, to += 4) {
      const byte = data[y * rowBytes + (((x * bits) >> 3) ^ swap)];
      const index = bits === 8 ? byte : (byte >> (x % 2 ? 0 : 4)) & 15;
      rgba.set(colours.subarray(4 * index, 4 * index + 4), to);
    }
  }
  return { ...size, rgba };
}

function after(data: Uint8Array, headerBytes: number, pixelBytes: number): Uint8Array {
  return data.subarray(headerBytes + Math.ceil(pixelBytes / 8) * 8);
}

export function doom64TextureSize(data: Uint8Array): PictureSize {
  const [, , widthBits, heightBits] = header(data, 4);
  return sized(Math.floor(2 ** widthBits), Math.floor(2 ** heightBits));
}

export function decodeDoom64Texture(data: Uint8Array): TrueColourPicture {
  const size = doom64TextureSize(data);
  const rowBytes = size.width / 2;
  const colours = doom64Colours(after(data, 8, rowBytes * size.height), 16);
  return paint(size, { data: data.subarray(8), bits: 4, rowBytes, tileRows: size.height }, colours);
}

export function doom64ScreenSize(data: Uint8Array): PictureSize {
  const [, , width, height] = header(data, 4);
  return sized(width, height);
}

export function decodeDoom64Screen(data: Uint8Array): TrueColourPicture {
  const size = doom64ScreenSize(data);
  const colours = doom64Colours(after(data, 8, size.width * size.height), 256);
  return paint(size, { data: data.subarray(8), bits: 8, rowBytes: size.width }, colours);
}

export function doom64SpriteSize(data: Uint8Array): PictureSize {
  const [, , , left, top, width, height] = header(data, 8);
  return sized(width, height, left, top);
}

/** Where a sprite's colours start: a count of bytes, or if odd, twice a count of lumps back. */
function colourPlace(sprite: Uint8Array): number {
  return header(sprite, 8)[2] & 0xffff;
}

function spriteColours(data: Uint8Array, earlier?: EarlierLump): Uint8Array {
  const place = colourPlace(data);
  if (place % 2 === 0) return data.subarray(SPRITE_HEADER_BYTES + place);
  const holder = earlier?.(place >> 1);
  if (!holder) throw new InputError(`its colours should be ${place >> 1} lumps before it`);
  // A monster's colours are a lump of their own, and a weapon's are in its first frame.
  const isPaletteLump = holder.length === DOOM64_PALETTE_LUMP_BYTES;
  return holder.subarray(isPaletteLump ? 8 : SPRITE_HEADER_BYTES + colourPlace(holder));
}

export function decodeDoom64Sprite(data: Uint8Array, earlier?: EarlierLump): TrueColourPicture {
  const size = doom64SpriteSize(data);
  const [, depth, , , , , , tileRows] = header(data, 8);
  const bits = depth < 0 ? 8 : 4;
  const rowBytes = Math.ceil((size.width * bits) / 64) * 8;
  const colours = doom64Colours(spriteColours(data, earlier), 2 ** bits);
  return paint(
    size,
    { data: data.subarray(SPRITE_HEADER_BYTES), bits, rowBytes, tileRows },
    colours,
  );
}
