import { NONE, SIDES } from '../../base/elements';
import { remembered } from '../../base/remembered';
import type { Edit } from '../../map/edit';
import type { MapStore } from '../../map/store';
import { connected } from '../connected';
import { linesOf, verticesOf } from '../elements';
import { bothSides, lineOfKey, sectorFaced, sideKey, sidesOfSector, type SideKey } from '../sides';
import { fillSlopeSteps } from '../walls';
import { islandsIn } from './faces';
import { guardSectors } from './guard';
import { Leftovers } from './leftovers';
import { Loops, type Loop } from './loops';
import { reface, type Facing } from './reface';
import { Tricks } from './tricks';

/** Void with more walls than this is taken for the outside rather than for a pillar. */
const MOST_PILLAR_WALLS = 256;

/** What lies on one side of a line that is to go. */
interface Space {
  readonly sector: number;
  readonly area: number;
  /** Absent for the outside, and where the sides around a face disagree. */
  readonly outline?: Loop;
  readonly neighbours: Space[];
}

/** Removes linedefs. The spaces that this joins all become what the largest of them was. */
export function deleteLines(edit: Edit, lineIds: readonly number[]): void {
  const { map } = edit;
  const loops = new Loops(map, new Tricks(map).includes);
  const facing: Facing = new Map();
  for (const [space, sector] of takeovers(loops, lineIds)) {
    for (const key of sidesOfSpace(loops, space)) facing.set(key, sector);
  }
  const changed = [...lineIds, ...[...facing.keys()].map(lineOfKey)];
  const nearby = linesOf(map, 'vertex', verticesOf(map, 'linedef', changed));
  const expectClosed = guardSectors(map, nearby);
  const leftovers = new Leftovers(edit);
  for (const key of bothSides(lineIds)) facing.delete(key);
  for (const id of lineIds) leftovers.removeLine(id);
  reface(edit, facing, leftovers);
  leftovers.sweep();
  expectClosed(nearby);
  fillSlopeSteps(edit, new Set(nearby));
}

/** The sectors that would become void, wholly or in part, without these linedefs. */
export function sectorsVoidedBy(map: MapStore, lineIds: readonly number[]): Set<number> {
  const changes = takeovers(new Loops(map, new Tricks(map).includes), lineIds);
  return new Set(changes.filter(([, to]) => to === NONE).map(([space]) => space.sector));
}

/** Each space that changes, with the sector that it becomes. */
function takeovers(loops: Loops, lineIds: readonly number[]): [Space, number][] {
  return connected(spacesBeside(loops, lineIds), (space) => space.neighbours).flatMap((group) => {
    const { sector } = group.reduce((best, space) => (space.area > best.area ? space : best));
    return group
      .filter((space) => space.sector !== sector)
      .map((space): [Space, number] => [space, sector]);
  });
}

function spacesBeside(loops: Loops, lineIds: readonly number[]): Space[] {
  const ofOutline = new Map<Loop, Space | undefined>();
  const ofSector = new Map<number, Space>();
  const spaceOf = (key: SideKey): Space => {
    const sector = sectorFaced(loops.map, key);
    const loop =
      sector === NONE
        ? loops.until(key, (_, steps) => steps > MOST_PILLAR_WALLS)
        : loops.outlineOf(key);
    const regular = loop && remembered(ofOutline, loop, () => regularSpace(loops, loop));
    if (regular?.sector === sector) return regular;
    const area = sector === NONE ? Infinity : (loop?.area ?? 0);
    return remembered(ofSector, sector, () => ({ sector, area, neighbours: [] }));
  };
  return lineIds
    .filter((id) => loops.isWalkable(id))
    .map((lineId) => {
      const [front, back] = SIDES.map((side) => spaceOf(sideKey(lineId, side)));
      front.neighbours.push(back);
      back.neighbours.push(front);
      return front;
    });
}

function facesOnly({ map }: Loops, loop: Loop, sector: number): boolean {
  return loop.sides.every((key) => sectorFaced(map, key) === sector);
}

/** A sector's face whose sides agree, or a pillar. Void with rooms in it counts as the outside. */
function regularSpace(loops: Loops, outline: Loop): Space | undefined {
  const sector = sectorFaced(loops.map, outline.sides[0]);
  if (outline.shape !== 'outline' || !facesOnly(loops, outline, sector)) return undefined;
  if (sector === NONE && islandsIn(loops, outline).length > 0) return undefined;
  return { sector, area: outline.area, outline, neighbours: [] };
}

/** Where a face's sides disagree, only changing the whole sector is sure to leave it closed. */
function sidesOfSpace(loops: Loops, { sector, outline }: Space): SideKey[] {
  if (!outline) return sidesOfSector(loops.map, sector);
  const islands = islandsIn(loops, outline).filter((rim) => facesOnly(loops, rim, sector));
  return [outline, ...islands].flatMap((loop) => loop.sides);
}
