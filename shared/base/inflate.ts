import { Inflate, inflateSync, Unzlib, unzlibSync } from 'fflate';
import { joinBytes } from './bytes';
import { InputError, messageOf } from './errors';
import { figure } from './figures';

/** Deflate grows data 1,032-fold at most, so one step adds at most 64 MiB. */
const STEP_BYTES = 64 * 1024;

type Wrapping = 'raw' | 'zlib';

/** Stops once it has more than `maxBytes`. */
function inflateInSteps(packed: Uint8Array, maxBytes: number, wrapping: Wrapping): Uint8Array[] {
  const parts: Uint8Array[] = [];
  let size = 0;
  const stream = new (wrapping === 'raw' ? Inflate : Unzlib)((part: Uint8Array) => {
    parts.push(part);
    size += part.length;
  });
  for (let at = 0; at < packed.length && size <= maxBytes; at += STEP_BYTES) {
    // Deflate barely grows data, so this is junk after the stream, which fflate would copy each step.
    if (at > 2 * (size + STEP_BYTES)) break;
    stream.push(packed.subarray(at, at + STEP_BYTES), at + STEP_BYTES >= packed.length);
  }
  return parts;
}

function inflateParts(packed: Uint8Array, maxBytes: number, wrapping: Wrapping): Uint8Array[] {
  if (packed.length === 0) return [];
  try {
    if (packed.length > STEP_BYTES) return inflateInSteps(packed, maxBytes, wrapping);
    // A stream's buffers cost far more than a small entry does, and a zip may have thousands.
    // Given no room, fflate takes 128 KiB at a time. The spare byte shows an overflow.
    const out = maxBytes <= STEP_BYTES ? new Uint8Array(maxBytes + 1) : undefined;
    return [(wrapping === 'raw' ? inflateSync : unzlibSync)(packed, { out })];
  } catch (error) {
    throw new InputError(`its compressed data is damaged (${messageOf(error)})`);
  }
}

/** Inflates, but gives up as soon as more than `maxBytes` come out. */
export function inflateAtMost(
  packed: Uint8Array,
  maxBytes: number,
  wrapping: Wrapping = 'raw',
): Uint8Array {
  const parts = inflateParts(packed, maxBytes, wrapping);
  if (parts.reduce((size, part) => size + part.length, 0) <= maxBytes) return joinBytes(parts);
  throw new InputError(`it unpacks to more than ${figure(maxBytes)} bytes`);
}
