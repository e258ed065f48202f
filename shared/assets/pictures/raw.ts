/** Flats and full screens: palette indices row by row, whose shape only their length tells. */
import { InputError } from '../../base/errors';
import { checkPictureSize, type IndexedPicture, type PictureSize } from '../picture';

const FLAT_SIDE = 64;
const SCREEN_WIDTH = 320;

/** 200 rows, except for the shorter paper behind Heretic's and Hexen's automap. */
export function screenSize(byteCount: number): PictureSize {
  const height = Math.floor(byteCount / SCREEN_WIDTH);
  checkPictureSize(SCREEN_WIDTH, height);
  return { width: SCREEN_WIDTH, height, left: 0, top: 0 };
}

/** Any length that is no square of a power of two is read as 64 × 64, as the engines do. */
export function flatSize(byteCount: number): PictureSize {
  const side = Number.isInteger(Math.log2(byteCount) / 2) ? Math.sqrt(byteCount) : FLAT_SIDE;
  checkPictureSize(side, side);
  return { width: side, height: side, left: 0, top: 0 };
}

export function decodeRaw(data: Uint8Array, size: PictureSize): IndexedPicture {
  const indices = new Uint8Array(size.width * size.height);
  indices.set(data.subarray(0, indices.length));
  return { ...size, indices };
}

/** A flat has no holes: they take palette index 0. */
export function encodeFlat({ width, height, indices }: IndexedPicture): Uint8Array {
  if (width !== height || !Number.isInteger(Math.log2(width))) {
    throw new InputError(
      `a flat is a square such as 64 × 64 or 128 × 128, not ${width} × ${height}`,
    );
  }
  return indices.slice();
}
