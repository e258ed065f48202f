import type { Point3 } from '../geometry/plane';
import { isInsideMap, pointAlong, type Ray } from './camera';
import {
  FLOATS_PER_VERTEX,
  targetOf,
  valueAt,
  VERTEX,
  type Bounds,
  type Layer,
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
  const crossed = scene.chunks.flatMap(({ pieces }) =>
    [...pieces.values()].filter(({ bounds }) => passesOver(ray, bounds, reach)),
  );
  const nearestIn = (layers: readonly Layer[], limit: number): Hit | undefined => {
    let nearest: Hit | undefined;
    for (const { meshes, sectorId } of crossed) {
      for (const layer of layers) {
        nearest = hitIn(ray, meshes[layer], nearest?.distance ?? limit, sectorId) ?? nearest;
      }
    }
    return nearest;
  };
  const skyWall = isInsideMap(scene.map, ray.origin) ? nearestIn(['sky'], reach) : undefined;
  const limit = skyWall?.distance ?? reach;
  const face = nearestIn(['solid', 'translucent'], limit);
  const thing = sprites && hitIn(ray, sprites, face?.distance ?? limit);
  // A sky ceiling is pointed at only where nothing is seen through it.
  return thing ?? face ?? nearestIn(['unseen'], limit) ?? skyWall;
}

function hitIn(ray: Ray, mesh: Mesh, limit: number, sectorId?: number): Hit | undefined {
  let distance = limit;
  let nearestIndex = -1;
  for (let index = 0; index < mesh.indices.length; index += 3) {
    const next = distanceToTriangle(ray, mesh, index);
    if (!(next < distance)) continue;
    distance = next;
    nearestIndex = index;
  }
  if (nearestIndex < 0) return undefined;
  const target = targetOf(valueAt(mesh, nearestIndex, VERTEX.target));
  return { target, point: pointAlong(ray, distance), distance, sectorId };
}

/** Whether the ray crosses the bounds as seen from above; walls of sky have no top to test. */
function passesOver({ origin, direction }: Ray, bounds: Bounds, limit: number): boolean {
  let enter = 0;
  let leave = limit;
  for (let axis = 0; axis < 2; axis++) {
    const from = axis === 0 ? origin.x : origin.y;
    const step = (axis === 0 ? direction.x : direction.y) || 1e-12;
    const low = (bounds[axis] - 1 - from) / step;
    const high = (bounds[axis + 3] + 1 - from) / step;
    enter = Math.max(enter, Math.min(low, high));
    leave = Math.min(leave, Math.max(low, high));
  }
  return enter <= leave && bounds[0] <= bounds[3];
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
