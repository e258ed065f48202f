import { BACK, FRONT, type Point, type Side, type Sidedef } from '../base/elements';
import type { MapStore } from '../map/store';

/** One side of one linedef as a single number. It runs with the space that it faces on its right. */
export type SideKey = number;

export const sideKey = (lineId: number, side: Side): SideKey => lineId * 2 + side;
export const lineOfKey = (key: SideKey): number => key >> 1;
export const sideOfKey = (key: SideKey): Side => (key & 1) as Side;
export const opposite = (key: SideKey): SideKey => key ^ 1;

export function bothSides(lineIds: Iterable<number>): SideKey[] {
  const keys: SideKey[] = [];
  for (const lineId of lineIds) keys.push(sideKey(lineId, FRONT), sideKey(lineId, BACK));
  return keys;
}

export function sectorFaced(map: MapStore, key: SideKey): number {
  return map.sectorOf(lineOfKey(key), sideOfKey(key));
}

export function sidedefAt(map: MapStore, key: SideKey): Sidedef | undefined {
  return map.sidedefOf(lineOfKey(key), sideOfKey(key));
}

export function startVertex(map: MapStore, key: SideKey): number {
  const line = map.need('linedef', lineOfKey(key));
  return sideOfKey(key) ? line.v2 : line.v1;
}

export function startOf(map: MapStore, key: SideKey): Point {
  return map.need('vertex', startVertex(map, key));
}

export function endOf(map: MapStore, key: SideKey): Point {
  return startOf(map, opposite(key));
}

/** The sides that face a sector, leaving out lines whose vertices are missing. */
export function sidesOfSector(map: MapStore, sectorId: number): SideKey[] {
  const lines = map.linesOfSector(sectorId).filter((lineId) => map.endsOf(lineId));
  return bothSides(lines).filter((key) => sectorFaced(map, key) === sectorId);
}

/** The sides that leave a vertex. */
export function sidesFrom(map: MapStore, vertexId: number): SideKey[] {
  const keys: SideKey[] = [];
  for (const lineId of map.linesAtVertex(vertexId)) {
    if (!map.endsOf(lineId)) continue;
    const { v1, v2 } = map.need('linedef', lineId);
    if (v1 !== v2) keys.push(sideKey(lineId, v1 === vertexId ? FRONT : BACK));
  }
  return keys;
}
