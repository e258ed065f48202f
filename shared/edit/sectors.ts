import { BACK, FRONT, NONE, type Point } from '../base/elements';
import { InputError } from '../base/errors';
import type { Edit } from '../map/edit';
import type { MapStore } from '../map/store';
import { linesOf } from './elements';
import { lineOfKey, sectorFaced, sidesOfSector } from './sides';
import { neighbourSide, sectorLike } from './stitch/divide';
import { islandsIn, tally } from './stitch/faces';
import { Leftovers } from './stitch/leftovers';
import { Loops, type Loop } from './stitch/loops';
import { reface } from './stitch/reface';
import { fillSlopeSteps } from './walls';

/** The space around a point as lines bound it, whatever their sides say: outline, then islands. */
export function regionAt(map: MapStore, point: Point): Loop[] {
  const loops = new Loops(map);
  const outline = loops.outlineOf(loops.sideEastOf(point));
  return outline ? [outline, ...islandsIn(loops, outline)] : [];
}

/** Makes the space around a point a sector of its own, like the one that most of its sides name. */
export function makeSector(edit: Edit, point: Point): number {
  const { map } = edit;
  const region = regionAt(map, point);
  if (region.length === 0) throw new InputError('no lines enclose this spot', { at: point });
  const sides = region.flatMap((loop) => loop.sides);
  const former = tally(map, sides).find((id) => id !== NONE) ?? NONE;
  const inRegion = new Set(sides);
  const isAllHere = former !== NONE && sidesOfSector(map, former).every((key) => inRegion.has(key));
  const model = neighbourSide(map, region[0]);
  const record =
    map.get('sector', former) ??
    sectorLike(map, model === undefined ? NONE : sectorFaced(map, model));
  const sector = isAllHere ? former : edit.add('sector', { ...record });
  const leftovers = new Leftovers(edit);
  reface(edit, new Map(sides.map((key) => [key, sector])), leftovers);
  leftovers.sweep();
  fillSlopeSteps(edit, new Set(sides.map(lineOfKey)));
  return sector;
}

/** Makes the sectors one, with the first one's properties. The lines between them stay. */
export function joinSectors(edit: Edit, sectorIds: readonly number[]): void {
  const [kept, ...others] = new Set(sectorIds);
  const leftovers = new Leftovers(edit);
  const sides = others.flatMap((id) => sidesOfSector(edit.map, id));
  reface(edit, new Map(sides.map((key) => [key, kept])), leftovers);
  leftovers.sweep();
  fillSlopeSteps(edit, new Set(sides.map(lineOfKey)));
}

/** Joins the sectors and removes the lines that parted them. */
export function mergeSectors(edit: Edit, sectorIds: readonly number[]): void {
  const { map } = edit;
  const chosen = new Set(sectorIds);
  const between = linesOf(map, 'sector', chosen).filter((id) => {
    const [front, back] = [map.sectorOf(id, FRONT), map.sectorOf(id, BACK)];
    return front !== back && chosen.has(front) && chosen.has(back);
  });
  const leftovers = new Leftovers(edit);
  for (const id of between) leftovers.removeLine(id);
  joinSectors(edit, sectorIds);
  leftovers.sweep();
}
