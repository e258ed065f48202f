import { LUMP_TYPES, type LumpType } from '@shared/archive/lumpTypes';
import type { Sound } from '@shared/assets/sound/sound';
import { InputError, locating } from '@shared/base/errors';
import { decodeSound } from '@shared/workshop/conversion';

const DECODED_SAMPLES_PER_SECOND = 44100;

export function isSound(type: LumpType): boolean {
  return LUMP_TYPES[type].family === 'sound';
}

/** Decodes Ogg, FLAC and MP3 with Chromium's codecs, and the rest with our own. */
export async function soundOf(data: Uint8Array, type: LumpType, name: string): Promise<Sound> {
  const own = locating({ lump: name }, () => decodeSound(data, type));
  if (own) return own;
  try {
    const decoder = new OfflineAudioContext(1, 1, DECODED_SAMPLES_PER_SECOND);
    const buffer = await decoder.decodeAudioData(new Uint8Array(data).buffer);
    const channels = Array.from({ length: buffer.numberOfChannels }, (_, i) =>
      buffer.getChannelData(i),
    );
    return { samplesPerSecond: buffer.sampleRate, bits: 16, channels };
  } catch {
    throw new InputError(`it cannot be decoded as ${LUMP_TYPES[type].title}`, { lump: name });
  }
}
