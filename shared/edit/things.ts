import type { Fields, Point, Thing } from '../base/elements';
import { InputError } from '../base/errors';
import { bearingDegrees } from '../geometry/measure';
import type { Edit } from '../map/edit';
import { numberIn } from '../map/fields';
import { facingFields } from '../games/rules/facing';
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

/** Anticlockwise. */
export function turnThings(edit: Edit, ids: readonly number[], byDegrees: number): void {
  for (const id of ids) {
    const thing = edit.map.need('thing', id);
    edit.set('thing', id, facingFields(edit.map.game, thing, numberIn(thing, 'angle') + byDegrees));
  }
}

export function faceThings(edit: Edit, ids: readonly number[], towards: Point): void {
  for (const id of ids) {
    const thing = edit.map.need('thing', id);
    const bearing = Math.round(bearingDegrees(thing, towards));
    edit.set('thing', id, facingFields(edit.map.game, thing, bearing));
  }
}

/** A thing that hangs counts its height down from the ceiling. */
export function raiseThings(edit: Edit, ids: readonly number[], rise: number): void {
  const { game } = edit.map;
  if (ids.length > 0 && !game.fields.thing.has('height'))
    throw new InputError('things have no height in this map format');
  for (const id of ids) {
    const thing = edit.map.need('thing', id);
    const isHanging =
      Boolean(game.things.get(thing.type)?.hangs) !== Boolean(thing.flip) && !thing.absolutez;
    const height = numberIn(thing, 'height') + (isHanging ? -rise : rise);
    edit.set('thing', id, { height: height || undefined });
  }
}
