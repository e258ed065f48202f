import type { Fields, Point, Thing } from '../base/elements';
import type { Edit } from '../map/edit';
import { storablePoint } from './precision';

export const PLAYER_START = 1;

/** Fields that are not given are those of the game's new things: every skill and every mode. */
export function addThing(edit: Edit, fields: Fields & Point): number {
  const { game, format } = edit.map;
  const thing: Thing = {
    type: PLAYER_START,
    ...game.starters.thing,
    ...fields,
    ...storablePoint(format, fields),
  };
  return edit.add('thing', thing);
}
