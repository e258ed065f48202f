import { NONE, SIDES, type Kind } from '../base/elements';
import type { Edit } from '../map/edit';
import type { MapStore } from '../map/store';
import { linesOf, verticesOf } from './elements';
import { bothSides, sectorFaced, sideKey, sidesOfSector, type SideKey } from './sides';
import { connected, islandsIn } from './stitch/faces';
import { Leftovers } from './stitch/leftovers';
import { Loops, type Loop } from './stitch/loops';
import { reface, type Facing } from './stitch/reface';
import { relocate } from './stitch/relocate';
import { Tricks } from './stitch/survey';

/** Void with more walls than this is taken for the outside rather than for a pillar. */
const MOST_PILLAR_WALLS = 256;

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
  for (const id of left) edit.remove('vertex', id);
}

/** Slides each run of two-line vertices into the vertex at its end, so the first linedef is kept. */
export function dissolveCorners(edit: Edit, ids: readonly number[]): void {
  const { map } = edit;
  const corners = new Set(ids.filter((id) => map.linesAtVertex(id).length === 2));
  const around = (id: number): number[] => verticesOf(map, 'linedef', map.linesAtVertex(id));
  const runs = connected(corners, (id) => around(id).filter((other) => corners.has(other)));
  const moves = runs.flatMap((run) => {
    const ahead = linesOf(map, 'vertex', run).map((id) => map.need('linedef', id).v2);
    const end = [...ahead, ...run.flatMap(around)].find((id) => !corners.has(id));
    const point = end === undefined ? undefined : map.get('vertex', end);
    return point ? run.map((id) => [id, point] as const) : [];
  });
  for (const [id, { x, y }] of moves.map(([id]) => [id, map.need('vertex', id)] as const)) {
    // Its heights must not pass to the vertex that it merges with.
    edit.replace('vertex', id, { x, y });
  }
  relocate(edit, new Map(moves));
}

/** A face, or with no outline the void outside. */
interface Space {
  readonly sector: number;
  readonly outline?: Loop;
  readonly neighbours: Space[];
}

function deleteLines(edit: Edit, ids: readonly number[]): void {
  const { map } = edit;
  const loops = new Loops(map, new Tricks(map).includes);
  const facing: Facing = new Map();
  for (const group of connected(spacesBeside(loops, ids), (space) => space.neighbours)) {
    const size = (space: Space): number => space.outline?.area ?? Infinity;
    const largest = group.reduce((best, space) => (size(space) > size(best) ? space : best));
    for (const space of group.filter(({ sector }) => sector !== largest.sector)) {
      for (const key of sidesOfSpace(loops, space)) facing.set(key, largest.sector);
    }
  }
  const leftovers = new Leftovers(edit);
  for (const key of bothSides(ids)) facing.delete(key);
  for (const id of ids) leftovers.removeLine(id);
  reface(edit, facing, leftovers);
  leftovers.sweep();
}

function spacesBeside(loops: Loops, lineIds: readonly number[]): Space[] {
  const { map } = loops;
  const spaces = new Map<Loop | number, Space>();
  const spaceOf = (key: SideKey): Space => {
    const sector = sectorFaced(map, key);
    const outline = sector === NONE ? pillarAt(loops, key) : loops.outlineOf(key);
    const isRegular = outline?.sides.every((side) => sectorFaced(map, side) === sector);
    const name = outline && isRegular ? outline : sector;
    const space = spaces.get(name) ?? {
      sector,
      outline: sector === NONE && !isRegular ? undefined : (outline ?? NO_OUTLINE),
      neighbours: [],
    };
    spaces.set(name, space);
    return space;
  };
  for (const lineId of lineIds.filter((id) => loops.isWalkable(id))) {
    const [front, back] = SIDES.map((side) => spaceOf(sideKey(lineId, side)));
    front.neighbours.push(back);
    back.neighbours.push(front);
  }
  return [...spaces.values()];
}

/** For a sector that is too broken to have an outline. */
const NO_OUTLINE: Loop = { sides: [], points: [], shape: 'stretch', area: 0 };

function pillarAt(loops: Loops, key: SideKey): Loop | undefined {
  const loop = loops.until(key, (_, steps) => steps > MOST_PILLAR_WALLS);
  return loop.shape === 'outline' && islandsIn(loops, loop).length === 0 ? loop : undefined;
}

/** Where a face's sides disagree, only changing the whole sector is sure to leave it closed. */
function sidesOfSpace(loops: Loops, { sector, outline }: Space): SideKey[] {
  const { map } = loops;
  if (!outline) return [];
  const agrees = (loop: Loop): boolean => facesOnly(map, loop, sector);
  if (outline.shape !== 'outline' || !agrees(outline)) return sidesOfSector(map, sector);
  return [outline, ...islandsIn(loops, outline).filter(agrees)].flatMap((loop) => loop.sides);
}

function facesOnly(map: MapStore, loop: Loop, sector: number): boolean {
  return loop.sides.every((key) => sectorFaced(map, key) === sector);
}
