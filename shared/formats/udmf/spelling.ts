/** New UDMF text, kept to the part of the grammar that every engine reads alike. */
import { NONE, type Fields, type FieldValue, type Kind } from '../../base/elements';
import type { FieldType, Game } from '../../games/game';
import { recordRules } from '../../games/rules/records';
import { isBeyondTheEdge } from '../binary/columns';
import { BEYOND_THE_EDGE, type Misfit } from '../refusals';
import { typeOfField } from './keys';

const FLOAT_TYPES: readonly FieldType[] = ['float', 'angle-float', 'angle-radians', 'random-float'];

const NOT_A_KEY: Misfit = {
  cause: 'has a name that UDMF does not allow',
  wayOut: 'use lower-case letters, digits and underscores',
};
const NOT_A_NUMBER: Misfit = { cause: 'is not a number', wayOut: 'set it to one' };
const NOT_PLAIN: Misfit = {
  cause: 'would derail this game, whose strings have no escapes',
  wayOut: 'leave out quotes and lone braces',
};

/** Why this value cannot be written to a TEXTMAP, if it cannot. A top-level field has no kind. */
export function textMisfit(
  game: Game,
  kind: Kind | undefined,
  field: string,
  value: FieldValue,
): Misfit | undefined {
  if (!/^[a-z_][a-z0-9_]*$/.test(field)) return NOT_A_KEY;
  if (typeof value === 'number') {
    if (!Number.isFinite(value)) return NOT_A_NUMBER;
    const isCoordinate =
      (kind === 'vertex' || kind === 'thing') && (field === 'x' || field === 'y');
    return isCoordinate && isBeyondTheEdge(value) ? BEYOND_THE_EDGE : undefined;
  }
  if (kind && typeOfField(field) === 'number') return NOT_A_NUMBER;
  const needsEscapes = typeof value === 'string' && /"|^[{}]$/.test(value);
  return needsEscapes && !recordRules(game).hasEscapes ? NOT_PLAIN : undefined;
}

/** The value as it is written, or undefined where saying nothing is the safer way to say it. */
export function spellValue(
  game: Game,
  kind: Kind | undefined,
  field: string,
  value: FieldValue | undefined,
): string | undefined {
  const spec = kind && game.fields[kind].get(field);
  switch (typeof value) {
    case 'boolean':
      // SRB2 never clears a flag, and a user's own field may well default to true.
      return value || !spec || spec.default === true ? String(value) : undefined;
    case 'number':
      if (field === 'sideback' && value === NONE) return undefined;
      return spellNumber(value, spec !== undefined && FLOAT_TYPES.includes(spec.type));
    case 'string':
      return `"${recordRules(game).hasEscapes ? escaped(value) : value}"`;
    default:
      return undefined;
  }
}

function escaped(text: string): string {
  if (!/["\\\n\r]/.test(text)) return text;
  return text.replace(/["\\]/g, '\\$&').replaceAll('\n', '\\n').replaceAll('\r', '\\r');
}

/** Plain decimal that reads back as the same number: not every engine knows exponents. */
function spellNumber(value: number, isFloat: boolean): string {
  if (Number.isSafeInteger(value)) return isFloat ? `${value}.0` : `${value}`;
  const [mantissa, exponent] = String(Math.abs(value)).split('e');
  let text = mantissa;
  if (exponent !== undefined) {
    const digits = mantissa.replace('.', '');
    const power = Number(exponent);
    text = power < 0 ? `0.${'0'.repeat(-power - 1)}${digits}` : digits.padEnd(power + 1, '0');
  }
  return `${value < 0 ? '-' : ''}${text}${isFloat && !text.includes('.') ? '.0' : ''}`;
}

/** Spells whole blocks, with their fields in the game's order and the others after them. */
export function blockSpeller(game: Game, kind: Kind, newline: string): (record: Fields) => string {
  const ranks = new Map([...game.fields[kind].keys()].map((field, rank) => [field, rank]));
  const rankOf = (field: string): number => ranks.get(field) ?? ranks.size;
  // Engines disagree on the default light, and all insist on a sector's flats.
  const required: Fields | undefined =
    kind === 'sector'
      ? {
          texturefloor: '-',
          textureceiling: '-',
          lightlevel: game.fields.sector.get('lightlevel')?.default,
        }
      : undefined;
  // Neighbouring records mostly have the same fields, so one sorting serves many.
  let lastFields: string[] = [];
  let order: string[] = [];
  return (given) => {
    const record = required ? { ...required, ...given } : given;
    const fields = Object.keys(record);
    if (fields.length !== lastFields.length || fields.some((field, i) => field !== lastFields[i])) {
      lastFields = fields;
      order = fields.toSorted((a, b) => rankOf(a) - rankOf(b));
    }
    const lines = [kind, '{'];
    for (const field of order) {
      const value = spellValue(game, kind, field, record[field]);
      if (value !== undefined) lines.push(`${field} = ${value};`);
    }
    lines.push('}');
    return lines.join(newline);
  };
}
