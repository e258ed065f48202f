export const NO_BYTES: Uint8Array = new Uint8Array(0);

/** A lump's name and contents, apart from any archive. */
export interface NamedBytes {
  readonly name: string;
  readonly data: Uint8Array;
}

export function viewOf(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
}

export function sameBytes(a: Uint8Array, b: Uint8Array): boolean {
  if (a === b) return true;
  if (a.length !== b.length) return false;
  for (let i = 0; i < a.length; i++) if (a[i] !== b[i]) return false;
  return true;
}

export function joinBytes(parts: readonly Uint8Array[]): Uint8Array {
  const joined = new Uint8Array(parts.reduce((total, part) => total + part.length, 0));
  let at = 0;
  for (const part of parts) {
    joined.set(part, at);
    at += part.length;
  }
  return joined;
}

/** Whether the bytes at `at` spell `signature`, one character a byte. */
export function hasSignature(bytes: Uint8Array, signature: string, at = 0): boolean {
  for (let i = 0; i < signature.length; i++) {
    if (bytes[at + i] !== signature.charCodeAt(i)) return false;
  }
  return true;
}

/** Reads an eight-byte name. Old tools left junk after the NUL, which is no part of it. */
export function readName(bytes: Uint8Array, at: number): string {
  let name = '';
  for (let i = 0; i < 8 && bytes[at + i]; i++) name += String.fromCharCode(bytes[at + i]);
  return name;
}

export function writeName(bytes: Uint8Array, at: number, name: string): void {
  for (let i = 0; i < 8; i++) bytes[at + i] = i < name.length ? name.charCodeAt(i) : 0;
}

/** Sending a view to another process would send the whole file that it is a view of. */
export function ownBytes(bytes: Uint8Array): Uint8Array {
  return bytes.length < bytes.buffer.byteLength ? bytes.slice() : bytes;
}

/** Frees the bytes' whole buffer now, where the runtime can: a collection may be far off. */
export function release({ buffer }: Uint8Array): void {
  (buffer as { transfer?(length: number): unknown }).transfer?.(0);
}
