import type { SectorEffect } from '../actions';
import type { SpecialPart, SpecialSpec, Table } from '../game';
import {
  describeParts,
  familyOf,
  listPart,
  parseSectorSpecials,
  partOf,
  specialTable,
  switchPart,
} from '../tables/specialTable';

const DOOM_SECTORS = `
# Lights
1  | Light blinks at random
2  | Light flashes fast
3  | Light flashes slowly
13 | Light flashes fast, in step
12 | Light flashes slowly, in step
8  | Light glows
17 | Light flickers like fire
# Damage
7  | Hurts by 5
5  | Hurts by 10
16 | Hurts by 20
4  | Hurts by 20, light flashes fast
11 | Hurts by 20, exits when nearly dead | exits
# Other
9  | Secret                       | secret
10 | Door closes after 30 seconds | door=close
14 | Door opens after 5 minutes   | door=open`;

const DAMAGES = [0, 5, 10, 20];

/** Boom's flags above a sector's ordinary special, whose field is `shift` bits wider in ZDoom. */
export function generalizedSectors(
  listed: readonly SpecialSpec[],
  { shift, isMbf21 }: { shift: number; isMbf21: boolean },
): Table<SpecialSpec> {
  const baseMask = (0x20 << shift) - 1;
  const damageTitles = DAMAGES.map((amount) => (amount ? `Hurts by ${amount}` : 'None'));
  const deathTitles = [
    'Kills the unprotected',
    'Kills',
    'Kills all, exits',
    'Kills all, secret exit',
  ];
  const damage = partOf('Damage', 0x60 << shift, damageTitles);
  const deadly: SpecialPart = {
    ...damage,
    mask: 0x1060,
    choices: [
      ...damage.choices,
      ...deathTitles.map((title, n) => ({ value: 0x1000 + n * 0x20, title })),
    ],
  };
  const parts = [
    listPart(
      'Effect',
      baseMask,
      listed.filter((spec) => spec.special <= baseMask),
    ),
    isMbf21 ? deadly : damage,
    switchPart('Secret', 0x80 << shift),
    switchPart('Friction', 0x100 << shift),
    switchPart('Wind', 0x200 << shift),
    ...(isMbf21 ? [switchPart('Kills grounded monsters', 0x2000)] : []),
  ];
  const family = { title: 'Combined', first: 0, parts };
  return specialTable(listed, [family], (special) => {
    const words = familyOf([family], special) && describeParts(family, special);
    if (!words?.length) return undefined;
    // ZDoom keeps the ordinary special's own effect, where Boom takes it from the flags alone.
    const kept =
      shift > 0 ? listed.find((spec) => spec.special === (special & baseMask)) : undefined;
    const effect = { ...flagEffect(special >> shift), ...kept?.effect };
    return { special, title: words.join(' + '), category: 'Combined', effect };
  });
}

function flagEffect(flags: number): SectorEffect {
  const level = (flags & 0x60) >> 5;
  const secret = (flags & 0x80) !== 0;
  if (flags & 0x1000) return { secret, exits: level >= 2 };
  return { secret };
}

export function doomSectors(): SpecialSpec[] {
  return parseSectorSpecials(DOOM_SECTORS);
}
