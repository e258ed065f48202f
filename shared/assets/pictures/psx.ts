/** PlayStation Doom's pictures: offsets, width and height, then palette indices row by row. */
import { viewOf } from '../../base/bytes';
import { InputError } from '../../base/errors';
import { checkPictureSize, maskIfHoled, type IndexedPicture, type PictureSize } from '../picture';
import { decodeRaw } from './raw';

const HEADER_BYTES = 8;

export function psxPictureSize(data: Uint8Array): PictureSize {
  if (data.length < HEADER_BYTES) throw new InputError("it is shorter than a picture's header");
  const [left, top, width, height] = [0, 2, 4, 6].map((at) => viewOf(data).getInt16(at, true));
  checkPictureSize(width, height);
  return { width, height, left, top };
}

/** The console leaves out pixels of colour 0, which is what index 0 holds in its palettes. */
export function decodePsxPicture(data: Uint8Array): IndexedPicture {
  const picture = decodeRaw(data.subarray(HEADER_BYTES), psxPictureSize(data));
  return { ...picture, mask: maskIfHoled(picture.indices.map((index) => (index ? 1 : 0))) };
}
