/**
 * A binary thing's flags and height share one word. Some things take all of it for one signed
 * number: a slope vertex with a parameter, for one, has its absolute height there.
 */
import type { Fields } from '../../base/elements';

const FLAGS = ['extra', 'flip', 'objectspecial', 'ambush'];

export const FLAGS_WORD = { least: -0x8000, most: 0x7fff };

export function flagsWordOf(thing: Fields): number {
  const word = FLAGS.reduce(
    (bits, flag, bit) => (thing[flag] ? bits | (1 << bit) : bits),
    Number(thing.height ?? 0) << FLAGS.length,
  );
  return (word << 16) >> 16;
}

export function fieldsOfFlagsWord(word: number): Fields {
  const raised = FLAGS.filter((_, bit) => word & (1 << bit)).map((flag) => [flag, true]);
  return { height: (word & 0xffff) >> FLAGS.length, ...Object.fromEntries(raised) };
}
