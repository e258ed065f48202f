/** The compression of PlayStation Doom, and of Doom 64's sprites and screen graphics. */
import { matchFinder } from './matches';

const RULES = { maxLength: 16, maxDistance: 4096, overlaps: true };

/** Undefined unless the stream is sound and ends after exactly `size` bytes. */
export function unpackLzss(packed: Uint8Array, size: number): Uint8Array | undefined {
  if (size > (packed.length / 2) * RULES.maxLength) return undefined;
  const data = new Uint8Array(size);
  let [from, to, control] = [0, 0, 1];
  while (from < packed.length) {
    // The bit above the eight reaches the bottom when they are used up.
    if (control === 1) control = packed[from++] | 0x100;
    if (control & 1) {
      if (from + 2 > packed.length) return undefined;
      const word = (packed[from++] << 8) | packed[from++];
      const [distance, length] = [(word >> 4) + 1, (word & 15) + 1];
      if (length === 1) return to === size ? data : undefined;
      if (distance > to || to + length > size) return undefined;
      for (const end = to + length; to < end; to++) data[to] = data[to - distance];
    } else {
      if (to === size) return undefined;
      data[to++] = packed[from++];
    }
    control >>= 1;
  }
  return undefined;
}

export function packLzss(data: Uint8Array): Uint8Array {
  const packed = new Uint8Array(data.length + (data.length >> 3) + 4);
  const findMatch = matchFinder(data, RULES);
  let [to, controlAt, items] = [0, 0, 0];

  const startItem = (isCopy: boolean): void => {
    if (items % 8 === 0) controlAt = to++;
    packed[controlAt] |= Number(isCopy) << (items++ % 8);
  };
  const putCopy = (word: number): void => {
    startItem(true);
    packed[to++] = word >> 8;
    packed[to++] = word;
  };

  for (let at = 0; at < data.length;) {
    const match = findMatch(at);
    if (match) {
      putCopy(((match.distance - 1) << 4) | (match.length - 1));
    } else {
      startItem(false);
      packed[to++] = data[at];
    }
    at += match?.length ?? 1;
  }
  putCopy(0);
  return packed.slice(0, to);
}
