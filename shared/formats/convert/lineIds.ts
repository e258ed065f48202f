/** The Hexen format has no field for a line's id, so some specials lend an argument to it. */
import type { Fields } from '../../base/elements';
import type { Draft } from '../binary/columns';
import type { NoteLoss } from './losses';

const SET_IDENTIFICATION = 121;
const TRANSLUCENT_LINE = 208;
const SET_3D_FLOOR = 160;
/** In a 3D floor's kind: its last argument is a line id, not the high byte of its tag. */
const USES_LINE_ID = 8;

/** By special, the argument that holds the id, and whether the special also needs it there. */
const LENDERS: Readonly<Record<number, { field: string; isKept?: boolean } | undefined>> = {
  1: { field: 'arg3' },
  5: { field: 'arg4' },
  181: { field: 'arg2' },
  [TRANSLUCENT_LINE]: { field: 'arg0', isKept: true },
  215: { field: 'arg0', isKept: true },
  222: { field: 'arg0', isKept: true },
};

/** The flags that ZDoom lets two of the specials set, from bit 0 up. */
const EXTENDED_FLAGS = [
  'zoneboundary',
  'jumpover',
  'blockfloaters',
  'clipmidtex',
  'wrapmidtex',
  'midtex3d',
  'checkswitchrange',
  'firstsideonly',
];

const numberIn = (line: Fields, field: string): number => Number(line[field] ?? 0);

function flagsFrom(bits: number): Draft {
  const names = EXTENDED_FLAGS.filter((_, bit) => bits & (1 << bit));
  return Object.fromEntries(names.map((name) => [name, true]));
}

/** A Hexen-format line as UDMF spells it. Hexen itself knows only the plain form of 121. */
export function withOwnId(line: Fields, isZDoom: boolean): Fields {
  const [arg0, arg1, , arg3, arg4] = [0, 1, 2, 3, 4].map((i) => numberIn(line, `arg${i}`));
  if (line.special === SET_IDENTIFICATION) {
    const { special, arg0: _low, playercross, ...rest } = line;
    if (!isZDoom) return { ...rest, id: arg0 };
    return { ...rest, ...flagsFrom(arg1), arg1: undefined, arg4: undefined, id: arg0 + 256 * arg4 };
  }
  if (!isZDoom) return line;
  if (line.special === SET_3D_FLOOR) {
    if (!(arg1 & USES_LINE_ID)) return { ...line, arg0: arg0 + 256 * arg4, arg4: undefined };
    return { ...line, arg1: arg1 & ~USES_LINE_ID, arg4: undefined, id: arg4 };
  }
  const lender = LENDERS[numberIn(line, 'special')];
  if (!lender) return line;
  return {
    ...line,
    ...(line.special === TRANSLUCENT_LINE && { ...flagsFrom(arg3), arg3: undefined }),
    ...(!lender.isKept && { [lender.field]: undefined }),
    id: line[lender.field],
  };
}

/** The reverse of `withOwnId`. */
export function withLentId(given: Fields, isZDoom: boolean, lose: NoteLoss): Fields {
  const id = Math.max(0, numberIn(given, 'id'));
  const line: Fields = { ...given, id: undefined };
  const bits = EXTENDED_FLAGS.reduce((sum, name, bit) => sum | (line[name] ? 1 << bit : 0), 0);
  const flagless = {
    ...line,
    ...Object.fromEntries(EXTENDED_FLAGS.map((name) => [name, undefined])),
  };
  const withFlagsIn = (field: string): Fields => (isZDoom ? { ...flagless, [field]: bits } : line);

  if (!line.special && (given.id === 0 || id > 0 || (isZDoom && bits > 0))) {
    const split = isZDoom ? { arg0: id % 256, arg4: id >> 8 } : { arg0: id };
    return { ...withFlagsIn('arg1'), special: SET_IDENTIFICATION, ...split };
  }
  if (isZDoom && line.special === SET_3D_FLOOR) {
    const tag = numberIn(line, 'arg0');
    if (id > 0) return { ...line, arg1: numberIn(line, 'arg1') | USES_LINE_ID, arg4: id };
    return { ...line, arg0: tag % 256, arg4: tag >> 8 };
  }
  const lender = isZDoom ? LENDERS[numberIn(line, 'special')] : undefined;
  const host = lender && line.special === TRANSLUCENT_LINE ? withFlagsIn('arg3') : line;
  if (id === 0) return host;
  if (lender && !lender.isKept) return { ...host, [lender.field]: id };
  if (!lender || line[lender.field] !== id) lose('id is dropped: this special has no room for it');
  return host;
}
