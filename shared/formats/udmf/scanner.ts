/** Reads the tokens of a TEXTMAP straight from its bytes. */
import { hasSignature, NO_BYTES, viewOf } from '../../base/bytes';
import type { FieldValue } from '../../base/elements';
import { InputError } from '../../base/errors';
import { MAX_STRING_BYTES } from '../../base/limits';
import { decodeLatin1, decodeText } from '../../base/text';
import type { RecordRules } from '../../games/rules/records';
import { keyFor, type Key } from './keys';
import { mix, Words } from './words';

export type Dialect = Pick<RecordRules, 'hasEscapes' | 'hasOctal'>;

export const BYTE = {
  tab: 0x09,
  lineFeed: 0x0a,
  carriageReturn: 0x0d,
  space: 0x20,
  semicolon: 0x3b,
  equals: 0x3d,
  open: 0x7b,
  close: 0x7d,
} as const;
export const END_OF_TEXT = -1;

const QUOTE = 0x22;
const STAR = 0x2a;
const MINUS = 0x2d;
const DOT = 0x2e;
const SLASH = 0x2f;
const ZERO = 0x30;
const NINE = 0x39;
const BACKSLASH = 0x5c;
const HARD_SPACE = 0xa0;
const BOM = '\xef\xbb\xbf';
/** With no more digits than this, digits divided by a power of ten is the nearest double. */
const EXACT_DIGITS = 15;
const POWERS_OF_TEN = Array.from({ length: EXACT_DIGITS + 1 }, (_, i) => Number(`1e${i}`));
const MAX_WORD_BYTES = 1024;
const COMPARED_AT_ONCE = 4;

/** Whether each byte can be part of a key, a number or a keyword. */
const IN_WORD = Uint8Array.from({ length: 256 }, (_, byte) =>
  Number(byte > BYTE.space && byte < 0x7f && !`{}();="'/`.includes(String.fromCharCode(byte))),
);
const ESCAPES: Readonly<Record<string, string>> = { n: '\n', r: '\r', t: '\t' };

/** A key as one text spells it, and the key that came after it last time. */
interface Spelled {
  readonly key: Key;
  readonly bytes: Uint8Array;
  follower: Spelled | undefined;
  /** Where it last stood as a field: from the end of what came before, through its "=". */
  leadAt: number;
  leadLength: number;
}

function spelled(key: Key, bytes: Uint8Array): Spelled {
  return { key, bytes, follower: undefined, leadAt: 0, leadLength: 0 };
}

export class Scanner {
  at: number;
  private readonly view: DataView;
  private lastKey = spelled(keyFor(''), NO_BYTES);
  private readonly keys: Words<Spelled>;
  private readonly keywords: Words<FieldValue>;
  private readonly strings: Words<string>;

  constructor(
    readonly bytes: Uint8Array,
    private readonly dialect: Dialect,
  ) {
    this.at = hasSignature(bytes, BOM) ? BOM.length : 0;
    this.view = viewOf(bytes);
    this.keys = new Words(bytes, (word) => spelled(this.keyOf(this.spelling(word)), word));
    this.keywords = new Words(bytes, (word) => this.bareValue(this.spelling(word)));
    this.strings = new Words(bytes, (word) => this.unescaped(decodeText(word).text));
  }

  /** Moves past blanks and comments, and returns the byte that follows them. A NUL is a blank. */
  peek(): number {
    const { bytes } = this;
    for (let at = this.at; at < bytes.length; at++) {
      const byte = bytes[at];
      if (byte <= BYTE.space) continue;
      const end = byte === SLASH || byte >= HARD_SPACE ? this.endOfGap(at) : at;
      if (end === at) {
        this.at = at;
        return byte;
      }
      at = end - 1;
    }
    this.at = bytes.length;
    return END_OF_TEXT;
  }

  /** Moves past `byte` if it is next. */
  take(byte: number): boolean {
    if (this.bytes[this.at] !== byte && this.peek() !== byte) return false;
    this.at++;
    return true;
  }

  /** The scanner must stand on the token, as `peek` leaves it. */
  key(): Key {
    // Blocks mostly repeat the keys of the one before, and checking a guess beats looking it up.
    const guess = this.lastKey.follower;
    const found = guess && this.takeWord(guess.bytes) ? guess : this.word(this.keys, 'a name');
    this.lastKey.follower = found;
    this.lastKey = found;
    return found.key;
  }

  /** Moves past a field's "=" if it is the expected one, spelled and spaced as it was last time. */
  familiarField(): Key | undefined {
    const { view, at } = this;
    const guess = this.lastKey.follower;
    if (!guess || guess.leadLength < COMPARED_AT_ONCE) return undefined;
    const { leadAt, leadLength } = guess;
    if (at + leadLength > this.bytes.length) return undefined;
    const last = leadLength - COMPARED_AT_ONCE;
    for (let i = 0; i < last; i += COMPARED_AT_ONCE) {
      if (view.getInt32(at + i, true) !== view.getInt32(leadAt + i, true)) return undefined;
    }
    if (view.getInt32(at + last, true) !== view.getInt32(leadAt + last, true)) return undefined;
    this.at = at + leadLength;
    this.lastKey = guess;
    return guess.key;
  }

  /** Makes the last key familiar. The scanner must stand just past its "=". */
  noteField(leadAt: number): void {
    this.lastKey.leadAt = leadAt;
    this.lastKey.leadLength = this.at - leadAt;
  }

  value(): FieldValue {
    if (this.peek() === QUOTE) return this.string();
    return this.plainNumber() ?? this.word(this.keywords, 'a value');
  }

  /** Moves past one token of any kind. */
  skipToken(): void {
    if (this.peek() === QUOTE) this.string();
    else this.at++;
  }

