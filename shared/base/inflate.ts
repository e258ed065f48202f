import { Inflate, Unzlib } from 'fflate';
import { joinBytes } from './bytes';
import { InputError, messageOf } from './errors';

/** Deflate grows data 1,032-fold at most, so one step adds at most 64 MiB. */
const STEP_BYTES = 64 * 1024;

/** Inflates, but gives up as soon as more than `maxBytes` come out. */
export function inflateAtMost(
  packed: Uint8Array,
  maxBytes: number,
  wrapping: 'raw' | 'zlib' = 'raw',
): Uint8Array {
  const parts: Uint8Array[] = [];
  let size = 0;
  const stream = new (wrapping === 'raw' ? Inflate : Unzlib)((part: Uint8Array) => {
    parts.push(part);
    size += part.length;
  });
  for (let at = 0; at < packed.length && size <= maxBytes; at += STEP_BYTES) {
    // Deflate barely grows data, so this is junk after the stream, which fflate would copy each step.
    if (at > 2 * (size + STEP_BYTES)) break;
    try {
      stream.push(packed.subarray(at, at + STEP_BYTES), at + STEP_BYTES >= packed.length);
    } catch (error) {
      throw new InputError(`its compressed data is damaged (${messageOf(error)})`);
    }
  }
  if (size <= maxBytes) return joinBytes(parts);
  throw new InputError(`it unpacks to more than ${maxBytes.toLocaleString('en-US')} bytes`);
}
