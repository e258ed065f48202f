import { packHuffman, unpackHuffman } from './huffman';
import { packLzss, unpackLzss } from './lzss';

interface Scheme {
  pack(data: Uint8Array): Uint8Array;
  unpack(packed: Uint8Array, size: number): Uint8Array | undefined;
}

const SCHEMES: readonly Scheme[] = [
  { pack: packLzss, unpack: unpackLzss },
  { pack: packHuffman, unpack: unpackHuffman },
];

/** A console WAD says that a lump is compressed but not how, so each scheme is tried in turn. */
export function unpackConsole(
  packed: Uint8Array,
  size: number,
): { data: Uint8Array; scheme: Scheme } | undefined {
  for (const scheme of SCHEMES) {
    const data = scheme.unpack(packed, size);
    if (data) return { data, scheme };
  }
  return undefined;
}
