import { hasSignature, joinBytes } from './bytes';

// Every runtime that we use has these two, but the plain ECMAScript types do not name them.
declare const TextDecoder: new (
  label: string,
  options?: { fatal?: boolean },
) => { decode(bytes: Uint8Array): string };
declare const TextEncoder: new () => { encode(text: string): Uint8Array };

export type Encoding = 'utf-8' | 'utf-8-bom' | 'utf-16le' | 'latin1';

const UTF8_BOM = '\xef\xbb\xbf';
const UTF16_BOM = '\xff\xfe';
const CHARACTERS_PER_CALL = 8192;

/** One character a byte, so that any bytes survive the way back. */
export function decodeLatin1(bytes: Uint8Array): string {
  let text = '';
  for (let at = 0; at < bytes.length; at += CHARACTERS_PER_CALL) {
    // Spreading a typed array walks it by its iterator, at a tenth of the speed.
    text += Reflect.apply(String.fromCharCode, null, bytes.subarray(at, at + CHARACTERS_PER_CALL));
  }
  return text;
}

/** Reads text as people save it: UTF-8 where the bytes allow that, otherwise Latin-1. */
export function decodeText(bytes: Uint8Array): { text: string; encoding: Encoding } {
  const unicode = hasSignature(bytes, UTF16_BOM) ? 'utf-16le' : 'utf-8';
  try {
    const text = new TextDecoder(unicode, { fatal: true }).decode(bytes);
    return { text, encoding: hasSignature(bytes, UTF8_BOM) ? 'utf-8-bom' : unicode };
  } catch {
    return { text: decodeLatin1(bytes), encoding: 'latin1' };
  }
}

/** For a format that names its code page, as in `windows-1251`. Valid Unicode still wins. */
export function decodeWithCodePage(bytes: Uint8Array, codePage: string | undefined): string {
  const { text, encoding } = decodeText(bytes);
  return encoding === 'latin1' && codePage ? new TextDecoder(codePage).decode(bytes) : text;
}

/** Text that Latin-1 cannot hold is written as UTF-8 rather than damaged. */
export function encodeText(text: string, encoding: Encoding = 'utf-8'): Uint8Array {
  if (encoding === 'utf-16le') {
    const units = Uint16Array.from({ length: text.length }, (_, i) => text.charCodeAt(i));
    return joinBytes([encodeText(UTF16_BOM, 'latin1'), new Uint8Array(units.buffer)]);
  }
  if (encoding === 'latin1' && !/[\u0100-\uffff]/.test(text)) {
    return Uint8Array.from(text, (character) => character.charCodeAt(0));
  }
  return new TextEncoder().encode(encoding === 'utf-8-bom' ? `\ufeff${text}` : text);
}

export function capitalized(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
