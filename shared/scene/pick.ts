import type { Point3 } from '../geometry/plane';
import { pointAlong, type Ray } from './camera';
import {
  FLOATS_PER_VERTEX,
  targetOf,
  valueAt,
  VERTEX,
  type Bounds,
  type Mesh,
  type Target,
} from './mesh';
import type { Scene } from './scene';

export interface Hit {
  readonly target: Target;
  readonly point: Point3;
  /** In lengths of the ray's direction. */
  readonly distance: number;
  /** The sector from within which the face is seen. Absent for a thing. */
  readonly sectorId?: number;
}

/** The nearest face that a ray meets from its front. `sprites` are the things that are shown. */
export function pick(scene: Scene, ray: Ray, sprites?: Mesh, reach = Infinity): Hit | undefined {
  let nearest: Hit | undefined;
  const consider = (mesh: Mesh, sectorId?: number): void => {
    for (let index = 0; index < mesh.indices.length; index += 3) {
      const distance = distanceToTriangle(ray, mesh, index);
      if (!(distance < (nearest?.distance ?? reach))) continue;
      const target = targetOf(valueAt(mesh, index, VERTEX.target));
      nearest = { target, point: pointAlong(ray, distance), distance, sectorId };
    }
  };
  const sky: [Mesh, number][] = [];
  if (sprites) consider(sprites);
  for (const chunk of scene.chunks) {
    for (const { meshes, bounds, sectorId } of chunk.pieces.values()) {
      if (!entersBefore(ray, bounds, nearest?.distance ?? reach)) continue;
      consider(meshes.solid, sectorId);
      consider(meshes.translucent, sectorId);
      sky.push([meshes.unseen, sectorId]);
    }
  }
  // Whatever is seen through a sky ceiling is what the user points at.
  if (!nearest) for (const [mesh, sectorId] of sky) consider(mesh, sectorId);
  return nearest;
}

function entersBefore({ origin, direction }: Ray, bounds: Bounds, limit: number): boolean {
  let [enter, leave] = [0, limit];
  for (let axis = 0; axis < 3 && enter <= leave; axis++) {
    const from = axis === 0 ? origin.x : axis === 1 ? origin.y : origin.z;
    const step = (axis === 0 ? direction.x : axis === 1 ? direction.y : direction.z) || 1e-12;
    const low = (bounds[axis] - 1 - from) / step;
    const high = (bounds[axis + 3] + 1 - from) / step;
    enter = Math.max(enter, Math.min(low, high));
    leave = Math.min(leave, Math.max(low, high));
  }
  return enter <= leave;
}

/** Möller and Trumbore's test, in scalars because it runs for every triangle near a ray. */
function distanceToTriangle({ origin, direction: d }: Ray, mesh: Mesh, index: number): number {
  const { vertices: v, indices } = mesh;
  const a = indices[index] * FLOATS_PER_VERTEX;
  const b = indices[index + 1] * FLOATS_PER_VERTEX;
  const c = indices[index + 2] * FLOATS_PER_VERTEX;
  const [abX, abY, abZ] = [v[b] - v[a], v[b + 1] - v[a + 1], v[b + 2] - v[a + 2]];
  const [acX, acY, acZ] = [v[c] - v[a], v[c + 1] - v[a + 1], v[c + 2] - v[a + 2]];
  const [pX, pY, pZ] = [d.y * acZ - d.z * acY, d.z * acX - d.x * acZ, d.x * acY - d.y * acX];
  const facing = abX * pX + abY * pY + abZ * pZ;
  if (facing <= 0) return Infinity;
  const [tX, tY, tZ] = [origin.x - v[a], origin.y - v[a + 1], origin.z - v[a + 2]];
  const towardB = tX * pX + tY * pY + tZ * pZ;
  if (towardB < 0 || towardB > facing) return Infinity;
  const [qX, qY, qZ] = [tY * abZ - tZ * abY, tZ * abX - tX * abZ, tX * abY - tY * abX];
  const towardC = d.x * qX + d.y * qY + d.z * qZ;
  if (towardC < 0 || towardB + towardC > facing) return Infinity;
  const distance = (acX * qX + acY * qY + acZ * qZ) / facing;
  return distance > 0 ? distance : Infinity;
}
