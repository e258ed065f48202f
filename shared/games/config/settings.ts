/** Reading typed values out of a configuration's blocks. A value of the wrong type counts as absent. */
import { FIELD_TYPES, type Choice, type FieldSpec } from '../game';
import { baseTypeOf, zeroOf } from '../tables/fieldTable';
import type { Block, Setting } from './syntax';

export function blockIn(block: Block, key: string): Block {
  const value = block.get(key);
  return value instanceof Map ? value : new Map();
}

export function textIn(block: Block, key: string): string | undefined {
  const value = block.get(key);
  return typeof value === 'string' && value !== '' ? value : undefined;
}

/** Switches are written both as numbers and as true or false. */
export function numberIn(block: Block, key: string): number | undefined {
  const value = block.get(key);
  return typeof value === 'number' || typeof value === 'boolean' ? Number(value) : undefined;
}

/** An entry is either its title, or a block that holds one. */
export function titleOf(entry: Setting, fallback: string): string {
  if (entry instanceof Map) return textIn(entry, 'title') ?? textIn(entry, 'name') ?? fallback;
  return typeof entry === 'string' && entry !== '' ? entry : fallback;
}

export function isNumbered(key: string): boolean {
  return /^-?\d+$/.test(key);
}

/** A list is written in place, or named from among the configuration's `enums`. */
function choicesOf(setting: Setting | undefined, enums: Block): Choice[] | undefined {
  const list = typeof setting === 'string' ? enums.get(setting) : setting;
  if (!(list instanceof Map) || list.size === 0) return undefined;
  return [...list].map(([key, entry]) => ({
    value: isNumbered(key) ? Number(key) : key,
    title: titleOf(entry, key),
  }));
}

export function fieldFrom(name: string, block: Block, enums: Block): FieldSpec {
  const type =
    FIELD_TYPES[numberIn(block, 'type') ?? (name.includes('stringarg') ? 2 : 0)] ?? 'integer';
  const given = block.get('default');
  const zero = zeroOf(type);
  const listed = choicesOf(block.get('enum'), enums);
  const asText = listed?.map(({ value, title }) => ({ value: String(value), title }));
  const choices = baseTypeOf(type) === 'string' ? asText : listed;
  const bits = type === 'bits' ? listed : choicesOf(block.get('flags'), enums);
  return {
    name,
    title: textIn(block, 'title') ?? name,
    type,
    default: typeof given === typeof zero ? (given as typeof zero) : zero,
    ...(choices && type !== 'bits' && { choices }),
    ...(bits && { bits }),
  };
}

export function argumentsIn(block: Block, enums: Block): FieldSpec[] {
  return [...block].flatMap(([key, entry]) =>
    /^(thing)?(string)?arg\d$/.test(key) && entry instanceof Map
      ? [fieldFrom(key, entry, enums)]
      : [],
  );
}
