import { SIDES } from '../base/elements';
import { PLANE_PARTS, type PlanePart } from '../games/rules/slopes';
import { planesOf } from '../geometry/planes';
import type { SectorPlanes } from '../geometry/slopes/own';
import { wallOf } from '../geometry/walls';
import { addFlats } from './flats';
import { boundsOf, EMPTY_MESH, type Bounds, type Layer, type Mesh, type MeshStore } from './mesh';
import type { Room } from './rooms';
import type { Site } from './site';
import { addWall } from './walls';

/** All that is seen from within one sector: its flats, and the sides of lines that face it. */
export interface Piece {
  readonly sectorId: number;
  readonly meshes: Record<Layer, Mesh>;
  /** Of everything but the sky walls. */
  readonly bounds: Bounds;
  /** The planes that it was built on. */
  readonly planes: SectorPlanes;
  /** The control sectors that it was built with the help of. An id may be there twice. */
  readonly controlIds: readonly number[];
}

/** Those of the pieces' meshes in a layer that hold anything. */
export function meshesOf(pieces: Iterable<Piece>, layer: Layer): Mesh[] {
  const meshes: Mesh[] = [];
  for (const piece of pieces) {
    if (piece.meshes[layer] !== EMPTY_MESH) meshes.push(piece.meshes[layer]);
  }
  return meshes;
}

export function buildPiece(
  common: Omit<Site, 'controlIds'>,
  sectorId: number,
  store: MeshStore,
): Piece {
  const room = common.rooms.of(sectorId);
  const { map, skins, rooms, writers, sky: skySkin } = common;
  const site = { map, skins, rooms, writers, sky: skySkin, controlIds: [...room.controlIds] };
  const lineIds = site.map.linesOfSector(sectorId);
  addRoom(site, lineIds, room);
  for (const part of PLANE_PARTS)
    if (room.beyond[part]) addRoom(site, lineIds, room.beyond[part], part);

  const { solid, translucent, sky, unseen } = site.writers;
  const meshes = {
    solid: solid.take(store),
    translucent: translucent.take(store),
    sky: sky.take(store),
    unseen: unseen.take(store),
  };
  return {
    sectorId,
    meshes,
    bounds: boundsOf([meshes.solid, meshes.translucent, meshes.unseen]),
    planes: planesOf(site.map).of(sectorId),
    controlIds: site.controlIds,
  };
}

/** Past a false floor or ceiling (`zone`), the neighbours are seen as they are from there too. */
function addRoom(site: Site, lineIds: readonly number[], room: Room, zone?: PlanePart): void {
  const roomOf = (id: number): Room => {
    const usual = site.rooms.of(id);
    return (zone && usual.beyond[zone]) ?? usual;
  };
  addFlats(site, room);
  for (const lineId of lineIds) {
    for (const side of SIDES) {
      const wall =
        site.map.sectorOf(lineId, side) === room.id && wallOf(site.map, lineId, side, roomOf);
      if (wall) addWall(site, wall, room, wall.other && roomOf(wall.other.id));
    }
  }
}
