/** Writes pictures into a sheet of texels, each one RGBA word with red in its lowest byte. */
import type { Palette } from '@shared/assets/palette';
import type { Picture } from '@shared/assets/picture';

export interface Place {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export const SHEET_WIDTH = 4096;
const OPAQUE = 0xff000000;

export function texelsOfPalette(palette: Palette): Uint32Array {
  return Uint32Array.from(
    { length: 256 },
    (_, i) => OPAQUE | (palette[i * 3 + 2] << 16) | (palette[i * 3 + 1] << 8) | palette[i * 3],
  );
}

/** Stands in for a palette where a sheet is to hold the indices themselves, in red. */
export function texelsOfIndices(): Uint32Array {
  return Uint32Array.from({ length: 256 }, (_, i) => OPAQUE | i);
}

export function writePicture(
  sheet: Uint32Array,
  place: Place,
  picture: Picture,
  palette: Uint32Array,
): void {
  const { width, height, indices, mask, rgba } = picture;
  const bytes = new Uint8Array(sheet.buffer);
  for (let y = 0; y < height; y++) {
    const from = y * width;
    const to = (place.y + y) * SHEET_WIDTH + place.x;
    if (rgba) bytes.set(rgba.subarray(from * 4, (from + width) * 4), to * 4);
    else {
      for (let x = 0; x < width; x++) {
        sheet[to + x] = !mask || mask[from + x] ? palette[indices[from + x]] : 0;
      }
    }
  }
}

/** Averages each byte of two words at once. */
function mean(a: number, b: number): number {
  return ((a & b) + (((a ^ b) & 0xfefefefe) >>> 1)) | 0;
}

/** The same, except that a clear texel lends no colour, which would darken the edges of holes. */
function blend(a: number, b: number): number {
  if (a >>> 24 === 0) return mean(b & ~OPAQUE, b);
  return mean(a, b >>> 24 === 0 ? a & ~OPAQUE : b);
}

/** Stacks a picture's halved copies down its right side, where `ATLAS_FRAGMENT` looks for them. */
export function writeReductions(sheet: Uint32Array, place: Place): void {
  const texels = new Int32Array(sheet.buffer);
  let from = place.y * SHEET_WIDTH + place.x;
  for (let level = 1; Math.min(place.width, place.height) >> level > 0; level++) {
    const top = place.y + place.height - (place.height >> (level - 1));
    const to = top * SHEET_WIDTH + place.x + place.width;
    const [width, height] = [place.width >> level, place.height >> level];
    for (let y = 0; y < height; y++) {
      for (let x = 0, at = from + 2 * y * SHEET_WIDTH; x < width; x++, at += 2) {
        const upper = blend(texels[at], texels[at + 1]);
        const lower = blend(texels[at + SHEET_WIDTH], texels[at + SHEET_WIDTH + 1]);
        texels[to + y * SHEET_WIDTH + x] = blend(upper, lower);
      }
    }
    from = to;
  }
}
