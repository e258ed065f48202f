import type { Fields, Linedef } from '../../base/elements';
import { capitalized } from '../../base/text';
import type { BaseGame, Game } from '../game';

/** A door that opens when it is used, and shuts by itself. */
interface DoorKind {
  /** "No key", or the key that it needs. */
  readonly title: string;
  /** What its linedefs are given. */
  readonly fields: Fields;
}

const DOOM_LOOK = { face: 'BIGDOOR2', track: 'DOORTRAK' };

/** Textures that the game's own data has. */
export const DOOR_LOOKS: Partial<Record<BaseGame, { face: string; track: string }>> = {
  doom: DOOM_LOOK,
  doom2: DOOM_LOOK,
  heretic: { face: 'DOORWOOD', track: 'METL2' },
  hexen: { face: 'D_WD07', track: 'D_END2' },
};

const UNLOCKED = 'No key';
const DOOR_RAISE = { special: 12, arg1: 16, arg2: 150, playeruse: true, repeatspecial: true };
const DOOR_LOCKED_RAISE = 13;

const DOOM_LOCKS = { 'Blue key': 130, 'Red key': 129, 'Yellow key': 131 };
const HEXEN_KEYS = 'Steel Cave Axe Fire Emerald Dungeon Silver Rusted Horn Swamp Castle';

/** The lock numbers of Hexen-style specials. */
const LOCKS: Partial<Record<BaseGame, Record<string, number>>> = {
  doom: DOOM_LOCKS,
  doom2: DOOM_LOCKS,
  heretic: { 'Green key': 1, 'Blue key': 2, 'Yellow key': 3 },
  hexen: Object.fromEntries(HEXEN_KEYS.split(' ').map((name, i) => [`${name} key`, i + 1])),
};

const DOOM64_DOOR = { special: 1, playeruse: true, repeatspecial: true };
const DOOM64_DOORS: DoorKind[] = [
  { title: UNLOCKED, fields: DOOM64_DOOR },
  { title: 'Blue key', fields: { ...DOOM64_DOOR, bluekey: true } },
  { title: 'Red key', fields: { ...DOOM64_DOOR, redkey: true } },
  { title: 'Yellow key', fields: { ...DOOM64_DOOR, yellowkey: true } },
];

function numberedDoors(game: Game): DoorKind[] {
  const kinds = new Map<string, DoorKind>();
  for (const { special, action } of game.lineSpecials.all) {
    const effect = action?.effects.at(0);
    if (action?.trigger !== 'push' || !action.repeatable || effect?.kind !== 'door') continue;
    if (effect.motion !== 'open-close') continue;
    const key = action.lock?.title;
    const title = key ? capitalized(key) : UNLOCKED;
    if (!kinds.has(title)) kinds.set(title, { title, fields: { special } });
  }
  return [...kinds.values()];
}

/** The unlocked door comes first. Games without doors, such as SRB2, have none. */
export function doorKinds(game: Game): DoorKind[] {
  if (game.engine === 'srb2' || game.engine === 'ringracers') return [];
  if (game.engine === 'doom64') return DOOM64_DOORS;
  if (!game.hasArguments) return numberedDoors(game);
  const locked = Object.entries(LOCKS[game.base] ?? {}).map(([title, arg3]) => ({
    title,
    fields: { ...DOOR_RAISE, special: DOOR_LOCKED_RAISE, arg3 },
  }));
  return [{ title: UNLOCKED, fields: DOOR_RAISE }, ...locked];
}

const DOORS_WITH_A_TAG = [10, 11, 12, 13, 14, 202, 249];

/** Whether a line works the sector behind it, as a manual door does, so its direction matters. */
export function opensSectorBehind(game: Game, line: Linedef): boolean {
  const { special, arg0: tag } = line;
  if (!special) return false;
  if (!game.hasArguments) return game.lineSpecials.get(special)?.action?.trigger === 'push';
  return DOORS_WITH_A_TAG.includes(special) && !tag && doorKinds(game).length > 0;
}
