import { THING_ROLES, type Table, type ThingSpec } from '../game';
import { parseArguments, type ArgumentStyle } from './argumentTable';
import { rowsOf, wordsOf } from './notation';
import { tableOf } from './table';

type Traits = Partial<ThingSpec>;

const SWITCHES = ['solid', 'hangs', 'faces'];

/** What a role says about a thing besides itself. */
const IMPLIED: Record<string, Traits> = {
  'player-start': { faces: true },
  'deathmatch-start': { faces: true },
  'team-start': { faces: true },
  'teleport-destination': { faces: true },
  monster: { faces: true, solid: true },
};

/** Traits with a value. Any other `name=number` is an amount of ammunition. */
const VALUED: Record<string, (value: string) => Traits> = {
  player: (value) => ({ role: 'player-start', player: Number(value) }),
  monster: (value) => ({ role: 'monster', hitPoints: Number(value) }),
  key: (value) => ({ role: 'key', key: value.replaceAll('-', ' ') }),
  heals: (value) => ({ heals: Number(value) }),
  protects: (value) => ({ armor: Number(value) }),
};

function withTrait(traits: Traits, word: string): Traits {
  const [name = '', value] = word.split('=');
  if (value !== undefined) {
    const valued = VALUED[name]?.(value) ?? { ammo: { ...traits.ammo, [name]: Number(value) } };
    return { ...traits, ...valued };
  }
  if (SWITCHES.includes(name)) return { ...traits, [name]: true };
  const role = THING_ROLES.find((known) => known === name);
  if (!role) throw new Error(`A game definition names the unknown trait "${word}"`);
  return { ...traits, role };
}

/**
 * Rows are `number | title | sprite | radius height | traits | arguments`. A heading is the
 * category, and after a colon gives traits that all its rows have.
 */
export function parseThings(table: string, style?: ArgumentStyle): ThingSpec[] {
  return rowsOf(table).map(({ heading, cells }) => {
    const [type, title = '', sprite, size = '', own = '', args] = cells;
    const [category = '', common = ''] = heading.split(':');
    const [radius = 20, height = 16] = wordsOf(size).map(Number);
    const traits = wordsOf(`${common} ${own}`).reduce(withTrait, {});
    return {
      type: Number(type),
      title,
      category,
      radius,
      height,
      ...(sprite && { sprite }),
      ...IMPLIED[traits.role ?? ''],
      ...traits,
      ...(args && { args: parseArguments(args, style) }),
    };
  });
}

/** Answers for a run of sound markers too long to list, each titled by its last two digits. */
export function soundMarkers(
  title: string,
  first: number,
  last: number,
): (type: number) => ThingSpec | undefined {
  const marker = { category: 'Sounds', radius: 20, height: 16, role: 'marker' } as const;
  return (type) =>
    type >= first && type <= last
      ? { ...marker, type, title: `${title} ${type % 100}` }
      : undefined;
}

export function thingTable(
  things: readonly ThingSpec[],
  compute?: (type: number) => ThingSpec | undefined,
): Table<ThingSpec> {
  return tableOf(things, (thing) => thing.type, compute);
}
