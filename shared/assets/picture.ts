import { InputError } from '../base/errors';
import { MAX_PICTURE_PIXELS, MAX_PICTURE_SIDE } from '../base/limits';
import { colourMatcher, type Palette } from './palette';

export interface PictureSize {
  /** In pixels. */
  readonly width: number;
  readonly height: number;
  /** Columns to the left of the point that it is drawn at, and rows above it. */
  readonly left: number;
  readonly top: number;
  /** Pixels to a map unit, where that is not 1. */
  readonly scaleX?: number;
  readonly scaleY?: number;
  /** A wall's offsets count map units, not pixels. */
  readonly worldPanning?: boolean;
}

export interface IndexedPicture extends PictureSize {
  /** Palette indices, row by row. */
  readonly indices: Uint8Array;
  /** 1 where there is a pixel. Absent when the picture has no holes. */
  readonly mask?: Uint8Array;
  readonly rgba?: undefined;
}

export interface TrueColourPicture extends PictureSize {
  /** Four bytes a pixel, row by row, not premultiplied. */
  readonly rgba: Uint8Array;
  readonly indices?: undefined;
  readonly mask?: undefined;
}

export type Picture = IndexedPicture | TrueColourPicture;

export function checkPictureSize(width: number, height: number): void {
  if (!(width > 0 && height > 0)) throw new InputError(`a picture cannot be ${width} × ${height}`);
  if (Math.max(width, height) > MAX_PICTURE_SIDE || width * height > MAX_PICTURE_PIXELS) {
    throw new InputError(`${width} × ${height} is too large for a picture`);
  }
}

/** Drops a mask that hides nothing. */
export function maskIfHoled(mask: Uint8Array): Uint8Array | undefined {
  return mask.includes(0) ? mask : undefined;
}

export function sizeOf(picture: Picture): PictureSize {
  const { indices, mask, rgba, ...size } = picture;
  return size;
}

export function bytesHeldBy({ indices, mask, rgba }: Picture): number {
  return (indices?.length ?? 0) + (mask?.length ?? 0) + (rgba?.length ?? 0);
}

/** Four bytes a pixel, top row first. The result may be the picture's own, so leave it as it is. */
export function rgbaOf(picture: Picture, palette: Palette): Uint8Array {
  if (picture.rgba) return picture.rgba;
  const { indices, mask } = picture;
  const rgba = new Uint8Array(indices.length * 4);
  for (let i = 0; i < indices.length; i++) {
    if (mask && !mask[i]) continue;
    const colour = indices[i] * 3;
    rgba[i * 4] = palette[colour];
    rgba[i * 4 + 1] = palette[colour + 1];
    rgba[i * 4 + 2] = palette[colour + 2];
    rgba[i * 4 + 3] = 255;
  }
  return rgba;
}

/** Gives each pixel its nearest palette colour. One that is over half clear becomes a hole. */
export function matchToPalette(picture: Picture, palette: Palette): IndexedPicture {
  if (picture.indices) return picture;
  const { rgba } = picture;
  const match = colourMatcher(palette);
  const indices = new Uint8Array(rgba.length / 4);
  const mask = new Uint8Array(indices.length);
  for (let i = 0; i < indices.length; i++) {
    if (rgba[i * 4 + 3] < 128) continue;
    indices[i] = match(rgba[i * 4], rgba[i * 4 + 1], rgba[i * 4 + 2]);
    mask[i] = 1;
  }
  return { ...sizeOf(picture), indices, mask: maskIfHoled(mask) };
}

/** A picture of a new size, whose pixel at (x, y) is the old one's number `source(x, y)`. */
export function resampled(
  picture: Picture,
  size: PictureSize,
  source: (x: number, y: number) => number,
): Picture {
  const moved = (from: Uint8Array, channels: number): Uint8Array => {
    const to = new Uint8Array(size.width * size.height * channels);
    for (let y = 0, at = 0; y < size.height; y++) {
      for (let x = 0; x < size.width; x++) {
        const start = source(x, y) * channels;
        for (let channel = 0; channel < channels; channel++) to[at++] = from[start + channel];
      }
    }
    return to;
  };
  if (picture.rgba) return { ...size, rgba: moved(picture.rgba, 4) };
  return {
    ...size,
    indices: moved(picture.indices, 1),
    mask: picture.mask && moved(picture.mask, 1),
  };
}

export function mirrored(picture: Picture): Picture {
  const { width, left } = picture;
  const size = { ...sizeOf(picture), left: width - left };
  return resampled(picture, size, (x, y) => y * width + width - 1 - x);
}

/** No larger than `side` either way, by dropping pixels. */
export function shrunk(picture: Picture, side: number): Picture {
  const step = Math.max(picture.width, picture.height) / side;
  if (step <= 1) return picture;
  const width = Math.max(1, Math.floor(picture.width / step));
  const height = Math.max(1, Math.floor(picture.height / step));
  return resampled(
    picture,
    { width, height, left: 0, top: 0 },
    (x, y) => Math.floor(y * step) * picture.width + Math.floor(x * step),
  );
}
