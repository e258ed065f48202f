import { NONE, type Fields } from '../../base/elements';
import { groupBy } from '../../base/groups';
import { remembered } from '../../base/remembered';
import type { SideKey } from '../../edit/sides';
import type { Face, Faces } from './faces';
import type { Layer } from './layers';
import { alignment, lengthOf } from './lines';
import type { Strip } from './solids';

/** A sector to be. One room may take in several faces. */
export interface Room {
  fields: Fields;
  wallTexture?: string;
  readonly strip?: Strip;
  /** Its place among the sectors. */
  readonly order: number;
}

/** Narrower than this, a face is only the crack between two copies of a line, or a door's detail. */
const SLIVER_WIDTHS = { wall: 1.9, other: 3.5 };
/** Smaller than this, it is only where several lines failed to meet in one point. */
const SPECK_AREA = 32;
const WINDOW = { heightfloor: 32, heightceiling: 104 };

/** The choice that has the most boundary behind it. */
function byLength<T>(
  faces: Faces,
  sides: readonly SideKey[],
  vote: (key: SideKey) => T,
): T | undefined {
  const totals = [...groupBy(sides, vote)].map(([choice, keys]) => ({
    choice,
    length: keys.reduce((total, key) => total + lengthOf(faces.spanOf(key)), 0),
  }));
  return totals.sort((a, b) => b.length - a.length).at(0)?.choice;
}

/** The faces that can be reached from outside through sides that pass the test. */
function openToOutside(
  faces: Faces,
  all: readonly Face[],
  isOpen: (key: SideKey) => boolean,
): Set<number> {
  const byId = new Map(all.map((face) => [face.id, face]));
  const isAtEdge = (key: SideKey): boolean => faces.beyond(key) === NONE && isOpen(key);
  const reached = new Set(all.filter((face) => face.sides.some(isAtEdge)).map((face) => face.id));
  for (const id of reached) {
    for (const key of byId.get(id)?.sides ?? []) if (isOpen(key)) reached.add(faces.beyond(key));
  }
  return reached;
}

/** Each layer's style goes to what it encloses, the inner over the outer. */
function applyStyles(
  faces: Faces,
  all: readonly Face[],
  rooms: Map<number, Room>,
  layers: readonly Layer[],
): void {
  const enclosures = layers
    .filter((layer) => layer.sector === undefined && layer.sectorFields)
    .map((layer) => {
      const isOpen = (key: SideKey): boolean =>
        faces.drawnAlong(key).every((line) => line.layer !== layer);
      const outside = openToOutside(faces, all, isOpen);
      const inside = all.filter((face) => !outside.has(face.id));
      return { layer, inside, area: inside.reduce((total, face) => total + face.area, 0) };
    });
  for (const { layer, inside } of enclosures.sort((a, b) => b.area - a.area)) {
    for (const room of inside.flatMap((face) => rooms.get(face.id) ?? [])) {
      room.fields = { ...room.fields, ...layer.sectorFields };
      room.wallTexture = layer.wallTexture ?? room.wallTexture;
    }
  }
}

/** Gives each sliver to the neighbour that it shares most with, a wall for choice. */
function absorbSlivers(faces: Faces, slivers: readonly Face[], rooms: Map<number, Room>): void {
  const waiting = new Map(slivers.map((face) => [face.id, face]));
  const queue = [...slivers];
  for (const face of queue) {
    const settled = face.sides.filter((key) => !waiting.has(faces.beyond(key)));
    if (settled.length === 0 || !waiting.delete(face.id)) continue;
    const room = byLength(faces, settled, (key) => rooms.get(faces.beyond(key)));
    if (room) rooms.set(face.id, room);
    for (const key of face.sides) {
      const neighbour = waiting.get(faces.beyond(key));
      if (neighbour) queue.push(neighbour);
    }
  }
}

/** The room of each face that is not solid. */
export function findRooms(faces: Faces, layers: readonly Layer[]): Map<number, Room> {
  const all = faces.all();
  const isGuess = (key: SideKey): boolean => faces.drawnAlong(key).every((line) => line.isGuess);
  const leaking = openToOutside(faces, all, isGuess);
  const rooms = new Map<number, Room>();
  const slivers: Face[] = [];
  for (const face of all) {
    const strip = faces.map.need('sector', face.id).strip as Strip | undefined;
    if (leaking.has(face.id)) continue;
    const leastWidth = strip === 'wall' ? SLIVER_WIDTHS.wall : SLIVER_WIDTHS.other;
    if (face.width < leastWidth || face.area < SPECK_AREA) slivers.push(face);
    else if (strip !== 'wall')
      rooms.set(face.id, { fields: strip === 'window' ? WINDOW : {}, strip, order: -face.area });
  }
  applyStyles(faces, all, rooms, layers);
  absorbSlivers(faces, slivers, rooms);
  return rooms;
}

/** For a drawing that `export` wrote, where each sector is a layer whose lines have it on their right. */
export function findExportedRooms(faces: Faces): Map<number, Room> {
  const [rooms, byLayer] = [new Map<number, Room>(), new Map<Layer, Room>()];
  const isExported = (key: SideKey): boolean =>
    faces.drawnAlong(key).some((line) => line.layer.sector !== undefined);
  const layerFacing = (key: SideKey): Layer | undefined =>
    faces
      .drawnAlong(key)
      .find((line) => line.layer.sector !== undefined && alignment(line, faces.spanOf(key)) > 0)
      ?.layer;
  for (const face of faces.all()) {
    const exported = face.sides.filter(isExported);
    const layer = byLength(faces, exported, layerFacing);
    // What has been drawn since, on other layers, becomes a sector of its own.
    if (exported.length === 0 || (!layer && exported.length < face.sides.length)) {
      rooms.set(face.id, { fields: {}, order: Infinity });
    } else if (layer) {
      const { sectorFields: fields = {}, wallTexture, sector: order = 0 } = layer;
      rooms.set(
        face.id,
        remembered(byLayer, layer, () => ({ fields, wallTexture, order })),
      );
    }
  }
  return rooms;
}
