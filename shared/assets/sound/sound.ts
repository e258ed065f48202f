import { viewOf } from '../../base/bytes';
import { InputError } from '../../base/errors';

export interface Sound {
  readonly samplesPerSecond: number;
  /** One for each channel, from -1 to 1. */
  readonly channels: readonly Float32Array[];
  /** How finely the samples were stored, so that a conversion need not pad or lose any. */
  readonly bits: number;
}

const DMX_HEADER_BYTES = 8;
/** The DMX library skips this many samples at each end of a sound. */
const DMX_PAD_SAMPLES = 16;
const HIGHEST_DMX_RATE = 65535;
const SPEAKER_TONES_PER_SECOND = 140;
const SPEAKER_SAMPLES_PER_TONE = 315;

export function secondsOf({ channels, samplesPerSecond }: Sound): number {
  return channels[0].length / samplesPerSecond;
}

export function toUnsignedByte(sample: number): number {
  return Math.max(0, Math.min(255, Math.round(sample * 128) + 128));
}

/** Keeps the padding, since many sounds were made without it and have real samples there. */
export function decodeDmx(data: Uint8Array): Sound {
  const samplesPerSecond = data.length < DMX_HEADER_BYTES ? 0 : viewOf(data).getUint16(2, true);
  if (samplesPerSecond === 0) throw new InputError('it has no sample rate', { offset: 2 });
  const bytes = data.subarray(DMX_HEADER_BYTES, DMX_HEADER_BYTES + viewOf(data).getUint32(4, true));
  return {
    samplesPerSecond,
    bits: 8,
    channels: [Float32Array.from(bytes, (byte) => byte / 128 - 1)],
  };
}

/** The mean of all channels, and of every `step` samples. */
function mixDown({ channels }: Sound, step: number): Uint8Array {
  return Uint8Array.from({ length: Math.floor(channels[0].length / step) }, (_, i) => {
    let total = 0;
    for (const channel of channels) for (let k = 0; k < step; k++) total += channel[i * step + k];
    return toUnsignedByte(total / step / channels.length);
  });
}

function isPadded(samples: Uint8Array): boolean {
  const ends = [samples.subarray(0, DMX_PAD_SAMPLES), samples.subarray(-DMX_PAD_SAMPLES)];
  return (
    samples.length > 2 * DMX_PAD_SAMPLES &&
    ends.every((end) => end.every((byte) => byte === end[0]))
  );
}

/** Eight-bit mono, padded unless it already is, so that the game plays all of it. */
export function encodeDmx(sound: Sound): Uint8Array {
  const step = Math.ceil(sound.samplesPerSecond / HIGHEST_DMX_RATE);
  const samples = mixDown(sound, step);
  const pad = isPadded(samples) ? 0 : DMX_PAD_SAMPLES;
  const data = new Uint8Array(DMX_HEADER_BYTES + samples.length + 2 * pad);
  const view = viewOf(data);
  view.setUint16(0, 3, true);
  view.setUint16(2, Math.round(sound.samplesPerSecond / step), true);
  view.setUint32(4, samples.length + 2 * pad, true);
  data.fill(samples[0] ?? 128, DMX_HEADER_BYTES);
  data.fill(samples.at(-1) ?? 128, data.length - pad);
  data.set(samples, DMX_HEADER_BYTES + pad);
  return data;
}

/** One tone for each 140th of a second: 0 is silence, and each step up is a quarter tone. */
export function speakerTones(data: Uint8Array): Uint8Array {
  if (data.length < 4) throw new InputError("it is shorter than a sound's header");
  return data.subarray(4, 4 + viewOf(data).getUint16(2, true));
}

export function decodeSpeaker(data: Uint8Array): Sound {
  const tones = speakerTones(data);
  const samplesPerSecond = SPEAKER_TONES_PER_SECOND * SPEAKER_SAMPLES_PER_TONE;
  const samples = new Float32Array(tones.length * SPEAKER_SAMPLES_PER_TONE);
  let turns = 0;
  tones.forEach((tone, number) => {
    if (tone === 0 || tone > 127) return;
    const hertz = 175 * 2 ** ((tone - 1) / 24);
    for (let i = 0; i < SPEAKER_SAMPLES_PER_TONE; i++) {
      turns = (turns + hertz / samplesPerSecond) % 1;
      samples[number * SPEAKER_SAMPLES_PER_TONE + i] = turns < 0.5 ? 0.25 : -0.25;
    }
  });
  return { samplesPerSecond, bits: 8, channels: [samples] };
}

/** The least and the greatest sample in each of `columns` equal stretches. */
export function envelopeOf(samples: Float32Array, columns: number): [number, number][] {
  return Array.from({ length: samples.length > 0 ? columns : 0 }, (_, column) => {
    const from = Math.floor((column * samples.length) / columns);
    const to = Math.min(samples.length - 1, Math.floor(((column + 1) * samples.length) / columns));
    let [least, greatest] = [samples[from], samples[from]];
    for (let i = from; i <= to; i++) {
      least = Math.min(least, samples[i]);
      greatest = Math.max(greatest, samples[i]);
    }
    return [least, greatest];
  });
}
