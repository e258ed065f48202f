/** What goes along with a selection, besides the elements that make it up. */
import { BACK, NONE, type Kind } from '../base/elements';
import { loopContains, traceSector } from '../geometry/outlines';
import { boxOfPoints } from '../map/boxes';
import type { MapStore } from '../map/store';
import { thingsIn, verticesOf } from './elements';
import { heightThingsAt } from './slopes/heightThings';

/** A sector takes the whole of each island in it, not only the rim that they share. */
export function verticesCarried(map: MapStore, kind: Kind, ids: Iterable<number>): number[] {
  const chosen = [...ids];
  const inner = kind === 'sector' ? chosen.flatMap((id) => islandVertices(map, id)) : [];
  return [...new Set([...verticesOf(map, kind, chosen), ...inner])];
}

function islandVertices(map: MapStore, sectorId: number): number[] {
  return traceSector(map, sectorId).loops.flatMap(({ area, edges, points }) => {
    const isIsland = area < 0 && edges.some(({ lineId }) => map.sectorOf(lineId, BACK) !== NONE);
    const box = isIsland && boxOfPoints(points);
    return (box ? map.near('vertex', box) : []).filter((id) =>
      loopContains(points, map.need('vertex', id)),
    );
  });
}

/** Those that give a corner its height belong to the vertex, which other sectors may share. */
export function thingsOfSectors(map: MapStore, sectorIds: readonly number[]): number[] {
  const heightThings = new Set(heightThingsAt(map, verticesOf(map, 'sector', sectorIds)));
  return thingsIn(map, sectorIds).filter((id) => !heightThings.has(id));
}
