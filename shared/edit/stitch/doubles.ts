import { NONE, SIDES, type Point } from '../../base/elements';
import type { Edit } from '../../map/edit';
import {
  endOf,
  lineOfKey,
  opposite,
  sectorFaced,
  sidedefAt,
  sideKey,
  startOf,
  type SideKey,
} from '../sides';
import { exposedParts, fillParts, hiddenSteps, setSideAt, solidTexture } from '../walls';
import type { Leftovers } from './leftovers';
import { isFence, leadAmong, lookFor, mappersFields } from './mergedLook';
import { faceDoorOutwards, flagSides } from './reface';

/** A piece of a sector's boundary that another sector's has taken the place of. */
export interface LostSide {
  readonly sector: number;
  readonly from: Point;
  readonly to: Point;
}

/** The linedefs that join the same two vertices as this one, itself included. */
export function doublesOf(edit: Edit, lineId: number): number[] {
  const { map } = edit;
  const { v1, v2 } = map.need('linedef', lineId);
  return map.linesAtVertex(v1).filter((id) => {
    const other = map.need('linedef', id);
    return other.v1 === v2 || other.v2 === v2;
  });
}

/**
 * Makes one linedef of several that lie on each other. `lineIds` starts with the one to keep and
 * ends with the one whose sides count most. A sector that lay between them has no room left, so
 * its two sides cancel. If all cancel, only the surroundings can tell what the line faces.
 */
export function mergeDoubles(
  edit: Edit,
  lineIds: readonly number[],
  leftovers: Leftovers,
): { lost: LostSide[]; isUnsure: boolean } {
  const { map } = edit;
  const [keptId, ...others] = lineIds;
  const kept = map.need('linedef', keptId);
  const along = lineIds.map((id) => sideKey(id, map.need('linedef', id).v1 === kept.v1 ? 0 : 1));
  const [rights, lefts] = [[] as SideKey[], along.map(opposite)];
  for (const key of along) {
    const match = lefts.findIndex((left) => sectorFaced(map, left) === sectorFaced(map, key));
    if (match < 0) rights.push(key);
    else lefts.splice(match, 1);
  }
  const isUnsure = rights.length === 0;
  const winners = [rights.pop() ?? along[0], lefts.pop() ?? opposite(along[0])];
  const lost = [...rights, ...lefts].map((key) => ({
    sector: sectorFaced(map, key),
    from: startOf(map, key),
    to: endOf(map, key),
  }));

  const active = leadAmong(map, lineIds);
  const wasSolid = winners.some((key) => !sidedefAt(map, opposite(key)));
  const textures = winners.map((key) => solidTexture(map, key));
  const [sidefront, sideback] = winners.map((key) => {
    const line = map.need('linedef', lineOfKey(key));
    return sidedefAt(map, key) ? [line.sidefront, line.sideback][key & 1] : NONE;
  });
  const isOpen = sidefront !== NONE && sideback !== NONE;
  const looks = isOpen ? winners.map((key, i) => lookFor(map, key, winners[1 - i])) : [];
  const blocks =
    isOpen && lineIds.some((id) => isFence(map, id) && map.need('linedef', id).blocking);
  const ownFields = lineIds.map((id) => mappersFields(map, id));
  const ends = { v1: kept.v1, v2: kept.v2, sidefront, sideback };
  // A door or a switch works from its front, so the line with the special also gives its direction.
  const turned = { v1: kept.v2, v2: kept.v1, sidefront: sideback, sideback: sidefront };
  const isTurned = sidefront === NONE || (active.v1 !== kept.v1 && sideback !== NONE);
  edit.replace(
    'linedef',
    keptId,
    Object.assign({}, ...ownFields, active, isTurned ? turned : ends),
  );
  leftovers.releaseParts(kept);
  for (const id of others) leftovers.removeLine(id);

  if (wasSolid || !active.twosided || !isOpen) flagSides(edit, keptId);
  if (blocks) edit.set('linedef', keptId, { blocking: true });
  for (const side of SIDES) {
    const [key, before] = [sideKey(keptId, side), isTurned ? 1 - side : side];
    if (looks[before]) setSideAt(edit, key, looks[before]);
    fillParts(edit, key, [...exposedParts(map, key), ...hiddenSteps(map, key)], textures[before]);
  }
  if (wasSolid) faceDoorOutwards(edit, keptId);
  return { lost, isUnsure };
}
