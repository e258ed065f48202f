import { encode } from 'fast-png';
import { joinBytes, sameBytes, viewOf } from '../../base/bytes';
import { InputError } from '../../base/errors';
import type { Palette } from '../palette';
import {
  checkPictureSize,
  maskIfHoled,
  rgbaOf,
  type IndexedPicture,
  type Picture,
  type PictureSize,
} from '../picture';
import { readChunks, writeChunks, type Chunk } from './pngChunks';
import { readSamples, type PngShape } from './pngPixels';

const INDEXED = 3;
const CHANNELS_BY_COLOUR_TYPE = [1, undefined, 3, 1, 2, undefined, 4];

function chunkData(chunks: readonly Chunk[], type: string): Uint8Array | undefined {
  return chunks.find((chunk) => chunk.type === type)?.data;
}

function sizeIn(chunks: readonly Chunk[]): PictureSize {
  const header = viewOf(chunks[0].data);
  const [width, height] = [header.getUint32(0), header.getUint32(4)];
  checkPictureSize(width, height);
  const grab = chunkData(chunks, 'grAb');
  const [left, top] = [0, 4].map((at) => {
    const offset = grab && grab.length >= 8 ? viewOf(grab).getInt32(at) : 0;
    return offset >= -32768 && offset <= 32767 ? offset : 0;
  });
  return { width, height, left, top };
}

export function pngSize(png: Uint8Array): PictureSize {
  return sizeIn(readChunks(png));
}

function lookUpColours(
  indices: ArrayLike<number>,
  colours: Uint8Array,
  alphas?: Uint8Array,
): Uint8Array {
  const rgba = new Uint8Array(indices.length * 4);
  for (let i = 0; i < indices.length; i++) {
    for (let channel = 0; channel < 3; channel++) {
      rgba[i * 4 + channel] = colours[indices[i] * 3 + channel];
    }
    rgba[i * 4 + 3] = alphas?.[indices[i]] ?? 255;
  }
  return rgba;
}

/** `clearColour` is the one colour that a picture with no alpha channel may name as a hole. */
function widenSamples(
  samples: ArrayLike<number>,
  shape: PngShape,
  clearColour?: Uint8Array,
): Uint8Array {
  const { channels, bitDepth } = shape;
  if (channels === 4 && samples instanceof Uint8Array) return samples;
  const scale = 255 / (2 ** bitDepth - 1);
  const clear = clearColour?.length === 2 * channels ? viewOf(clearColour) : undefined;
  const rgba = new Uint8ClampedArray((samples.length / channels) * 4);
  for (let from = 0, to = 0; from < samples.length; from += channels, to += 4) {
    let isClear = clear !== undefined;
    for (let channel = 0; channel < 3; channel++) {
      const source = channels < 3 ? 0 : channel;
      rgba[to + channel] = samples[from + source] * scale;
      isClear &&= clear?.getUint16(2 * source) === samples[from + source];
    }
    if (channels % 2 === 0) rgba[to + 3] = samples[from + channels - 1] * scale;
    else rgba[to + 3] = isClear ? 0 : 255;
  }
  return new Uint8Array(rgba.buffer);
}

/** A PNG's pixels as they are stored, which for a heightmap may be 16 bits deep. */
export function readPngSamples(chunks: readonly Chunk[]): {
  size: PictureSize;
  shape: PngShape;
  samples: Uint8Array | Uint16Array;
  isIndexed: boolean;
} {
  const size = sizeIn(chunks);
  const [bitDepth, colourType, , , interlace] = chunks[0].data.subarray(8);
  const channels = CHANNELS_BY_COLOUR_TYPE[colourType];
  if (!channels || ![1, 2, 4, 8, 16].includes(bitDepth)) {
    throw new InputError(`no PNG has colour type ${colourType} with ${bitDepth} bits`);
  }
  const shape = { ...size, bitDepth, channels, interlaced: interlace === 1 };
  const stream = joinBytes(chunks.filter(({ type }) => type === 'IDAT').map(({ data }) => data));
  const samples = readSamples(stream, shape);
  return { size, shape, samples, isIndexed: colourType === INDEXED };
}

/**
 * A PNG whose colours are exactly `palette` keeps its indices, so that one made from a Doom
 * picture comes back the same even where the palette has a colour twice.
 */
export function decodePng(png: Uint8Array, palette?: Palette): Picture {
  const chunks = readChunks(png);
  const { size, shape, samples, isIndexed } = readPngSamples(chunks);
  const alphas = chunkData(chunks, 'tRNS');
  if (!isIndexed) return { ...size, rgba: widenSamples(samples, shape, alphas) };
  const colours = chunkData(chunks, 'PLTE');
  if (!colours) throw new InputError('the PNG has no palette');
  if (!palette || !sameBytes(palette, colours)) {
    return { ...size, rgba: lookUpColours(samples, colours, alphas) };
  }
  const indices = Uint8Array.from(samples);
  const mask = indices.map((index) => ((alphas?.[index] ?? 255) < 128 ? 0 : 1));
  return { ...size, indices, mask: maskIfHoled(mask) };
}

/** The same PNG with these offsets in its `grAb` chunk, and every other chunk as it was. */
export function withPngOffsets(png: Uint8Array, left: number, top: number): Uint8Array {
  const [header, ...rest] = readChunks(png).filter(({ type }) => type !== 'grAb');
  const data = new Uint8Array(8);
  viewOf(data).setInt32(0, left);
  viewOf(data).setInt32(4, top);
  return writeChunks(left || top ? [header, { type: 'grAb', data }, ...rest] : [header, ...rest]);
}

/** Holes need a palette index that no pixel has, so this fails if all 256 are in use. */
function encodeIndexed(picture: IndexedPicture, palette: Palette): Uint8Array | undefined {
  const { width, height, indices, mask } = picture;
  const colours = Array.from({ length: 256 }, (_, i) => [...palette.subarray(3 * i, 3 * i + 3)]);
  const shape = { width, height, channels: 1, palette: colours };
  if (!mask) return encode({ ...shape, data: indices });
  const used = new Uint8Array(256);
  indices.forEach((index, i) => (used[index] |= mask[i]));
  const hole = used.lastIndexOf(0);
  if (hole < 0) return undefined;
  const data = indices.map((index, i) => (mask[i] ? index : hole));
  const chunks = readChunks(encode({ ...shape, data }));
  // fast-png writes a palette's alphas out of place, so this chunk is added by hand.
  const alphas = { type: 'tRNS', data: new Uint8Array(hole + 1).fill(255, 0, hole) };
  return writeChunks(
    chunks.toSpliced(
      chunks.findIndex(({ type }) => type === 'IDAT'),
      0,
      alphas,
    ),
  );
}

export function encodePng(picture: Picture, palette: Palette): Uint8Array {
  const { width, height, left, top } = picture;
  const png =
    (picture.indices && encodeIndexed(picture, palette)) ??
    encode({ width, height, data: rgbaOf(picture, palette) });
  return left || top ? withPngOffsets(png, left, top) : png;
}
