import type { LumpType } from '../../archive/lumpTypes';
import { InputError } from '../../base/errors';
import type { Picture, PictureSize } from '../picture';
import { decodePatch, patchSize } from './patch';
import { decodePng, pngSize } from './png';
import { decodePsxPicture, psxPictureSize } from './psx';
import { decodeRaw, flatSize, SCREEN_SIZE } from './raw';

interface PictureFormat {
  size(data: Uint8Array): PictureSize;
  decode(data: Uint8Array): Picture;
}

const FORMATS: Partial<Record<LumpType, PictureFormat>> = {
  patch: { size: patchSize, decode: decodePatch },
  flat: {
    size: (data) => flatSize(data.length),
    decode: (data) => decodeRaw(data, flatSize(data.length)),
  },
  screen: { size: () => SCREEN_SIZE, decode: (data) => decodeRaw(data, SCREEN_SIZE) },
  png: { size: pngSize, decode: decodePng },
  'psx-picture': { size: psxPictureSize, decode: decodePsxPicture },
};

function formatOf(type: LumpType): PictureFormat {
  const format = FORMATS[type];
  if (!format) throw new InputError('it is not a picture');
  return format;
}

export function decodePicture(data: Uint8Array, type: LumpType): Picture {
  return formatOf(type).decode(data);
}

/** Reads no more than the header. */
export function measurePicture(data: Uint8Array, type: LumpType): PictureSize {
  return formatOf(type).size(data);
}
