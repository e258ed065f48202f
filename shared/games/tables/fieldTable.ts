import type { FieldValue } from '../../base/elements';
import { FIELD_TYPES, type Choice, type FieldSpec, type FieldType, type FlagBit } from '../game';
import { rowsOf } from './notation';

const TEXT_TYPES: readonly FieldType[] = [
  'string',
  'texture',
  'flat',
  'enum-string',
  'thing-class',
];
const FLOAT_TYPES: readonly FieldType[] = ['float', 'angle-radians', 'angle-float', 'random-float'];

/** How a value of this type is held in a record and spelled in a TEXTMAP. */
export function baseTypeOf(type: FieldType): 'integer' | 'float' | 'string' | 'boolean' {
  if (type === 'boolean') return 'boolean';
  if (TEXT_TYPES.includes(type)) return 'string';
  return FLOAT_TYPES.includes(type) ? 'float' : 'integer';
}

/** The default of a field that names none. */
export function zeroOf(type: FieldType): FieldValue {
  return { integer: 0, float: 0, string: '', boolean: false }[baseTypeOf(type)];
}

/** `Off, Slow, 4 Fast`: a choice without a number takes the one after the last. */
function parseChoices(list: string, first: number, next: (value: number) => number): Choice[] {
  let value = first;
  return list.split(',').map((entry) => {
    const [, number, title = entry] = /^\s*(?:(-?\d+|0x[\da-f]+) )?(.*)$/i.exec(entry) ?? [];
    const choice = { value: number === undefined ? value : Number(number), title: title.trim() };
    value = next(choice.value);
    return choice;
  });
}

/** A type's name, `light-index`, `enum(...)`, `enum-string(...)`, `bits(...)` or `enum(...) bits(...)`. */
export function parseType(
  text: string,
): Pick<FieldSpec, 'type' | 'choices' | 'bits' | 'isLightIndex'> {
  if (text === 'light-index') return { type: 'integer', isLightIndex: true };
  const listOf = (name: string): string | undefined => text.split(`${name}(`)[1]?.split(')')[0];
  const [names, options, flags] = ['enum-string', 'enum', 'bits'].map(listOf);
  if (names !== undefined) {
    const choices = names.split(',').map((name) => ({ value: name.trim(), title: name.trim() }));
    return { type: 'enum-string', choices };
  }
  const choices = options && parseChoices(options, 0, (value) => value + 1);
  const bits = flags && parseChoices(flags, 1, (value) => value * 2);
  if (choices && bits) return { type: 'enum-and-bits', choices, bits };
  if (choices) return { type: 'enum', choices };
  if (bits) return { type: 'bits', bits };
  const type = FIELD_TYPES.find((name) => name === text);
  if (!type) throw new Error(`A game definition names the unknown field type "${text}"`);
  return { type };
}

export function parseDefault(type: FieldType, text: string | undefined): FieldValue | undefined {
  if (!text) return zeroOf(type);
  if (text === 'none') return undefined;
  return baseTypeOf(type) === 'string' ? text : Number(text);
}

/**
 * Rows are `name | title | type | default`. The type is boolean and the default zero unless given,
 * and the default `none` means that there is none.
 */
export function parseFields(table: string): FieldSpec[] {
  return rowsOf(table).map(({ heading, cells: [name = '', title = '', typeText, fallback] }) => {
    const type = parseType(typeText || 'boolean');
    return { name, title, group: heading, ...type, default: parseDefault(type.type, fallback) };
  });
}

/** Rows are `mask | field`. `not field` is inverted. */
export function parseFlagBits(table: string): FlagBit[] {
  return rowsOf(table).map(({ cells: [mask, field = ''] }) => ({
    mask: Number(mask),
    field: field.replace(/^not /, ''),
    ...(field.startsWith('not ') && { inverted: true }),
  }));
}

/** Rows for `arg0`, `arg1` and so on, which a special's own arguments then title. */
export function numberedFields(stem: string, count: number, title: string, type: string): string {
  return Array.from({ length: count }, (_, n) => `${stem}${n} | ${title} ${n + 1} | ${type}`).join(
    '\n',
  );
}
