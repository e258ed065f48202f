import { hasSignature, viewOf } from '../../base/bytes';
import { InputError } from '../../base/errors';
import { encodeText } from '../../base/text';
import { toUnsignedByte, type Sound } from './sound';

const PCM = 1;
const FLOAT = 3;
const EXTENSIBLE = 0xfffe;
const HEADER_BYTES = 44;
const MOST_CHANNELS = 32;

type SampleReader = (view: DataView, at: number) => number;

/** By format code and bits a sample. */
const READERS: Record<string, SampleReader | undefined> = {
  [`${PCM} 8`]: (view, at) => view.getUint8(at) / 128 - 1,
  [`${PCM} 16`]: (view, at) => view.getInt16(at, true) / 2 ** 15,
  [`${PCM} 24`]: (view, at) => (view.getInt16(at + 1, true) * 256 + view.getUint8(at)) / 2 ** 23,
  [`${PCM} 32`]: (view, at) => view.getInt32(at, true) / 2 ** 31,
  [`${FLOAT} 32`]: (view, at) => view.getFloat32(at, true),
  [`${FLOAT} 64`]: (view, at) => view.getFloat64(at, true),
};

/** A chunk that claims more bytes than there are, as a streamed recording does, gets the rest. */
function chunk(wav: Uint8Array, id: string): DataView {
  for (let at = 12; at + 8 <= wav.length;) {
    const size = viewOf(wav).getUint32(at + 4, true);
    if (hasSignature(wav, id, at)) return viewOf(wav.subarray(at + 8, at + 8 + size));
    at += 8 + size + (size % 2);
  }
  throw new InputError(`the WAV has no "${id.trim()}" chunk`);
}

export function decodeWav(wav: Uint8Array): Sound {
  const format = chunk(wav, 'fmt ');
  if (format.byteLength < 16) throw new InputError("the WAV's format chunk is cut short");
  const isExtensible = format.getUint16(0, true) === EXTENSIBLE && format.byteLength >= 26;
  const code = format.getUint16(isExtensible ? 24 : 0, true);
  const channelCount = format.getUint16(2, true);
  const samplesPerSecond = format.getUint32(4, true);
  const bits = format.getUint16(14, true);
  const read = READERS[`${code} ${bits}`];
  if (!read) throw new InputError(`the WAV is not plain PCM (format ${code}, ${bits} bits)`);
  if (channelCount === 0 || channelCount > MOST_CHANNELS || samplesPerSecond === 0) {
    throw new InputError(`the WAV claims ${channelCount} channels at ${samplesPerSecond} Hz`);
  }
  const data = chunk(wav, 'data');
  const frameBytes = (channelCount * bits) / 8;
  const channels = Array.from({ length: channelCount }, (_, channel) =>
    new Float32Array(Math.floor(data.byteLength / frameBytes)).map((_, i) =>
      read(data, i * frameBytes + (channel * bits) / 8),
    ),
  );
  return { samplesPerSecond, bits, channels };
}

/** Eight bits if the sound had eight, and otherwise sixteen. */
export function encodeWav({ channels, samplesPerSecond, bits }: Sound): Uint8Array {
  const sampleBytes = bits === 8 ? 1 : 2;
  const frameBytes = sampleBytes * channels.length;
  const dataBytes = frameBytes * channels[0].length;
  const wav = new Uint8Array(HEADER_BYTES + dataBytes + (dataBytes % 2));
  const view = viewOf(wav);
  wav.set(encodeText('RIFF....WAVEfmt '));
  view.setUint32(4, wav.length - 8, true);
  view.setUint32(16, 16, true);
  view.setUint16(20, PCM, true);
  view.setUint16(22, channels.length, true);
  view.setUint32(24, samplesPerSecond, true);
  view.setUint32(28, samplesPerSecond * frameBytes, true);
  view.setUint16(32, frameBytes, true);
  view.setUint16(34, sampleBytes * 8, true);
  wav.set(encodeText('data'), 36);
  view.setUint32(40, dataBytes, true);
  channels.forEach((samples, channel) =>
    samples.forEach((sample, i) => {
      const at = HEADER_BYTES + i * frameBytes + channel * sampleBytes;
      if (sampleBytes === 1) wav[at] = toUnsignedByte(sample);
      else view.setInt16(at, Math.max(-32768, Math.min(32767, Math.round(sample * 32768))), true);
    }),
  );
  return wav;
}
