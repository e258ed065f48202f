import { NONE, type Kind, type Point } from '../base/elements';
import { traceSector } from '../geometry/outlines';
import type { Edit } from '../map/edit';
import type { MapStore } from '../map/store';
import { tagsOf } from '../map/tags';
import { connected } from './connected';
import { linesBetween, linesOf, sectorsBeside, verticesAround, verticesOf } from './elements';
import { opposite, sidedefAt, sidesFrom, sidesOfSector, startVertex, type SideKey } from './sides';
import { removeHeightThings } from './slopes/heightThings';
import { hasSettingsInOffsets, X_OFFSETS } from './split';
import { deleteLines, sectorsVoidedBy } from './stitch/deleteLines';
import { Leftovers, removeLoneVertices } from './stitch/leftovers';
import { reface } from './stitch/reface';
import { relocate } from './stitch/relocate';
import { setSideAt } from './walls';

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
  else if (kind === 'linedef') deleteLinedefs(edit, present);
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

/** Whatever stands in them. */
function sectorsOutlinedBy(map: MapStore, lineIds: readonly number[]): number[] {
  const lines = new Set(lineIds);
  return sectorsBeside(map, lines).filter((id) => {
    const outer = traceSector(map, id).loops.flatMap(({ area, edges }) => (area > 0 ? edges : []));
    return outer.length > 0 && outer.every(({ lineId }) => lines.has(lineId));
  });
}

/**
 * Deletes as sectors the rooms that these linedefs enclose, so that a line which one shares with a
 * neighbour becomes its wall and does not let the void in. Returns the linedefs that they had.
 */
function deleteRoomsWithin(edit: Edit, lineIds: readonly number[]): number[] {
  const { map } = edit;
  const within = sectorsOutlinedBy(map, lineIds);
  if (within.length === 0) return [];
  const voided = sectorsVoidedBy(map, lineIds);
  const rooms = within.filter((id) => voided.has(id));
  const lines = linesOf(map, 'sector', rooms);
  deleteSectors(edit, rooms);
  return lines;
}

function deleteLinedefs(edit: Edit, ids: readonly number[]): void {
  const done = new Set(deleteRoomsWithin(edit, ids));
  deleteLines(
    edit,
    ids.filter((id) => !done.has(id)),
  );
}

/** A linedef cannot do without one of its sides, so it goes too. */
function deleteSidedefs(edit: Edit, ids: readonly number[]): void {
  deleteLines(edit, linesOf(edit.map, 'sidedef', ids));
  for (const id of ids) edit.remove('sidedef', id);
}

function deleteVertices(edit: Edit, chosen: readonly number[]): void {
  const { map } = edit;
  const newWalls = deleteRoomsWithin(edit, linesBetween(map, chosen));
  const spared = new Set(verticesOf(map, 'linedef', newWalls));
  const ids = chosen.filter((id) => map.get('vertex', id) && !spared.has(id));
  const junctions = ids.filter((id) => map.linesAtVertex(id).length !== 2);
  deleteLines(edit, linesOf(map, 'vertex', junctions));
  dissolveCorners(edit, ids);
  const left = ids.filter((id) => map.get('vertex', id));
  deleteLines(edit, linesOf(map, 'vertex', left));
  removeLoneVertices(edit, left);
}

/** Makes one linedef of each run of two-line vertices: the first, unless the last has a special or tag. */
export function dissolveCorners(edit: Edit, ids: readonly number[]): void {
  const { map } = edit;
  const corners = new Set(ids.filter((id) => map.linesAtVertex(id).length === 2));
  const around = (id: number): number[] => verticesAround(map, id);
  const to = new Map<number, Point>();
  for (const run of connected(corners, (id) => around(id).filter((other) => corners.has(other)))) {
    const lines = linesOf(map, 'vertex', run).map((id) => map.need('linedef', id));
    const ends = [...lines.map(({ v2 }) => v2), ...run.flatMap(around)].filter(
      (id) => !corners.has(id),
    );
    // The linedef at the end that the run slides into is lost.
    const isPlain = (end: number): boolean =>
      !lines.some(
        (line) => (line.special || tagsOf(line).length > 0) && (line.v1 === end || line.v2 === end),
      );
    const end = ends.find(isPlain) ?? ends.at(0) ?? NONE;
    const point = map.get('vertex', end);
    if (!point) continue;
    if (!lines.some((line) => hasSettingsInOffsets(map.game, line)))
      takeOverOffsets(edit, run, end);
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

/** One side of the linedef that is left will start at `end`, where another's did. */
function takeOverOffsets(edit: Edit, run: readonly number[], end: number): void {
  const { map } = edit;
  const leadsTo = (key: SideKey): number => startVertex(map, opposite(key));
  const lost = sidesFrom(map, end).find((key) => run.includes(leadsTo(key)));
  const kept = run
    .flatMap((id) => sidesFrom(map, id))
    .find((key) => leadsTo(key) !== end && !run.includes(leadsTo(key)));
  const model = lost === undefined ? undefined : sidedefAt(map, lost);
  if (!model || kept === undefined) return;
  setSideAt(
    edit,
    kept,
    Object.fromEntries(X_OFFSETS.map((name) => [name, model[name] || undefined])),
  );
}
