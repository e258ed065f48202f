import type { LumpType } from '../../archive/lumpTypes';
import { InputError } from '../../base/errors';
import type { Picture, PictureSize } from '../picture';
import {
  decodeDoom64Screen,
  decodeDoom64Sprite,
  decodeDoom64Texture,
  doom64ScreenSize,
  doom64SpriteSize,
  doom64TextureSize,
  type EarlierLump,
} from './doom64';
import { decodeJpeg, jpegSize } from './jpeg';
import { decodePatch, patchSize } from './patch';
import { decodePng, pngSize } from './png';
import { decodePsxPicture, psxPictureSize } from './psx';
import { decodeRaw, flatSize, screenSize } from './raw';

interface PictureFormat {
  size(data: Uint8Array): PictureSize;
  decode(data: Uint8Array, earlier?: EarlierLump): Picture;
}

const FORMATS: Partial<Record<LumpType, PictureFormat>> = {
  patch: { size: patchSize, decode: decodePatch },
  flat: {
    size: (data) => flatSize(data.length),
    decode: (data) => decodeRaw(data, flatSize(data.length)),
  },
  screen: {
    size: (data) => screenSize(data.length),
    decode: (data) => decodeRaw(data, screenSize(data.length)),
  },
  png: { size: pngSize, decode: (data) => decodePng(data) },
  jpeg: { size: jpegSize, decode: decodeJpeg },
  'psx-picture': { size: psxPictureSize, decode: decodePsxPicture },
  'doom64-texture': { size: doom64TextureSize, decode: decodeDoom64Texture },
  'doom64-sprite': { size: doom64SpriteSize, decode: decodeDoom64Sprite },
  'doom64-screen': { size: doom64ScreenSize, decode: decodeDoom64Screen },
};

function formatOf(type: LumpType): PictureFormat {
  const format = FORMATS[type];
  if (!format) throw new InputError('it is not a picture');
  return format;
}

export function decodePicture(data: Uint8Array, type: LumpType, earlier?: EarlierLump): Picture {
  return formatOf(type).decode(data, earlier);
}

/** Reads no more than the header. */
export function measurePicture(data: Uint8Array, type: LumpType): PictureSize {
  return formatOf(type).size(data);
}

export function isDecodable(type: LumpType): boolean {
  return type in FORMATS;
}
