import { NONE, type Box, type Point, type Thing } from '@shared/base/elements';
import { linesBetween, sectorsWithin } from '@shared/edit/elements';
import { nearestLinedef, nearestThing, nearestVertex, sectorAt } from '@shared/geometry/locate';
import { along, distance } from '@shared/geometry/measure';
import type { MapStore } from '@shared/map/store';
import type { Mode } from '../workspace/openMap';
import { MOST_THING_RADIUS, shownRadius } from './layers/things';

type IsShown = (thing: Thing) => boolean;

/** The element that a click at `point` means, or NONE. `reach` is in map units. */
export function pick(
  map: MapStore,
  mode: Mode,
  point: Point,
  reach: number,
  isShown: IsShown,
): number {
  if (mode === 'vertex') return nearestVertex(map, point, reach);
  if (mode === 'linedef') return nearestLinedef(map, point, reach);
  if (mode === 'sector') return sectorAt(map, point);
  return nearestThing(map, point, Math.max(reach, MOST_THING_RADIUS * Math.SQRT2), (id) => {
    const thing = map.need('thing', id);
    const away = Math.max(Math.abs(thing.x - point.x), Math.abs(thing.y - point.y));
    return isShown(thing) && away <= Math.max(shownRadius(map.game, thing), reach);
  });
}

/** The same for every point of a quick sweep of the mouse, which may jump over small elements. */
export function pickAlong(
  pickAt: (point: Point) => number,
  from: Point,
  to: Point,
  reach: number,
): number[] {
  const steps = Math.max(1, Math.ceil(distance(from, to) / reach));
  const ids = Array.from({ length: steps + 1 }, (_, step) => pickAt(along(from, to, step / steps)));
  return [...new Set(ids)].filter((id) => id !== NONE);
}

/** The elements that lie wholly inside `box`. */
export function pickWithin(map: MapStore, mode: Mode, box: Box, isShown: IsShown): number[] {
  if (mode === 'thing')
    return map.near('thing', box).filter((id) => isShown(map.need('thing', id)));
  const vertices = map.near('vertex', box);
  if (mode === 'vertex') return vertices;
  const lines = linesBetween(map, vertices);
  return mode === 'linedef' ? lines : sectorsWithin(map, lines);
}
