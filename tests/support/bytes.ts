/** Files made by hand from their byte layouts, with none of the product's writers. */

export const latin1 = (text: string) => new Uint8Array(Buffer.from(text, 'latin1'));
export const textOf = (bytes: Uint8Array) => Buffer.from(bytes).toString('latin1');
export const concat = (...parts: Uint8Array[]) => new Uint8Array(Buffer.concat(parts));

/** Numbers as 16-bit words, strings as eight-byte names, and bytes as they are. */
export function record(...values: (number | string | Uint8Array)[]) {
  const parts = values.map((value) => {
    if (typeof value === 'string') return latin1(value.padEnd(8, '\0'));
    return typeof value === 'number' ? Uint8Array.of(value, value >> 8) : value;
  });
  return concat(...parts);
}

export const dword = (value: number) => record(value & 0xffff, value >>> 16);

/** A lump's name and stored bytes, and its unpacked size if it is compressed. */
export type RawLump = readonly [name: string, stored?: Uint8Array, size?: number];

export function rawWad(lumps: readonly RawLump[], signature = 'PWAD') {
  let offset = 12;
  const directory = lumps.map(([name, stored, size = stored?.length ?? 0]) => {
    const entry = record(dword(offset), dword(size), name);
    offset += stored?.length ?? 0;
    return entry;
  });
  const body = lumps.flatMap(([, stored]) => stored ?? []);
  return concat(latin1(signature), dword(lumps.length), dword(offset), ...body, ...directory);
}

/** A name with the bit that marks a console's compressed lump. */
export const compressed = (name: string) =>
  String.fromCharCode(name.charCodeAt(0) | 0x80) + name.slice(1);
