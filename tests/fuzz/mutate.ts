/** Damages valid files in the ways that break parsers. */
import { concat, latin1, textOf } from '../support/bytes';

/** Gives whole numbers below `limit`. */
export type Dice = (limit: number) => number;

export function seededDice(seed: number): Dice {
  let state = Math.imul(seed + 1, 0x9e3779b1) || 1;
  return (limit) => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return Math.floor(((state >>> 0) / 2 ** 32) * limit);
  };
}

export const pick = <T>(dice: Dice, from: readonly T[]) => from[dice(from.length)];

const EDGES = [0, 1, 0x7f, 0xff, 0x100, 0x7fff, 0x8000, 0xffff, 0x7fffffff, 0x80000000, 0xffffffff];
const NUMBERS = ['0', '-1', '0.5', '65536', '2147483648', '1e30', '-1e308', '1e-320', 'NaN', ''];
const TOKENS = [
  '{',
  '}',
  '"',
  '\\',
  ';',
  '=',
  '/*',
  '//',
  '(',
  ',',
  '\0',
  '__proto__',
  'constructor',
];

type Mutation = (bytes: Uint8Array, at: number, dice: Dice) => Uint8Array;

const spliced = (bytes: Uint8Array, at: number, removed: number, added: Uint8Array) =>
  concat(bytes.subarray(0, at), added, bytes.subarray(at + removed));

/** Replaces the first match at or after `at`. */
function replaced(bytes: Uint8Array, at: number, pattern: RegExp, text: string) {
  const match = pattern.exec(textOf(bytes.subarray(at)));
  return match ? spliced(bytes, at + match.index, match[0].length, latin1(text)) : bytes;
}

const setEdge: Mutation = (bytes, at, dice) => {
  const width = pick(dice, [1, 2, 2, 4]);
  const value = dice(5) ? pick(dice, EDGES) : bytes.length - dice(3);
  const word = Uint8Array.from({ length: width }, (_, i) => value >>> (8 * i));
  return spliced(bytes, at - (at % Math.min(width, 2)), width, dice(4) ? word : word.reverse());
};

const ANY_FILE: Mutation[] = [
  setEdge,
  (bytes, at, dice) => spliced(bytes, at, 1, Uint8Array.of(bytes[at] ^ (1 << dice(8)))),
  (bytes, at) => bytes.slice(0, at),
  (bytes, at, dice) => spliced(bytes, at, 1 + dice(32), new Uint8Array()),
  (bytes, at, dice) => {
    const stretch = bytes.subarray(at, at + 1 + dice(32));
    return spliced(bytes, at, 0, concat(...Array(dice(8) ? 1 : 3000).fill(stretch)));
  },
];

const BINARY: Mutation[] = [
  ...ANY_FILE,
  setEdge,
  setEdge,
  (bytes, at, dice) => spliced(bytes, at, 1, Uint8Array.of(dice(256))),
  (bytes, at, dice) => spliced(bytes, at, 1, Uint8Array.of(bytes[at] + dice(5) - 2)),
];

const setNumber: Mutation = (bytes, at, dice) =>
  replaced(bytes, at, /-?\d[\d.]*/, pick(dice, NUMBERS));

const TEXT: Mutation[] = [
  ...ANY_FILE,
  setNumber,
  setNumber,
  setNumber,
  (bytes, at, dice) => replaced(bytes, at, /\b\w+|[^\w\s]/, pick(dice, TOKENS)),
  (bytes, at, dice) =>
    replaced(bytes, at, /\b\w+/, pick(dice, textOf(bytes).match(/\w+/g) ?? [''])),
];

/** One to four mutations, which favour the two ends of a file, where headers and directories are. */
export function mutate(valid: Uint8Array, isText: boolean, dice: Dice) {
  let bytes = valid;
  for (let count = 1 + dice(dice(4) + 1); count > 0; count--) {
    const near = dice(Math.min(48, bytes.length));
    const at = pick(dice, [near, bytes.length - near, dice(bytes.length), dice(bytes.length)]);
    bytes = pick(dice, isText ? TEXT : BINARY)(bytes, at, dice);
  }
  return bytes;
}
