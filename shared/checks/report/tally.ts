import type { Thing } from '../../base/elements';
import { remembered } from '../../base/remembered';
import { fieldOf, type ThingSpec } from '../../games/game';
import type { MapStore } from '../../map/store';
import { SKILLS } from '../things';

/** What a single player meets and finds. */
export interface Tally {
  /** Empty for a game without skills, whose rows then hold one amount each. */
  readonly skills: readonly number[];
  readonly rows: readonly { readonly what: string; readonly amounts: readonly number[] }[];
}

const [MONSTERS, HIT_POINTS, HEALTH] = ['Monsters', 'Their hit points', 'Health'];

export function tallyOf(map: MapStore): Tally {
  const { game } = map;
  const skills = SKILLS.filter((skill) => game.fields.thing.has(`skill${skill}`));
  const columns = skills.length > 0 ? skills : SKILLS.slice(0, 1);
  const allows = (thing: Thing, flag: string): boolean =>
    !game.fields.thing.has(flag) || Boolean(fieldOf(game, 'thing', thing, flag));
  const zeros = (): number[] => columns.map(() => 0);
  const totals = new Map([MONSTERS, HIT_POINTS, HEALTH].map((what) => [what, zeros()]));
  map.each('thing', (thing) => {
    const spec = game.things.get(thing.type);
    if (!spec || !allows(thing, 'single')) return;
    for (const [what, amount] of worthOf(spec)) {
      const amounts = remembered(totals, what, zeros);
      columns.forEach((skill, column) => {
        if (allows(thing, `skill${skill}`)) amounts[column] += amount;
      });
    }
  });
  const rows = [...totals].map(([what, amounts]) => ({ what, amounts }));
  const supplies = rows.splice(3).sort((a, b) => a.what.localeCompare(b.what, 'en'));
  // A row of zeros would mislead where a game's definition has no such figures.
  const told = [...rows, ...supplies].filter(
    ({ what, amounts }) => what === MONSTERS || amounts.some((amount) => amount > 0),
  );
  return { skills, rows: told };
}

function worthOf({ role, hitPoints = 0, heals, armor, ammo = {} }: ThingSpec): [string, number][] {
  if (role === 'monster') return Object.entries({ [MONSTERS]: 1, [HIT_POINTS]: hitPoints });
  const worth: [string, number][] = Object.entries(ammo).map(([kind, rounds]) => [
    `Ammo: ${kind}`,
    rounds,
  ]);
  if (heals) worth.push([HEALTH, heals]);
  if (armor) worth.push(['Armor', armor]);
  return worth;
}
