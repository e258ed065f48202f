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
  misfit?: Column['misfit'];
}

const NOT_A_FLAG: Misfit = { cause: 'is neither true nor false', wayOut: 'set it to one of them' };

/** The bits that no part claims go into UNKNOWN_FLAGS. */
export function word(width: Width, claimed: readonly Part[]): Column {
  const rest = (width.max & ~claimed.reduce((mask, part) => mask | part.mask, 0)) >>> 0;
  const parts = rest === 0 ? claimed : [...claimed, unknownBits(rest, width)];
  return {
    bytes: width.bytes,
    fields: parts.flatMap((part) => part.fields),
    read({ view }, at, into) {
      const value = width.get(view, at);
      for (const part of parts) part.read(value, into);
    },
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

/** One part for each bit, with all the fields that it serves. */
export function flags(bits: readonly FlagBit[]): Part[] {
  const masks = new Set(bits.map((bit) => bit.mask));
  return [...masks].map((mask) => {
    const served = bits.filter((bit) => bit.mask === mask);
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
  });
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

/** By the number in bits 10 to 12 of a Hexen linedef's flags. The last two are ZDoom's. */
const ACTIVATIONS = [
  ['playercross'],
  ['playeruse'],
  ['monstercross'],
  ['impact'],
  ['playerpush'],
  ['missilecross'],
  ['playeruse', 'passuse'],
  ['impact', 'missilecross'],
];

export const ACTIVATION: Part = {
  mask: 0x1c00,
  fields: [...new Set(ACTIVATIONS.flat())],
  read(value, into) {
    const kind = (value >> 10) & 7;
    // Every plain wall has 0 here, which means "player crosses" only once it has a special.
    if (kind > 0) for (const field of ACTIVATIONS[kind]) into[field] = true;
  },
  bitsOf(record, before) {
    const isSet = (fields: string[]): boolean => fields.every((field) => record[field]);
    const isNew = (fields: string[]): boolean => fields.some((field) => !before?.[field]);
    const edited = ACTIVATIONS.findLastIndex((fields) => isSet(fields) && isNew(fields));
    return Math.max(0, edited < 0 ? ACTIVATIONS.findLastIndex(isSet) : edited) << 10;
  },
};

/** Spells out the activation that a line with a special has when it names none. */
export function completeActivation(line: Draft): void {
  if (line.special && !ACTIVATION.fields.some((field) => line[field])) line.playercross = true;
}