  fault(reason: string, offset = this.at): InputError {
    const { bytes } = this;
    let line = 1;
    for (let at = 0; at < offset; at++) {
      const isLoneReturn = bytes[at] === BYTE.carriageReturn && bytes[at + 1] !== BYTE.lineFeed;
      if (bytes[at] === BYTE.lineFeed || isLoneReturn) line++;
    }
    return new InputError(reason, { line });
  }

  expected(what: string, offset = this.at): InputError {
    if (this.peek() === END_OF_TEXT) return this.fault(`expected ${what}, but the text ends`);
    const found = /^[!-~]{1,24}/.exec(decodeLatin1(this.bytes.subarray(this.at, this.at + 24)));
    const shown = found ? `"${found[0]}"` : `byte ${this.bytes[this.at]}`;
    return this.fault(`expected ${what}, but found ${shown}`, offset);
  }

  /** Past a comment or a no-break space, as web pages indent with; otherwise `start` itself. */
  private endOfGap(start: number): number {
    const { bytes } = this;
    if (bytes[start] === HARD_SPACE) return start + 1;
    if (bytes[start] !== SLASH) return hasSignature(bytes, '\xc2\xa0', start) ? start + 2 : start;
    let at = start + 2;
    if (bytes[start + 1] === SLASH) {
      while (at < bytes.length && !isLineBreak(bytes[at])) at++;
      return at;
    }
    if (bytes[start + 1] !== STAR) return start;
    for (; at < bytes.length; at++) {
      if (bytes[at] === STAR && bytes[at + 1] === SLASH) return at + 2;
    }
    throw this.fault('this comment is never closed', start);
  }

  private takeWord(word: Uint8Array): boolean {
    const { bytes, at } = this;
    const end = at + word.length;
    if (end >= bytes.length || IN_WORD[bytes[end]]) return false;
    for (let i = 0; i < word.length; i++) if (bytes[at + i] !== word[i]) return false;
    this.at = end;
    return true;
  }

  private word<T>(words: Words<T>, what: string): T {
    const { bytes, at: start } = this;
    let at = start;
    let hash = 0;
    while (at < bytes.length && IN_WORD[bytes[at]]) hash = mix(hash, bytes[at++]);
    if (at === start) throw this.expected(what);
    const value = words.get(start, at, hash);
    this.at = at;
    return value;
  }

  private keyOf(word: string): Key {
    if (/^[\w.$:-]+$/.test(word)) return keyFor(word.toLowerCase());
    throw this.expected('a name');
  }

  private spelling(word: Uint8Array): string {
    if (word.length <= MAX_WORD_BYTES) return decodeLatin1(word);
    throw this.fault(`a name or number is longer than ${MAX_WORD_BYTES} characters`);
  }

  /** The common spellings, such as -12 and 3.25, without making a string. */
  private plainNumber(): number | undefined {
    const { bytes } = this;
    const isNegative = bytes[this.at] === MINUS;
    const first = isNegative ? this.at + 1 : this.at;
    let at = first;
    let digits = 0;
    let dotAt = -1;
    for (; at < bytes.length; at++) {
      const byte = bytes[at];
      if (byte >= ZERO && byte <= NINE) digits = digits * 10 + (byte - ZERO);
      else if (byte === DOT && dotAt < 0 && at > first) dotAt = at;
      else break;
    }
    const length = at - first;
    if (length === 0 || length > EXACT_DIGITS || IN_WORD[bytes[at]]) return undefined;
    if (dotAt < 0 && length > 1 && bytes[first] === ZERO) return undefined;
    this.at = at;
    const size = dotAt < 0 ? digits : digits / POWERS_OF_TEN[at - dotAt - 1];
    return isNegative ? 0 - size : size;
  }

  /** Any other spelling of a number, true or false, or a keyword, which is kept as a string. */
  private bareValue(word: string): FieldValue {
    const lower = word.toLowerCase();
    if (lower === 'true' || lower === 'false') return lower === 'true';
    if (!/^[-+.\d]/.test(lower)) return word;
    const digits = lower.replace(/^[-+]/, '');
    const isOctal = this.dialect.hasOctal && /^0[0-7]+$/.test(digits);
    const size = /^(0x|\.?\d)/.test(digits) ? Number(isOctal ? `0o${digits}` : digits) : NaN;
    if (!Number.isFinite(size)) throw this.fault(`"${word.slice(0, 24)}" is not a number`);
    return lower.startsWith('-') ? 0 - size : size;
  }

  private string(): string {
    const { bytes } = this;
    const start = this.at + 1;
    let hash = 0;
    for (let at = start; at < bytes.length; at++) {
      const byte = bytes[at];
      if (byte === QUOTE) {
        if (at - start > MAX_STRING_BYTES) throw this.fault('this string is longer than 1 MiB');
        this.at = at + 1;
        return this.strings.get(start, at, hash);
      }
      hash = mix(hash, byte);
      if (byte === BACKSLASH && this.escapes(at)) at++;
    }
    throw this.fault('this string is never closed');
  }

  /** Editors write \" even for engines without escapes, where only \"; can be a string's end. */
  private escapes(at: number): boolean {
    if (this.dialect.hasEscapes) return true;
    return this.bytes[at + 1] === QUOTE && this.bytes[at + 2] !== BYTE.semicolon;
  }

  private unescaped(text: string): string {
    const plain = text.replace(/\r\n?/g, '\n');
    if (!this.dialect.hasEscapes) return plain;
    return plain.replace(/\\([\\"nrt])/g, (_, letter: string) => ESCAPES[letter] ?? letter);
  }
}

export function isLineBreak(byte: number): boolean {
  return byte === BYTE.lineFeed || byte === BYTE.carriageReturn;
}
