/** Words that hold several fields: flag bits, small numbers and Hexen's kind of activation. */
import type { Fields } from '../../base/elements';
import type { FlagBit } from '../../games/game';
import type { Misfit } from '../refusals';
import { rangeMisfit, type Column, type Draft, type Width } from './columns';

/** Holds the bits of a flags word that the game gives no name, so that copies keep them. */
export const UNKNOWN_FLAGS = 'unknownflags';

/** The bits of a word under `mask`. */
export interface Part {
  readonly mask: number;
  readonly fields: readonly string[];
  read(word: number, into: Draft): void;
  bitsOf(record: Fields, before?: Fields): number;
  complete?: Column['complete'];
  misfit?: Column['misfit'];
}

const NOT_A_FLAG: Misfit = { cause: 'is neither true nor false', wayOut: 'set it to one of them' };

/** The bits that no part claims go into UNKNOWN_FLAGS. */
export function word(width: Width, claimed: readonly Part[]): Column {
  const rest = (width.max & ~maskOf(claimed)) >>> 0;
  const parts = rest === 0 ? claimed : [...claimed, unknownBits(rest, width)];
  return {
    bytes: width.bytes,
    fields: parts.flatMap((part) => part.fields),
    read({ view }, at, into) {
      const value = width.get(view, at);
      for (const part of parts) part.read(value, into);
    },
    complete: parts.find((part) => part.complete)?.complete,
    write({ view }, at, record, before) {
      const value = parts.reduce((bits, part) => bits | part.bitsOf(record, before), 0);
      width.set(view, at, value >>> 0);
    },
    misfit(field, value) {
      const part = parts.find(({ fields }) => fields.includes(field));
      if (part?.misfit) return part.misfit(field, value);
      return typeof value === 'boolean' ? undefined : NOT_A_FLAG;
    },
  };
}

function maskOf(parts: readonly { mask: number }[]): number {
  return parts.reduce((mask, part) => mask | part.mask, 0);
}

function unknownBits(mask: number, width: Width): Part {
  return {
    mask,
    fields: [UNKNOWN_FLAGS],
    read(value, into) {
      if (value & mask) into[UNKNOWN_FLAGS] = (value & mask) >>> 0;
    },
    // Not masked: a copy from a map of another game may carry bits that this one has names for.
    bitsOf: (record) => Number(record[UNKNOWN_FLAGS] ?? 0),
    misfit: (_, value) => rangeMisfit(value, 0, width.max),
  };
}

/** One part for each mask, with all the fields that it serves. */
export function flags(bits: readonly FlagBit[]): Part[] {
  const masks = [...new Set(bits.map((bit) => bit.mask))];
  return masks.map((mask) =>
    singleBit(
      mask,
      bits.filter((bit) => bit.mask === mask),
    ),
  );
}

function singleBit(mask: number, served: readonly FlagBit[]): Part {
  return {
    mask,
    fields: served.map((bit) => bit.field),
    read(value, into) {
      for (const bit of served) {
        if (((value & mask) !== 0) !== Boolean(bit.inverted)) into[bit.field] = true;
      }
    },
    bitsOf(record, before) {
      // Where skill1 and skill2 share a bit and disagree, the one that was edited decides.
      const decider =
        served.find(({ field }) => before && !record[field] !== !before[field]) ??
        served.find(({ field }) => record[field]) ??
        served[0];
      return Boolean(record[decider.field]) === Boolean(decider.inverted) ? 0 : mask;
    },
  };
}

/** Bits that pick one of several sets of fields, as Hexen's kind of activation does. */
export function choice(mask: number, options: readonly (readonly string[])[]): Part {
  const fieldsOf = new Map(options.map((fields, index) => [index * (mask & -mask), fields]));
  const all = [...new Set(options.flat())];
  return {
    mask,
    fields: all,
    read(word, into) {
      if (word & mask) for (const field of fieldsOf.get(word & mask) ?? []) into[field] = true;
    },
    // Every plain wall has 0 here, which means "player crosses" only once it has a special.
    complete(record) {
      if (!record.special || all.some((field) => record[field])) return;
      for (const field of fieldsOf.get(0) ?? []) record[field] = true;
    },
    bitsOf(record, before) {
      const possible = [...fieldsOf].filter(([, fields]) => fields.every((field) => record[field]));
      const edited = possible.filter(([, fields]) => fields.some((field) => !before?.[field]));
      return (edited.at(-1) ?? possible.at(-1))?.[0] ?? 0;
    },
  };
}

/** A number in some bits of a word. Unless it is mandatory, it counts as not set while it is 0. */
export function bitField(field: string, mask: number, isMandatory = false): Part {
  const unit = mask & -mask;
  return {
    mask,
    fields: [field],
    read(value, into) {
      if (isMandatory || value & mask) into[field] = (value & mask) / unit;
    },
    bitsOf: (record) => Number(record[field] ?? 0) * unit,
    misfit: (_, value) => rangeMisfit(value, 0, mask / unit),
  };
}
