/** Guesses at formats that have no signature. A decoder has the last word. */
import { hasSignature, viewOf } from '../base/bytes';
import { MAX_PICTURE_SIDE } from '../base/limits';

const TEXT_SAMPLE_BYTES = 4096;

export function looksLikePatch(data: Uint8Array): boolean {
  if (data.length < 13) return false;
  const view = viewOf(data);
  const width = view.getInt16(0, true);
  const height = view.getInt16(2, true);
  const tableEnd = 8 + 4 * width;
  if (Math.min(width, height) <= 0 || Math.max(width, height) > MAX_PICTURE_SIDE) return false;
  if (tableEnd >= data.length) return false;
  for (let at = 8; at < tableEnd; at += 4) {
    const column = view.getUint32(at, true);
    if (column < tableEnd || column >= data.length) return false;
  }
  return true;
}

/** Offsets, width and height, then exactly that many palette indices, perhaps padded to four. */
export function looksLikePsxPicture(data: Uint8Array): boolean {
  if (data.length < 9) return false;
  const view = viewOf(data);
  const [width, height] = [view.getInt16(4, true), view.getInt16(6, true)];
  const spare = data.length - 8 - width * height;
  return width > 0 && height > 0 && width <= 256 && height <= 256 && spare >= 0 && spare < 4;
}

export function looksLikeDmxSound(data: Uint8Array): boolean {
  if (data.length < 8 || !hasSignature(data, '\x03\0')) return false;
  const view = viewOf(data);
  return view.getUint16(2, true) >= 1000 && view.getUint32(4, true) <= data.length - 8;
}

export function looksLikeSpeakerSound(data: Uint8Array): boolean {
  if (data.length < 4 || !hasSignature(data, '\0\0')) return false;
  const spare = data.length - 4 - viewOf(data).getUint16(2, true);
  return spare >= 0 && spare <= 4;
}

export function looksLikeText(data: Uint8Array): boolean {
  if (hasSignature(data, '\xff\xfe')) return data.length % 2 === 0 && data[3] === 0;
  let end = data.length;
  // DOS editors and C programs leave an end-of-file mark or NULs behind.
  while (end > 0 && (data[end - 1] === 0 || data[end - 1] === 0x1a)) end--;
  const sample = data.subarray(0, Math.min(end, TEXT_SAMPLE_BYTES));
  // A few control codes are colours or drawings, but a NUL is never in the midst of text.
  const controls = sample.filter((byte) => byte < 9 || (byte > 13 && byte < 32 && byte !== 27));
  return end > 0 && controls.length <= sample.length / 50 && !controls.includes(0);
}

/** Doom 64's headers are big-endian, and its pictures are padded to eight bytes. */
function isPaddedTo(data: Uint8Array, byteCount: number): boolean {
  return data.length >= byteCount && data.length < byteCount + 16;
}

export function looksLikeDoom64Texture(data: Uint8Array): boolean {
  if (data.length < 48) return false;
  const [palettes, widthBits, heightBits] = [2, 4, 6].map((at) => viewOf(data).getUint16(at));
  return palettes > 0 && isPaddedTo(data, 8 + 2 ** (widthBits + heightBits - 1) + 32 * palettes);
}

export function looksLikeDoom64Screen(data: Uint8Array): boolean {
  if (data.length < 528 || !hasSignature(data, '\xff\xff')) return false;
  return isPaddedTo(data, 8 + viewOf(data).getUint16(4) * viewOf(data).getUint16(6) + 512);
}

export function looksLikeDoom64Sprite(data: Uint8Array): boolean {
  if (data.length < 24) return false;
  const [tiles, depth, width, height, tileRows] = [0, 2, 10, 12, 14].map((at) =>
    viewOf(data).getInt16(at),
  );
  if (Math.min(tiles, width, height, tileRows) <= 0 || tiles !== Math.ceil(height / tileRows))
    return false;
  if (depth >= 0) return isPaddedTo(data, 16 + Math.ceil(width / 16) * 8 * height + 32);
  const end = 16 + Math.ceil(width / 8) * 8 * height;
  return isPaddedTo(data, end) || isPaddedTo(data, end + 512);
}

/** For where raw pixels are expected, any run of which may happen to be all printable. */
export function looksLikeProse(data: Uint8Array): boolean {
  return (
    looksLikeText(data) &&
    data.includes(10) &&
    data.subarray(0, TEXT_SAMPLE_BYTES).every((byte) => byte < 128)
  );
}
