/** What a user types into a field. */
import type { FieldValue } from '../base/elements';
import { InputError } from '../base/errors';
import type { FieldType } from '../games/game';
import { baseTypeOf } from '../games/tables/fieldTable';
import type { Change } from './fields';

const NUMBER = String.raw`[+-]?(?:0x[\da-f]+|(?:\d+(?:\.\d+)?|\.\d+)(?:e[+-]?\d+)?)`;
const RELATIVE = new RegExp(String.raw`^(\+{2,3}|-{2,3}|\*{1,2}|/{1,2})\s*(${NUMBER})$`, 'i');
const RANGE = new RegExp(String.raw`^(${NUMBER})\s*\.\.\s*(${NUMBER})$`, 'i');
const PLAIN = new RegExp(String.raw`^(${NUMBER})\.?$`, 'i');
/** Finer than 16.16 fixed point, and coarse enough to hide 0.1 + 0.2. */
const FLOAT_STEPS = 1e6;
const INTEGER_REACH = 2 ** 32;

export const ENTRY_HELP =
  '++8 adds, --8 takes away, *2 and /2 scale, +++8 steps from each to the next, 1..9 picks at random';

type Formula = (value: number, index: number) => number;

function parseNumber(text: string): number {
  // Number() reads hexadecimal only without a sign.
  return Number(text.replace(/^[+-]/, '')) * (text.startsWith('-') ? -1 : 1);
}

function relative(operator: string, amount: number): Formula {
  if (operator.startsWith('*')) return (value) => value * amount;
  if (operator.startsWith('/')) return (value) => value / amount;
  const step = operator.startsWith('+') ? amount : -amount;
  return (value, index) => value + step * (operator.length === 3 ? index + 1 : 1);
}

function formulaOf(text: string, isWhole: boolean, random: () => number): Formula {
  const [, operator, amount] = RELATIVE.exec(text) ?? [];
  if (operator) return relative(operator, parseNumber(amount));
  const ends = RANGE.exec(text)
    ?.slice(1)
    .map(parseNumber)
    .sort((a, b) => a - b);
  if (ends) {
    const [low, high] = ends;
    return () =>
      isWhole ? Math.floor(low + random() * (high - low + 1)) : low + random() * (high - low);
  }
  const plain = PLAIN.exec(text)?.[1];
  if (plain) return () => parseNumber(plain);
  throw new InputError(`"${text}" is not a number; ${ENTRY_HELP}`);
}

/** Empty text unsets the field. Throws an InputError for what is no value of the type. */
export function parseEntry(text: string, type: FieldType, random = Math.random): Change {
  const base = baseTypeOf(type);
  const entry = text.trim();
  if (entry === '') return () => undefined;
  if (base === 'string') return () => entry;
  if (base === 'boolean') return () => !/^(false|no|0)$/i.test(entry);
  // A decimal comma is welcome, but 1,024 could mean two things.
  const formula = formulaOf(entry.replace(/,(?!\d{3}$)/, '.'), base === 'integer', random);
  return (value, index) => {
    const result = formula(Number(value ?? 0), index);
    if (!(Math.abs(result) < INTEGER_REACH))
      throw new InputError(`"${entry}" gives a number that is too large`);
    // ZDoom allows fractions in fields that are whole elsewhere, and a change must not cut them.
    const steps = base === 'integer' && Number.isInteger(Number(value ?? 0)) ? 1 : FLOAT_STEPS;
    return Math.round(result * steps) / steps + 0;
  };
}

/** The type of a field that no definition lists. */
export function typeOfValue(value: FieldValue): FieldType {
  if (typeof value === 'number') return 'float';
  return typeof value === 'boolean' ? 'boolean' : 'string';
}
