import type { Thing } from '../base/elements';
import type { ThingSpec } from '../games/game';
import { sectorAt } from '../geometry/locate';
import type { MapStore } from '../map/store';

export const SKILLS: readonly number[] = [1, 2, 3, 4, 5];
const SKILL_FLAGS = SKILLS.map((skill) => `skill${skill}`);

/** A thing with what its game and its map say of it. */
export interface Placed {
  readonly id: number;
  readonly thing: Thing;
  readonly spec: ThingSpec | undefined;
  /** NONE in the void. */
  readonly sector: number;
  /** For the start of a sentence, as in "Imp (thing 12)". */
  readonly name: string;
}

export function placedThings(map: MapStore): Placed[] {
  return map.ids('thing').map((id) => {
    const thing = map.need('thing', id);
    const spec = map.game.things.get(thing.type);
    const name = spec ? `${spec.title} (thing ${id})` : `Thing ${id}`;
    return { id, thing, spec, sector: sectorAt(map, thing), name };
  });
}

export function isOnSkill(thing: Thing, skill: number): boolean {
  return Boolean(thing[SKILL_FLAGS[skill - 1]]);
}

/** Whether some game has both. */
export function spawnTogether(one: Thing, other: Thing): boolean {
  const isShared = (flag: string): unknown => one[flag] && other[flag];
  return SKILL_FLAGS.some(isShared) && ['single', 'coop', 'dm'].some(isShared);
}
