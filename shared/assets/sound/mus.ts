import { hasSignature, joinBytes, viewOf } from '../../base/bytes';
import { InputError } from '../../base/errors';
import { encodeText } from '../../base/text';

/** At MIDI's default of two beats a second, this gives the 140 ticks a second that MUS counts. */
const TICKS_PER_BEAT = 70;
const LONGEST_DELAY_TICKS = 0x0fffffff;
const END_OF_TRACK = [0xff, 0x2f, 0];
/** MIDI's number for each MUS controller. Number 0 is a change of instrument instead. */
const CONTROLLERS = [undefined, 32, 1, 7, 10, 11, 91, 93, 64, 67, 120, 123, 126, 127, 121];

const RELEASE = 0;
const PLAY = 1;
const BEND = 2;
const SYSTEM = 3;
const CONTROL = 4;
const END_OF_SCORE = 6;
const UNUSED = 7;

/** MUS keeps its drums on channel 15, and MIDI on 9. */
function midiChannel(channel: number): number {
  if (channel === 15) return 9;
  return channel < 9 ? channel : channel + 1;
}

function variableLength(value: number): number[] {
  const bytes = [value & 127];
  for (let rest = value >> 7; rest > 0; rest >>= 7) bytes.unshift((rest & 127) | 128);
  return bytes;
}

/** Reads one event's arguments. A note with no volume is as loud as its channel's last. */
function midiMessage(
  type: number,
  channel: number,
  next: () => number,
  volumes: Uint8Array,
): number[] {
  if (type === RELEASE) return [0x80 | channel, next() & 127, 0];
  if (type === PLAY) {
    const note = next();
    if (note & 128) volumes[channel] = next() & 127;
    return [0x90 | channel, note & 127, volumes[channel]];
  }
  if (type === BEND) {
    const bend = next() * 64;
    return [0xe0 | channel, bend & 127, bend >> 7];
  }
  if (type === UNUSED) next();
  if (type !== SYSTEM && type !== CONTROL) return [];
  const number = next();
  const value = type === CONTROL ? Math.min(127, next()) : 0;
  if (type === CONTROL && number === 0) return [0xc0 | channel, value];
  const controller = CONTROLLERS[number];
  return controller === undefined ? [] : [0xb0 | channel, controller, value];
}

function convertScore(mus: Uint8Array): Uint8Array {
  let at = viewOf(mus).getUint16(6, true);
  const next = (): number => {
    if (at >= mus.length) throw new InputError('the score ends inside an event', { offset: at });
    return mus[at++];
  };
  const volumes = new Uint8Array(16).fill(127);
  const track: number[] = [];
  let ticks = 0;
  do {
    const head = next();
    const type = (head >> 4) & 7;
    if (type === END_OF_SCORE) break;
    const message = midiMessage(type, midiChannel(head & 15), next, volumes);
    if (message.length > 0) {
      track.push(...variableLength(ticks), ...message);
      ticks = 0;
    }
    let delay = 0;
    for (let byte = head; byte & 128;) {
      byte = next();
      delay = delay * 128 + (byte & 127);
    }
    ticks = Math.min(LONGEST_DELAY_TICKS, ticks + delay);
  } while (at < mus.length);
  track.push(...variableLength(ticks), ...END_OF_TRACK);
  return Uint8Array.from(track);
}

/** A standard MIDI file of one track. */
export function musToMidi(mus: Uint8Array): Uint8Array {
  if (mus.length < 16 || !hasSignature(mus, 'MUS\x1a'))
    throw new InputError('it has no MUS header');
  const track = convertScore(mus);
  const head = encodeText('MThd\0\0\0\x06\0\0\0\x01..MTrk....');
  viewOf(head).setUint16(12, TICKS_PER_BEAT);
  viewOf(head).setUint32(18, track.length);
  return joinBytes([head, track]);
}
