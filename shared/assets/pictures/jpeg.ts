import { decode } from 'jpeg-js';
import { viewOf } from '../../base/bytes';
import { InputError, messageOf } from '../../base/errors';
import { checkPictureSize, type PictureSize, type TrueColourPicture } from '../picture';

/** Baseline, extended and progressive. */
const FRAME_MARKERS = [0xc0, 0xc1, 0xc2];

export function jpegSize(data: Uint8Array): PictureSize {
  const view = viewOf(data);
  for (let at = 2; at + 9 <= data.length && data[at] === 0xff; at += 2 + view.getUint16(at + 2)) {
    if (!FRAME_MARKERS.includes(data[at + 1])) continue;
    const [height, width] = [view.getUint16(at + 5), view.getUint16(at + 7)];
    checkPictureSize(width, height);
    return { width, height, left: 0, top: 0 };
  }
  throw new InputError('the JPEG has no frame header');
}

export function decodeJpeg(data: Uint8Array): TrueColourPicture {
  const size = jpegSize(data);
  try {
    const { width, height, data: rgba } = decode(data, { useTArray: true });
    return { ...size, width, height, rgba };
  } catch (error) {
    throw new InputError(`the JPEG cannot be decoded (${messageOf(error)})`);
  }
}
