import type { Archive } from '../archive/archive';
import { wrappedDegrees } from '../base/angles';
import { NONE, type Point } from '../base/elements';
import { InputError } from '../base/errors';
import { storablePoint } from '../edit/precision';
import { addThing } from '../edit/things';
import { packEntry, readMap, writeMap } from '../formats/codec';
import { replaceMap, type MapEntry } from '../formats/maps';
import type { GameKey } from '../games/game';
import { sectorAt } from '../geometry/locate';
import { argOf } from '../map/fields';

export interface Start extends Point {
  /** In degrees. Without one, the player faces as at the map's own start. */
  readonly angle?: number;
}

/** Engines that read binary maps cut a thing's angle down to a multiple of this. */
const BINARY_ANGLE_STEP = 45;

/** A copy of the archive in which the first player starts elsewhere. The nodes are kept. */
export function withStartAt(archive: Archive, entry: MapEntry, game: GameKey, at: Start): Archive {
  const map = readMap(packEntry(entry, game));
  if (sectorAt(map, at) === NONE) throw new InputError('a test cannot start outside the map');
  const step = map.format === 'udmf' ? 1 : BINARY_ANGLE_STEP;
  const fields = {
    ...storablePoint(map.format, { x: at.x, y: at.y }),
    ...(at.angle !== undefined && {
      angle: wrappedDegrees(Math.round(at.angle / step) * step),
    }),
  };
  // Earlier starts are voodoo dolls, and those with an argument are a hub's other entrances.
  const start = map.ids('thing').findLast((id) => {
    const thing = map.need('thing', id);
    return map.game.things.get(thing.type)?.player === 1 && argOf(thing, 0) === 0;
  });
  map.edit('Move the start', (edit) =>
    start === undefined
      ? addThing(edit, fields)
      : edit.set('thing', start, { ...fields, height: undefined }),
  );
  return replaceMap(archive, entry, writeMap(map));
}
