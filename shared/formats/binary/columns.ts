/** The kinds of value that a binary record is made of. */
import { readName, writeName } from '../../base/bytes';
import { NONE, type Fields, type FieldValue } from '../../base/elements';
import { BEYOND_THE_EDGE, type Misfit } from '../refusals';

export type Draft = Record<string, FieldValue>;

export interface Cells {
  readonly bytes: Uint8Array;
  readonly view: DataView;
}

/** Some bytes of a record, and the fields that they hold. */
export interface Column {
  readonly bytes: number;
  readonly fields: readonly string[];
  read(cells: Cells, at: number, into: Draft): void;
  /** Adds what follows from other columns, once they have all been read. */
  complete?(record: Draft): void;
  /** `before` is the record as it was read, if it was. Every value must have passed `misfit`. */
  write(cells: Cells, at: number, record: Fields, before?: Fields): void;
  misfit(field: string, value: FieldValue): Misfit | undefined;
}

export interface Width {
  readonly bytes: number;
  readonly min: number;
  readonly max: number;
  get(view: DataView, at: number): number;
  set(view: DataView, at: number, value: number): void;
}

export const U8: Width = {
  bytes: 1,
  min: 0,
  max: 0xff,
  get: (view, at) => view.getUint8(at),
  set: (view, at, value) => view.setUint8(at, value),
};
export const U16: Width = {
  bytes: 2,
  min: 0,
  max: 0xffff,
  get: (view, at) => view.getUint16(at, true),
  set: (view, at, value) => view.setUint16(at, value, true),
};
export const I16: Width = {
  ...U16,
  min: -0x8000,
  max: 0x7fff,
  get: (view, at) => view.getInt16(at, true),
};
export const U32: Width = {
  bytes: 4,
  min: 0,
  max: 0xffffffff,
  get: (view, at) => view.getUint32(at, true),
  set: (view, at, value) => view.setUint32(at, value, true),
};
/** An index, or 0xffff for none. */
export const INDEX: Width = {
  ...U16,
  min: NONE,
  max: 0xfffe,
  get: (view, at) => (U16.get(view, at) === 0xffff ? NONE : U16.get(view, at)),
};

const FRACTION_STEPS = 65_536;
const NOT_A_NUMBER: Misfit = { cause: 'is not a number', wayOut: 'set it to one' };
const NOT_WHOLE: Misfit = {
  cause: 'is not a whole number',
  wayOut: 'round it, or convert the map to UDMF',
};

export function rangeMisfit(value: FieldValue, min: number, max: number): Misfit | undefined {
  if (typeof value !== 'number' || Number.isNaN(value)) return NOT_A_NUMBER;
  if (value >= min && value <= max) return Number.isInteger(value) ? undefined : NOT_WHOLE;
  return { cause: `is outside ${min}..${max}`, wayOut: 'change it, or convert the map to UDMF' };
}

/** A number that every record has. */
export function whole(field: string, width: Width): Column {
  return {
    bytes: width.bytes,
    fields: [field],
    read: ({ view }, at, into) => void (into[field] = width.get(view, at)),
    write: ({ view }, at, record) => width.set(view, at, Number(record[field] ?? 0)),
    misfit: (_, value) => rangeMisfit(value, width.min, width.max),
  };
}

/** A number that counts as not set while it is 0. */
export function optional(field: string, width: Width): Column {
  return {
    ...whole(field, width),
    read({ view }, at, into) {
      const value = width.get(view, at);
      if (value !== 0) into[field] = value;
    },
  };
}

export function coordinate(field: string): Column {
  const column = whole(field, I16);
  return {
    ...column,
    misfit: (_, value) => (isBeyondTheEdge(value) ? BEYOND_THE_EDGE : column.misfit(field, value)),
  };
}

/** A coordinate in 16.16 fixed point. */
export function fixed(field: string): Column {
  const steps = (value: unknown): number => Math.round(Number(value) * FRACTION_STEPS);
  return {
    bytes: 4,
    fields: [field],
    read: ({ view }, at, into) => void (into[field] = view.getInt32(at, true) / FRACTION_STEPS),
    write: ({ view }, at, record) => view.setInt32(at, steps(record[field]), true),
    misfit(_, value) {
      if (typeof value !== 'number' || Number.isNaN(value)) return NOT_A_NUMBER;
      return isBeyondTheEdge(steps(value) / FRACTION_STEPS) ? BEYOND_THE_EDGE : undefined;
    },
  };
}

export function isBeyondTheEdge(value: FieldValue): boolean {
  return typeof value === 'number' && (value < I16.min || value >= I16.max + 1);
}

export const NO_TEXTURE = '-';

const NOT_A_SHORT_NAME: Misfit = {
  cause: 'is not a name of at most 8 plain characters',
  wayOut: 'choose another texture, or convert the map to UDMF',
};

const NAME_SLOT_BITS = 11;
/** Each slot has a name that was read, and the two words that spell it. */
const knownNames = new Array<string>(1 << NAME_SLOT_BITS).fill('');
const knownWords = new Int32Array(2 << NAME_SLOT_BITS);

/** A map says a few names many times over, and one string for each is quicker to make and to find. */
function sharedName({ bytes, view }: Cells, at: number): string {
  const first = view.getInt32(at);
  const second = view.getInt32(at + 4);
  const slot = Math.imul(first ^ Math.imul(second, 31), 0x9e3779b1) >>> (32 - NAME_SLOT_BITS);
  if (knownWords[slot * 2] !== first || knownWords[slot * 2 + 1] !== second) {
    knownWords[slot * 2] = first;
    knownWords[slot * 2 + 1] = second;
    knownNames[slot] = readName(bytes, at);
  }
  return knownNames[slot];
}

/** A texture's name. A wall's "-" counts as not set. */
export function name(field: string, surface: 'wall' | 'flat'): Column {
  return {
    bytes: 8,
    fields: [field],
    read(cells, at, into) {
      const value = sharedName(cells, at);
      if (value !== NO_TEXTURE || surface === 'flat') into[field] = value;
    },
    write: ({ bytes }, at, record) => writeName(bytes, at, String(record[field] ?? NO_TEXTURE)),
    misfit: (_, value) =>
      typeof value === 'string' && /^[^\0\u0100-\uffff]{0,8}$/.test(value)
        ? undefined
        : NOT_A_SHORT_NAME,
  };
}
