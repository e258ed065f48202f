import { NO_BYTES } from '../../base/bytes';
import type { Palette } from '../palette';
import {
  checkPictureSize,
  maskIfHoled,
  resampled,
  rgbaOf,
  sizeOf,
  type Picture,
  type PictureSize,
} from '../picture';
import type { TextureDefinition, TexturePatch } from './definition';

/** A patch turned the right way, with its top left corner in the texture. */
export interface PlacedPatch {
  readonly patch: TexturePatch;
  readonly picture: Picture;
  readonly x: number;
  readonly y: number;
}

type Mix = (under: number, over: number, alpha: number) => number;

const cover: Mix = (under, over, alpha) => under + (over - under) * alpha;
const MIXES = new Map<string, Mix>([
  ['add', (under, over, alpha) => under + over * alpha],
  ['subtract', (under, over, alpha) => under - over * alpha],
  ['reversesubtract', (under, over, alpha) => over * alpha - under],
  ['modulate', (under, over) => (under * over) / 255],
]);

export function textureSize(texture: TextureDefinition): PictureSize {
  const { width, height, left = 0, top = 0, scaleX, scaleY, worldPanning } = texture;
  checkPictureSize(Math.trunc(width), Math.trunc(height));
  return {
    width: Math.trunc(width),
    height: Math.trunc(height),
    left,
    top,
    ...(scaleX ? { scaleX } : {}),
    ...(scaleY ? { scaleY } : {}),
    ...(worldPanning ? { worldPanning } : {}),
  };
}

function oriented(picture: Picture, { flipX, flipY, rotateDegrees = 0 }: TexturePatch): Picture {
  const turns = Math.round(rotateDegrees / 90) & 3;
  if (!flipX && !flipY && turns === 0) return picture;
  const { width, height } = picture;
  const size = turns % 2 ? { ...sizeOf(picture), width: height, height: width } : sizeOf(picture);
  const backwards = turns >= 2 !== !!flipX;
  const upsideDown = (turns === 1 || turns === 2) !== !!flipY;
  return resampled(picture, size, (x, y) => {
    const [column, row] = turns % 2 ? [y, x] : [x, y];
    return (
      (upsideDown ? height - 1 - row : row) * width + (backwards ? width - 1 - column : column)
    );
  });
}

export function placePatch(patch: TexturePatch, source: Picture): PlacedPatch {
  const [left, top] = patch.useOffsets ? [source.left, source.top] : [0, 0];
  const picture = oriented(source, patch);
  return { patch, picture, x: Math.trunc(patch.x) - left, y: Math.trunc(patch.y) - top };
}

/** Draws `count` pixels in a row, from an index in the patch to one in the texture. */
type Draw = (from: number, to: number, count: number) => void;

function forEachRun(
  { width, height }: PictureSize,
  { picture, x, y }: PlacedPatch,
  topAt: (column: number, y: number) => number,
  draw: Draw,
): void {
  const right = Math.min(width, x + picture.width);
  for (let left = Math.max(0, x), end = left; left < right; left = end) {
    const top = topAt(left, y);
    while (end < right && topAt(end, y) === top) end++;
    for (let row = Math.max(0, top); row < Math.min(height, top + picture.height); row++) {
      draw((row - top) * picture.width + left - x, row * width + left, end - left);
    }
  }
}

/** Vanilla ignores y in a column that has one patch, and cannot move a patch up in any. */
function vanillaTops(
  width: number,
  placed: readonly PlacedPatch[],
): (column: number, y: number) => number {
  const counts = new Uint32Array(width);
  for (const { picture, x } of placed) {
    for (let i = Math.max(0, x); i < Math.min(width, x + picture.width); i++) counts[i]++;
  }
  return (column, y) => (counts[column] === 1 ? 0 : Math.max(0, y));
}

function isPlain({ patch, picture }: PlacedPatch): boolean {
  return picture.indices !== undefined && (patch.style ?? 'copy').toLowerCase() === 'copy';
}

function blend(rgba: Uint8ClampedArray, { patch, picture }: PlacedPatch, palette: Palette): Draw {
  const source = rgbaOf(picture, palette);
  const style = (patch.style ?? 'copy').toLowerCase();
  const strength = style === 'copy' ? 1 : (patch.alpha ?? 1);
  const mix = MIXES.get(style) ?? cover;
  const blendPixel = (from: number, to: number): void => {
    const alpha = (source[from * 4 + 3] / 255) * strength;
    if (alpha <= 0) return;
    const under = rgba[to * 4 + 3] / 255;
    const both = alpha + under * (1 - alpha);
    for (let channel = 0; channel < 3; channel++) {
      const at = to * 4 + channel;
      rgba[at] = mix(rgba[at], source[from * 4 + channel], alpha / both);
    }
    rgba[to * 4 + 3] = both * 255;
  };
  return (from, to, count) => {
    for (let i = 0; i < count; i++) blendPixel(from + i, to + i);
  };
}

function copy(indices: Uint8Array, mask: Uint8Array, source: Picture): Draw {
  const { indices: pixels = NO_BYTES, mask: holes } = source;
  if (!holes) {
    return (from, to, count) => {
      indices.set(pixels.subarray(from, from + count), to);
      mask.fill(1, to, to + count);
    };
  }
  return (from, to, count) => {
    for (let i = 0; i < count; i++) {
      if (holes[from + i] === 0) continue;
      indices[to + i] = pixels[from + i];
      mask[to + i] = 1;
    }
  };
}

/** Later patches cover earlier ones. The result has palette indices unless a patch needs more. */
export function composeTexture(
  texture: TextureDefinition,
  placed: readonly PlacedPatch[],
  palette: Palette,
  hasVanillaOffsets: boolean,
): Picture {
  const size = textureSize(texture);
  const pixelCount = size.width * size.height;
  const topAt = hasVanillaOffsets ? vanillaTops(size.width, placed) : (_: number, y: number) => y;
  if (placed.every(isPlain)) {
    const [indices, mask] = [new Uint8Array(pixelCount), new Uint8Array(pixelCount)];
    for (const part of placed) forEachRun(size, part, topAt, copy(indices, mask, part.picture));
    return { ...size, indices, mask: maskIfHoled(mask) };
  }
  const rgba = new Uint8ClampedArray(pixelCount * 4);
  for (const part of placed) forEachRun(size, part, topAt, blend(rgba, part, palette));
  return { ...size, rgba: new Uint8Array(rgba.buffer) };
}
