/** The synthesizer's parser believes every length in a MIDI file, so they are checked first. */
import { hasSignature, viewOf } from '../../base/bytes';
import { InputError } from '../../base/errors';

const HEADER_BYTES = 14;
const SYSTEM_EXCLUSIVE = 0xf0;
const META = 0xff;

function checkEvents(midi: Uint8Array, start: number, end: number): void {
  let at = start;
  const quantity = (): number => {
    let value = 0;
    do value = value * 128 + (midi[at] & 127);
    while (midi[at++] >= 128);
    return value;
  };
  for (let running = 0; at < end;) {
    const offset = at;
    quantity();
    const status = midi[at] >= 128 ? midi[at++] : running;
    if (status === META) at++;
    let length = status === META || status === SYSTEM_EXCLUSIVE ? quantity() : 0;
    if (status < SYSTEM_EXCLUSIVE) {
      running = status;
      // Only a change of instrument and channel pressure take one byte.
      length = status >> 5 === 6 ? 1 : 2;
    }
    at += length;
    // Players forgive a last event that lacks a byte or two.
    if (!(at <= end + 4))
      throw new InputError('an event runs past the end of its track', { offset });
  }
}

/** A copy in which a last track that claims too many bytes has just those that are there. */
export function withCheckedLengths(original: Uint8Array): Uint8Array {
  if (original.length < HEADER_BYTES || !hasSignature(original, 'MThd\0\0\0\x06')) {
    throw new InputError('it has no MIDI header', { offset: 0 });
  }
  const midi = new Uint8Array(original);
  const view = viewOf(midi);
  for (let track = 0, at = HEADER_BYTES; track < view.getUint16(10); track++) {
    if (at + 8 > midi.length || !hasSignature(midi, 'MTrk', at)) {
      throw new InputError(`track ${track + 1} is missing`, { offset: at });
    }
    const size = Math.min(view.getUint32(at + 4), midi.length - at - 8);
    view.setUint32(at + 4, size);
    checkEvents(midi, at + 8, (at += 8 + size));
  }
  return midi;
}
