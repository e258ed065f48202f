/** A sector's special, from one game's table to another's by way of ZDoom's, which has them all. */
import type { Fields } from '../../base/elements';
import { sharesNumbers, specialSetOf, type SpecialSet } from '../../games/rules/conversion';
import type { Route } from './lineSpecials';
import type { NoteLoss } from './losses';

const ZDOOM_SECRET = 0x400;
/** Boom's damage, secret, friction and wind bits, which ZDoom keeps three places higher. */
const BOOM_FLAGS = 0x3e0;
const BOOM_EFFECT = 0x1f;
const FLAG_SHIFT = 3;

/** Pairs of a game's number and ZDoom's. */
type Pairs = readonly (readonly [number, number])[];

const shifted = (numbers: readonly number[], by: number): Pairs =>
  numbers.map((number) => [number, number + by]);
const range = (first: number, count: number): number[] =>
  Array.from({ length: count }, (_, i) => first + i);

const COMMON: Pairs = [[9, ZDOOM_SECRET], ...shifted([1, 2, 3, 8, 10, 12, 13, 14], 64)];
const PAIRS: Partial<Record<SpecialSet, Pairs>> = {
  doom: [...COMMON, ...shifted([4, 5, 7, 11, 16, 17], 64)],
  heretic: [
    ...COMMON,
    [4, 84],
    [5, 82],
    [7, 85],
    [15, 79],
    [16, 83],
    ...shifted(range(20, 20), 205),
    ...shifted(range(40, 12), 0),
  ],
  doom64: shifted([1, 2, 3, 8, 17], 64),
  hexen: shifted([1, 2, 3, 4, 26, 27, ...range(40, 12), ...range(198, 27)], 0),
};

function toZDoom(special: number, set: SpecialSet): number | undefined {
  if (set === 'zdoom') return special;
  const listed = (number: number): number | undefined =>
    number === 0 ? 0 : PAIRS[set]?.find(([own]) => own === number)?.[1];
  if (set !== 'doom') return listed(special);
  const effect = special > (BOOM_FLAGS | BOOM_EFFECT) ? undefined : listed(special & BOOM_EFFECT);
  return effect === undefined ? undefined : effect | ((special & BOOM_FLAGS) << FLAG_SHIFT);
}

function fromZDoom(special: number, set: SpecialSet): number | undefined {
  if (set === 'zdoom') return special;
  const listed = (number: number): number | undefined =>
    number === 0 ? 0 : PAIRS[set]?.find(([, zdoom]) => zdoom === number)?.[0];
  const whole = listed(special);
  if (whole !== undefined || set !== 'doom') return whole;
  const flags = (special >> FLAG_SHIFT) & BOOM_FLAGS;
  const effect = listed(special - (flags << FLAG_SHIFT));
  return effect === undefined ? undefined : effect | flags;
}

export function convertSectorSpecial(sector: Fields, { from, to }: Route, lose: NoteLoss): Fields {
  const [source, target] = [specialSetOf(from), specialSetOf(to)];
  if (!sector.special || source === target || sharesNumbers(from, to)) return sector;
  const between = toZDoom(Number(sector.special), source);
  const special = between === undefined ? undefined : fromZDoom(between, target);
  if (special === undefined) lose(`special ${sector.special} is dropped: it has no counterpart`);
  return { ...sector, special };
}
