import { BACK, NONE, type Fields, type Kind } from '../base/elements';
import { InputError } from '../base/errors';
import { fieldOf } from '../games/game';
import { distance } from '../geometry/measure';
import { traceSector } from '../geometry/outlines';
import { rightness } from '../geometry/predicates';
import type { Edit } from '../map/edit';
import type { MapStore } from '../map/store';
import { deleteElements, dissolveCorners } from './delete';
import { linesOf, verticesOf } from './elements';
import { STRUCTURE } from './fields';
import { mergeSectors } from './sectors';
import { endOf, opposite, sectorFaced, sidedefAt, sideKey, sidesFrom, startOf } from './sides';
import { X_OFFSETS } from './split';
import { removeLoneVertices } from './stitch/leftovers';

/**
 * Takes elements out without opening a room to the void, as deleting may. A sector passes to the
 * neighbour that borders it most, and a wall's linedef is left alone.
 */
export function dissolveElements(edit: Edit, kind: Kind, ids: readonly number[]): void {
  const { map } = edit;
  if (kind === 'thing') return deleteElements(edit, kind, ids);
  const corners = verticesOf(map, kind, ids);
  const hadLines = new Map(corners.map((id) => [id, map.linesAtVertex(id).length]));
  if (kind === 'sector') {
    for (const id of ids) mergeSectors(edit, [...closestNeighbour(map, id), id]);
  } else {
    const loose = kind === 'vertex' ? corners.filter((id) => hadLines.get(id) !== 2) : ids;
    const inner = linesOf(map, kind, loose).filter((id) => map.sectorOf(id, BACK) !== NONE);
    deleteElements(edit, 'linedef', inner);
  }
  const isSpare = (id: number): boolean =>
    kind === 'vertex' || (hadLines.get(id) !== 2 && partsEqualWalls(map, id));
  dissolveCorners(edit, corners.filter(isSpare));
  removeLoneVertices(edit, corners);
}

function closestNeighbour(map: MapStore, sectorId: number): number[] {
  const { closed, loops } = traceSector(map, sectorId);
  if (!closed) {
    throw new InputError(
      `sector ${sectorId} is not closed, and would open the one that took it in`,
      {
        elements: [{ kind: 'sector', id: sectorId }],
      },
    );
  }
  const borders = new Map<number, number>();
  // A room does not pass to a dais that stands in it.
  for (const { lineId, side } of loops.flatMap(({ area, edges }) => (area > 0 ? edges : []))) {
    const key = sideKey(lineId, side);
    const other = sectorFaced(map, opposite(key));
    if (other === NONE || other === sectorId) continue;
    borders.set(other, (borders.get(other) ?? 0) + distance(startOf(map, key), endOf(map, key)));
  }
  return [...borders]
    .sort((a, b) => b[1] - a[1])
    .slice(0, 1)
    .map(([id]) => id);
}

/** Whether a vertex only parts two halves of one straight wall. */
function partsEqualWalls(map: MapStore, vertexId: number): boolean {
  const [back, ahead, ...more] = sidesFrom(map, vertexId);
  if (ahead === undefined || more.length > 0) return false;
  const areAlike = (kind: Kind, a: Fields = {}, b: Fields = {}): boolean =>
    Object.keys({ ...a, ...b })
      .filter((name) => !STRUCTURE.includes(name) && !X_OFFSETS.includes(name))
      .every((name) => fieldOf(map.game, kind, a, name) === fieldOf(map.game, kind, b, name));
  const [one, other] = map.linesAtVertex(vertexId).map((id) => map.need('linedef', id));
  return (
    rightness(endOf(map, back), startOf(map, back), endOf(map, ahead)) === 0 &&
    !one.special &&
    areAlike('linedef', one, other) &&
    areAlike('sidedef', sidedefAt(map, opposite(back)), sidedefAt(map, ahead)) &&
    areAlike('sidedef', sidedefAt(map, back), sidedefAt(map, opposite(ahead)))
  );
}
