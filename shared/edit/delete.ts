import { NONE, type Kind, type Point } from '../base/elements';
import type { Edit } from '../map/edit';
import { connected } from './connected';
import { linesOf, verticesAround } from './elements';
import { sidesOfSector } from './sides';
import { removeHeightThings } from './slopes/heightThings';
import { deleteLines } from './stitch/deleteLines';
import { Leftovers, removeLoneVertices } from './stitch/leftovers';
import { reface } from './stitch/reface';
import { relocate } from './stitch/relocate';

/**
 * Deletes elements and leaves every sector closed. A sector becomes void. The spaces on either
 * side of a linedef become one, which is what the larger was, so a room that loses an outer wall
 * goes with it. A vertex between two linedefs leaves one linedef; any other takes its lines along.
 */
export function deleteElements(edit: Edit, kind: Kind, ids: Iterable<number>): void {
  const present = [...new Set(ids)].filter((id) => edit.map.get(kind, id));
  if (kind === 'thing') for (const id of present) edit.remove(kind, id);
  else if (kind === 'sector') deleteSectors(edit, present);
  else if (kind === 'vertex') deleteVertices(edit, present);
  else if (kind === 'linedef') deleteLines(edit, present);
  else deleteSidedefs(edit, present);
}

function deleteSectors(edit: Edit, ids: readonly number[]): void {
  const leftovers = new Leftovers(edit);
  const sides = ids.flatMap((id) => sidesOfSector(edit.map, id));
  reface(edit, new Map(sides.map((key) => [key, NONE])), leftovers);
  for (const id of ids) {
    for (const lineId of edit.map.linesOfSector(id)) leftovers.removeLine(lineId);
    leftovers.sectors.add(id);
  }
  leftovers.sweep();
}

/** A linedef cannot do without one of its sides, so it goes too. */
function deleteSidedefs(edit: Edit, ids: readonly number[]): void {
  deleteLines(edit, linesOf(edit.map, 'sidedef', ids));
  for (const id of ids) edit.remove('sidedef', id);
}

function deleteVertices(edit: Edit, ids: readonly number[]): void {
  const { map } = edit;
  const junctions = ids.filter((id) => map.linesAtVertex(id).length !== 2);
  deleteLines(edit, linesOf(map, 'vertex', junctions));
  dissolveCorners(edit, ids);
  const left = ids.filter((id) => map.get('vertex', id));
  deleteLines(edit, linesOf(map, 'vertex', left));
  removeLoneVertices(edit, left);
}

/** Slides each run of two-line vertices into the vertex at its end, so the first linedef is kept. */
export function dissolveCorners(edit: Edit, ids: readonly number[]): void {
  const { map } = edit;
  const corners = new Set(ids.filter((id) => map.linesAtVertex(id).length === 2));
  const around = (id: number): number[] => verticesAround(map, id);
  const to = new Map<number, Point>();
  for (const run of connected(corners, (id) => around(id).filter((other) => corners.has(other)))) {
    const ahead = linesOf(map, 'vertex', run).map((id) => map.need('linedef', id).v2);
    const end = [...ahead, ...run.flatMap(around)].find((id) => !corners.has(id));
    const point = map.get('vertex', end ?? NONE);
    if (!point) continue;
    for (const id of run) {
      // Its heights must not pass to the vertex that it merges with.
      const { x, y } = map.need('vertex', id);
      edit.replace('vertex', id, { x, y });
      to.set(id, point);
    }
  }
  removeHeightThings(edit, [...to.keys()]);
  relocate(edit, to);
}
