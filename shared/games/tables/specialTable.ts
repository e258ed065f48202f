import type { SectorEffect } from '../actions';
import type { SpecialFamily, SpecialPart, SpecialSpec, Table } from '../game';
import { parseArguments, type ArgumentStyle } from './argumentTable';
import { rowsOf, wordsOf } from './notation';
import { tableOf } from './table';

/**
 * Rows are `number | title | arguments`. A heading is the category, and after a colon says which
 * of `passive`, `carries` and `exits` hold for its rows.
 */
export function parseLineSpecials(table: string, style?: ArgumentStyle): SpecialSpec[] {
  return rowsOf(table).map(({ heading, cells: [special, title = '', args = ''] }) => {
    const [category = '', traits = ''] = heading.split(':');
    return {
      special: Number(special),
      title,
      category,
      args: parseArguments(args, style),
      ...Object.fromEntries(wordsOf(traits).map((trait) => [trait, true])),
    };
  });
}

function effectOf(word: string): SectorEffect {
  const [name = '', value] = word.split('=');
  if (name === 'door') return { timedDoor: value === 'close' ? 'close' : 'open-close' };
  return { [name]: true };
}

/** Rows are `number | title | effects`, the effects among `secret exits door=close`. */
export function parseSectorSpecials(table: string): SpecialSpec[] {
  return rowsOf(table).map(({ heading, cells: [special, title = '', effects] }) => ({
    special: Number(special),
    title,
    category: heading,
    ...(effects && {
      effect: Object.assign({}, ...wordsOf(effects).map(effectOf)) as SectorEffect,
    }),
  }));
}

export function specialTable(
  specials: readonly SpecialSpec[],
  families?: readonly SpecialFamily[],
  compute?: (special: number) => SpecialSpec | undefined,
): Table<SpecialSpec> {
  return { ...tableOf(specials, (spec) => spec.special, compute), families };
}

/** A part whose choices count up from zero under its mask. */
export function partOf(title: string, mask: number, titles: readonly string[]): SpecialPart {
  const unit = mask & -mask;
  return { title, mask, choices: titles.map((name, n) => ({ value: n * unit, title: name })) };
}

export function switchPart(title: string, mask: number): SpecialPart {
  return partOf(title, mask, ['No', 'Yes']);
}

/** A part that chooses among listed specials, or none of them. */
export function listPart(title: string, mask: number, specs: readonly SpecialSpec[]): SpecialPart {
  const choices = specs.map((spec) => ({ value: spec.special, title: spec.title }));
  return { title, mask, choices: [{ value: 0, title: 'None' }, ...choices] };
}

/** The family that can spell this number. */
export function familyOf<Family extends SpecialFamily>(
  families: readonly Family[],
  special: number,
): Family | undefined {
  return families.find(({ first, parts }) => {
    const used = parts.reduce((mask, part) => mask | part.mask, 0);
    return special >= first && special <= first + used && ((special - first) & ~used) === 0;
  });
}

export function partValue(family: SpecialFamily, part: SpecialPart, special: number): number {
  return (special - family.first) & part.mask;
}

export function withPart(
  family: SpecialFamily,
  part: SpecialPart,
  special: number,
  value: number,
): number {
  return special - partValue(family, part, special) + value;
}

/** The parts that are not zero, in words. Undefined if one has a value that it does not list. */
export function describeParts(family: SpecialFamily, special: number): string[] | undefined {
  const words: string[] = [];
  for (const part of family.parts) {
    const value = partValue(family, part, special);
    const choice = part.choices.find((known) => known.value === value);
    if (!choice) return undefined;
    if (value !== 0) words.push(choice.title === 'Yes' ? part.title : choice.title);
  }
  return words;
}
