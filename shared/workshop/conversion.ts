/** Between the engine's own formats and those that other programs read. */
import type { Archive, Lump } from '../archive/archive';
import { identifyData, identifyLumps } from '../archive/identify';
import type { LumpType } from '../archive/lumpTypes';
import { viewOf } from '../base/bytes';
import { InputError, unlessFaulty } from '../base/errors';
import type { Palette } from '../assets/palette';
import { matchToPalette, type IndexedPicture, type Picture } from '../assets/picture';
import { decodePicture, isDecodable, measurePicture } from '../assets/pictures/formats';
import { encodePatch } from '../assets/pictures/patch';
import { decodePng, encodePng, withPngOffsets } from '../assets/pictures/png';
import { encodeFlat } from '../assets/pictures/raw';
import { musToMidi } from '../assets/sound/mus';
import { decodeDmx, decodeSpeaker, encodeDmx, type Sound } from '../assets/sound/sound';
import { decodeWav, encodeWav } from '../assets/sound/wav';
import { pictureAt } from '../assets/stack/decoded';

export type CommonType = 'png' | 'wav' | 'midi';
export type PictureTarget = 'patch' | 'flat' | 'screen' | 'png';

const SOUND_DECODERS: Partial<Record<LumpType, (data: Uint8Array) => Sound>> = {
  dmx: decodeDmx,
  speaker: decodeSpeaker,
  wav: decodeWav,
};

/** `undefined` for a compressed sound, which only the window's own codecs can decode. */
export function decodeSound(data: Uint8Array, type: LumpType): Sound | undefined {
  return SOUND_DECODERS[type]?.(data);
}

/** The common format that a type converts to, unless it is one already or has none. */
export function commonTypeOf(type: LumpType): CommonType | undefined {
  if (type === 'mus') return 'midi';
  if (type === 'dmx' || type === 'speaker') return 'wav';
  return type !== 'png' && isDecodable(type) ? 'png' : undefined;
}

/** A lump as PNG, WAV or MIDI. Throws if it is damaged, or has no `commonTypeOf`. */
export function toCommon(archive: Archive, index: number, palette: Palette): Uint8Array {
  const type = identifyLumps(archive)(index);
  const data = archive.lumps[index].read();
  if (type === 'mus') return musToMidi(data);
  const sound = decodeSound(data, type);
  return sound ? encodeWav(sound) : encodePng(pictureAt(archive, index, type), palette);
}

/** A picture file or lump of any format. A PNG in this very palette keeps its indices. */
export function readAnyPicture(
  data: Uint8Array,
  palette: Palette,
  type = identifyData(data),
): Picture {
  return type === 'png' ? decodePng(data, palette) : decodePicture(data, type);
}

function encodeScreen({ width, height, indices }: IndexedPicture): Uint8Array {
  if (width === 320 && height === 200) return indices;
  throw new InputError(`a raw screen is 320 × 200, not ${width} × ${height}`);
}

const INDEXED_ENCODERS = { patch: encodePatch, flat: encodeFlat, screen: encodeScreen };

export function encodePicture(
  picture: Picture,
  target: PictureTarget,
  palette: Palette,
): Uint8Array {
  if (target === 'png') return encodePng(picture, palette);
  return INDEXED_ENCODERS[target](matchToPalette(picture, palette));
}

export function isPictureFile(data: Uint8Array): boolean {
  return ['png', 'jpeg'].includes(identifyData(data));
}

function toTypeOfLump(data: Uint8Array, type: LumpType, palette: Palette): Uint8Array {
  if (type === 'dmx' && identifyData(data) === 'wav') return encodeDmx(decodeWav(data));
  const isIndexed = type === 'patch' || type === 'flat' || type === 'screen';
  if (!isIndexed || !isPictureFile(data)) return data;
  return encodePicture(readAnyPicture(data, palette), type, palette);
}

/**
 * A picture or WAV in the engine format of the lump whose place it takes; other data is as it is.
 * Paint programs drop offsets, so a picture that brings none keeps the old ones.
 */
export function replacementFor(
  lump: Lump,
  type: LumpType,
  file: Uint8Array,
  palette: Palette,
): Uint8Array {
  const data = toTypeOfLump(file, type, palette);
  const isPng = type === 'png' && identifyData(file) === 'png';
  if (!isPng && !(type === 'patch' && isPictureFile(file))) return data;
  const old = unlessFaulty(() => measurePicture(lump.read(), type));
  const given = measurePicture(data, type);
  const inherits = old && (old.left || old.top) && !given.left && !given.top;
  return inherits ? withOffsets(data, type, old.left, old.top) : data;
}

export function hasOffsets(type: LumpType): boolean {
  return type === 'patch' || type === 'png' || type === 'psx-picture';
}

/** Changes the offsets and no other byte. */
export function withOffsets(
  data: Uint8Array,
  type: LumpType,
  left: number,
  top: number,
): Uint8Array {
  if (
    [left, top].some((offset) => !Number.isInteger(offset) || offset < -32768 || offset > 32767)
  ) {
    throw new InputError('an offset is a whole number from -32768 to 32767');
  }
  if (type === 'png') return withPngOffsets(data, left, top);
  const changed = new Uint8Array(data);
  const at = type === 'patch' ? 4 : 0;
  viewOf(changed).setInt16(at, left, true);
  viewOf(changed).setInt16(at + 2, top, true);
  return changed;
}

/** The share of a picture's visible pixels whose colour the palette has exactly, from 0 to 1. */
export function exactShare(original: Uint8Array, matched: Uint8Array): number {
  let [visible, exact] = [0, 0];
  for (let at = 0; at < original.length; at += 4) {
    if (original[at + 3] === 0) continue;
    visible++;
    if ([0, 1, 2, 3].every((channel) => original[at + channel] === matched[at + channel])) exact++;
  }
  return visible === 0 ? 1 : exact / visible;
}
