import type { BaseGame, SpecialSpec } from '../game';
import type { Catalog } from '../profile';
import { directedRows, windRows } from '../tables/directedRows';
import { parseLineSpecials, parseSectorSpecials, specialTable } from '../tables/specialTable';
import { parseThings, thingTable } from '../tables/thingTable';
import { HEXEN_STYLE_ARGUMENTS, lockArgument } from '../zdoom/arguments';
import { OTHER_LINES } from '../zdoom/lines';
import { MOVER_LINES } from '../zdoom/movers';
import { HEXEN_THINGS } from './things';

/** Hexen's own specials, by how many arguments it reads. ZDoom kept them all and added more. */
const BY_ARGUMENT_COUNT = [
  [75, 109],
  [44, 46, 61, 70, 71, 73, 100, 101, 102, 103, 121, 130, 131, 132, 133],
  [10, 11, 21, 22, 24, 25, 72, 74, 81, 82, 110, 111, 112, 140],
  [
    1, 2, 3, 12, 20, 23, 28, 29, 35, 36, 40, 41, 42, 43, 45, 60, 62, 64, 66, 67, 90, 91, 95, 96,
    113, 115, 135, 137,
  ],
  [4, 5, 6, 7, 13, 30, 31, 32, 63, 65, 68, 69, 92, 93, 94, 114],
  [8, 26, 27, 80, 83, 116, 120, 129, 134, 136, 138],
];

const HEXEN_SECTORS = `
# Lights
1   | Phased light
2   | Light sequence start
3   | Light sequence step
4   | Light sequence step, alternate
198 | Brighter in lightning
199 | A little brighter in lightning
# Other
26  | Stair step
27  | Stair step, alternate
200 | Second sky`;

const SCROLL_DIRECTIONS = [
  'north',
  'east',
  'south',
  'west',
  'north-west',
  'north-east',
  'south-east',
  'south-west',
];

/** A port may have `more` rows, and its `own` meaning for a shared argument. */
export function hexenStyleLines(
  base: BaseGame,
  more = '',
  own: Record<string, string> = {},
): SpecialSpec[] {
  return parseLineSpecials(MOVER_LINES + OTHER_LINES + more, {
    shared: { ...HEXEN_STYLE_ARGUMENTS, lock: lockArgument(base), ...own },
    stems: ['arg#', 'arg#str'],
  });
}

function hexenLines(): SpecialSpec[] {
  return hexenStyleLines('hexen').flatMap((spec) => {
    const count = BY_ARGUMENT_COUNT.findIndex((specials) => specials.includes(spec.special));
    if (count < 0) return [];
    const read = Array.from({ length: count }, (_, n) => `arg${n}`);
    return [{ ...spec, args: spec.args?.filter(({ name }) => read.includes(name)) }];
  });
}

export function hexenSectors(): SpecialSpec[] {
  const scrollers = directedRows(201, 'Scrolls', SCROLL_DIRECTIONS, 3);
  return [HEXEN_SECTORS, windRows(), scrollers].flatMap(parseSectorSpecials);
}

export const HEXEN_CATALOG: Catalog = {
  things: () => thingTable(parseThings(HEXEN_THINGS)),
  lineSpecials: () => specialTable(hexenLines()),
  sectorSpecials: () =>
    specialTable([...hexenSectors(), ...parseSectorSpecials('# Other\n9 | Secret | secret')]),
};
