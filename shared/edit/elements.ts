import { BACK, FRONT, NONE, type Kind } from '../base/elements';
import { sectorAt } from '../geometry/locate';
import type { MapStore } from '../map/store';

/** The linedefs that make up the elements, or that meet at them. */
export function linesOf(map: MapStore, kind: Kind, ids: Iterable<number>): number[] {
  const linesOfOne = {
    vertex: (id: number) => map.linesAtVertex(id),
    linedef: (id: number) => (map.get('linedef', id) ? [id] : []),
    sidedef: (id: number) => map.linesOfSidedef(id),
    sector: (id: number) => map.linesOfSector(id),
    thing: () => [],
  }[kind];
  const lines = new Set<number>();
  for (const id of ids) for (const lineId of linesOfOne(id)) lines.add(lineId);
  return [...lines];
}

/** The vertices that move when the elements do. */
export function verticesOf(map: MapStore, kind: Kind, ids: Iterable<number>): number[] {
  const vertices = kind === 'vertex' ? new Set(ids) : endsOfLines(map, linesOf(map, kind, ids));
  return [...vertices].filter((id) => map.get('vertex', id));
}

function endsOfLines(map: MapStore, lineIds: readonly number[]): Set<number> {
  const ends = new Set<number>();
  for (const lineId of lineIds) {
    const { v1, v2 } = map.need('linedef', lineId);
    ends.add(v1).add(v2);
  }
  return ends;
}

/** A vertex and those that its linedefs lead to. */
export function verticesAround(map: MapStore, vertexId: number): number[] {
  return verticesOf(map, 'linedef', map.linesAtVertex(vertexId));
}

/** The sectors on either side of the linedefs. */
export function sectorsBeside(map: MapStore, lineIds: Iterable<number>): number[] {
  const sectors = new Set<number>();
  for (const id of lineIds) sectors.add(map.sectorOf(id, FRONT)).add(map.sectorOf(id, BACK));
  sectors.delete(NONE);
  return [...sectors];
}

export function thingsIn(map: MapStore, sectorIds: Iterable<number>): number[] {
  const sectors = new Set(sectorIds);
  const nearby = [...sectors].flatMap((id) => {
    const box = map.boxOf('sector', id);
    return box ? map.near('thing', box) : [];
  });
  return [...new Set(nearby)].filter((id) => sectors.has(sectorAt(map, map.need('thing', id))));
}

/** The linedefs that have both ends among the vertices. */
export function linesBetween(map: MapStore, vertexIds: Iterable<number>): number[] {
  const vertices = new Set(vertexIds);
  return linesOf(map, 'vertex', vertices).filter((id) => {
    const { v1, v2 } = map.need('linedef', id);
    return vertices.has(v1) && vertices.has(v2);
  });
}

/** The sectors that have all their linedefs among these. */
export function sectorsWithin(map: MapStore, lineIds: Iterable<number>): number[] {
  const lines = new Set(lineIds);
  const isChosen = (sidedefId: number): boolean =>
    map.linesOfSidedef(sidedefId).every((id) => lines.has(id));
  return sectorsBeside(map, lines).filter((id) => map.sidedefsOfSector(id).every(isChosen));
}

/** What a selection becomes in another mode: the elements that it wholly covers. */
export function convertSelection(
  map: MapStore,
  from: Kind,
  ids: readonly number[],
  to: Kind,
): number[] {
  if (from === to) return [...ids];
  if (to === 'vertex') return verticesOf(map, from, ids);
  const lines = from === 'vertex' ? linesBetween(map, ids) : linesOf(map, from, ids);
  if (to === 'linedef') return lines;
  if (to === 'sidedef') {
    const sidedefs = lines.flatMap((id) => {
      const { sidefront, sideback } = map.need('linedef', id);
      return [sidefront, sideback];
    });
    return [...new Set(sidedefs)].filter((id) => map.get('sidedef', id));
  }
  const sectors = from === 'sector' ? ids : sectorsWithin(map, lines);
  return to === 'sector' ? [...sectors] : thingsIn(map, sectors);
}
