/** What goes along with a selection, besides the elements that make it up. */
import { BACK, FRONT, NONE, type Kind } from '../base/elements';
import { once } from '../base/remembered';
import { PLANE_PARTS } from '../games/rules/slopes';
import { controlsOf } from '../geometry/controls';
import { loopContains, traceSector } from '../geometry/outlines';
import { makesSlab, slabsIn } from '../geometry/slabs';
import { boxOfPoints } from '../map/boxes';
import type { MapDocument } from '../map/document';
import type { MapStore } from '../map/store';
import { indexByTag } from '../map/tags';
import { thingsIn, verticesOf } from './elements';
import { equationOf } from './slopes/equations';
import { heightThingsAt } from './slopes/heightThings';

/** A sector takes the whole of each island in it, not only the rim that they share. */
export function verticesCarried(map: MapStore, kind: Kind, ids: Iterable<number>): number[] {
  const chosen = [...ids];
  const inner = kind === 'sector' ? chosen.flatMap((id) => innerVertices(map, id)) : [];
  return [...new Set([...verticesOf(map, kind, chosen), ...inner])];
}

function innerVertices(map: MapStore, sectorId: number): number[] {
  return traceSector(map, sectorId).loops.flatMap(({ area, edges, points }) => {
    const box = boxOfPoints(points);
    const isInside = (id: number): boolean => loopContains(points, map.need('vertex', id));
    if (!box) return [];
    if (area < 0) {
      const isIsland = edges.some(({ lineId }) => map.sectorOf(lineId, BACK) !== NONE);
      return isIsland ? map.near('vertex', box).filter(isInside) : [];
    }
    // A self-referencing sector makes no hole in the room around it.
    return map
      .near('linedef', box)
      .filter((id) => map.sectorOf(id, FRONT) === map.sectorOf(id, BACK))
      .map((id) => verticesOf(map, 'linedef', [id]))
      .filter((ends) => ends.every(isInside))
      .flat();
  });
}

/** Those that give a corner its height belong to the vertex, which other sectors may share. */
export function thingsOfSectors(map: MapStore, sectorIds: readonly number[]): number[] {
  const heightThings = new Set(heightThingsAt(map, verticesOf(map, 'sector', sectorIds)));
  return thingsIn(map, sectorIds).filter((id) => !heightThings.has(id));
}

/**
 * Of the sectors with a plane equation, those whose planes go along with `moved`. A 3D floor's slope
 * is that of its control sector, but it goes where the 3D floor goes, if all of that does.
 */
export function sectorsWhosePlanesMove(map: MapDocument, moved: readonly number[]): number[] {
  const controls = controlsOf(map);
  const movers = new Set(moved);
  const lenders = moved.flatMap((id) => slabsIn(map, id)).map((slab) => slab.sectorId);
  const byTag = once(() => indexByTag(map, 'sector'));
  return [...new Set([...moved, ...lenders])].filter((id) => {
    const sector = map.need('sector', id);
    if (!PLANE_PARTS.some((part) => equationOf(map.game, sector, part))) return false;
    const tags = map
      .linesOfSector(id)
      .filter((lineId) => makesSlab(map, lineId) && map.sectorOf(lineId, FRONT) === id)
      .flatMap((lineId) => controls.ofLine(lineId)?.tag ?? []);
    if (tags.length === 0) return true;
    const hosts = tags.flatMap((tag) => byTag().get(tag) ?? []);
    return hosts.length > 0 && hosts.every((host) => movers.has(host));
  });
}
