import type { Side } from '../base/elements';
import type { Point3 } from '../geometry/plane';
import { WALL_PARTS } from '../geometry/walls';
import type { Surface } from '../map/selection';
import type { Lighting } from './lighting';
import type { Skin } from './skins';

/**
 * Where each value lies among a vertex's floats. z is up. `uv` counts repeats of the skin, with v
 * running down. A negative opacity adds to what is behind. Colours are 0xRRGGBB; see `Lighting`.
 */
export const VERTEX = {
  position: 0,
  uv: 3,
  skin: 5,
  light: 6,
  opacity: 7,
  target: 8,
  tint: 9,
  wash: 10,
  fade: 11,
  fadeCurve: 12,
} as const;
export const FLOATS_PER_VERTEX = 13;

/** Triangles that run anticlockwise as they are seen. */
export interface Mesh {
  readonly vertices: Float32Array;
  readonly indices: Uint32Array;
}

/**
 * `sky` is walls that run up from a sky ceiling and hide what the game would not draw behind them.
 * `unseen` is the sky ceilings and floors themselves, which are there to be pointed at.
 */
export const LAYERS = ['solid', 'translucent', 'sky', 'unseen'] as const;
export type Layer = (typeof LAYERS)[number];

/** Anything that can be pointed at in 3D. */
export type Target = Surface | { readonly kind: 'thing'; readonly id: number };

export const CODES_PER_ID = 16;
/** Within an id's codes, a floor and a ceiling come first, then a line's six parts, then a thing. */
export const FIRST_WALL_CODE = 2;
const THING_CODE = 8;

/** A target as one number that a vertex can carry. */
export function codeOf(target: Target): number {
  const first = target.id * CODES_PER_ID;
  if (target.kind === 'thing') return first + THING_CODE;
  if (target.kind === 'sector') return first + Number(target.part === 'ceiling');
  return first + FIRST_WALL_CODE + target.side * 3 + WALL_PARTS.indexOf(target.part);
}

export function targetOf(code: number): Target {
  const id = Math.floor(code / CODES_PER_ID);
  const rest = code % CODES_PER_ID;
  if (rest === THING_CODE) return { kind: 'thing', id };
  if (rest < FIRST_WALL_CODE) return { kind: 'sector', id, part: rest ? 'ceiling' : 'floor' };
  const side = Math.floor((rest - FIRST_WALL_CODE) / 3) as Side;
  return { kind: 'linedef', id, side, part: WALL_PARTS[(rest - FIRST_WALL_CODE) % 3] };
}

/** What the vertices of one face have in common. */
export interface Paint {
  readonly skin: Skin;
  readonly lighting: Lighting;
  readonly opacity: number;
  readonly target: number;
}

/** At 1 itself, a picture's last row and column would wrap round to its first. */
export const ALMOST_ONE = 0.9999;
/** The u and v of a picture shown once, anticlockwise from its bottom left. */
export const QUAD_CORNERS = [
  [0, ALMOST_ONE],
  [ALMOST_ONE, ALMOST_ONE],
  [ALMOST_ONE, 0],
  [0, 0],
] as const;

export const EMPTY_MESH: Mesh = { vertices: new Float32Array(0), indices: new Uint32Array(0) };

const WORD_BYTES = 4;
const PAGE_BYTES = 256 * 1024;

function meshIn(buffer: ArrayBuffer, at: number, floatCount: number, indexCount: number): Mesh {
  return {
    vertices: new Float32Array(buffer, at, floatCount),
    indices: new Uint32Array(buffer, at + floatCount * WORD_BYTES, indexCount),
  };
}

function loneMesh(floatCount: number, indexCount: number): Mesh {
  return meshIn(new ArrayBuffer((floatCount + indexCount) * WORD_BYTES), 0, floatCount, indexCount);
}

/**
 * Lets many small meshes share a buffer, since making and freeing one costs more than filling it.
 * Any of them keeps the whole buffer alive, so meshes that come and go need small pages.
 */
export class MeshStore {
  private page = new ArrayBuffer(0);
  private used = 0;

  constructor(private readonly pageBytes = PAGE_BYTES) {}

  add(floatCount: number, indexCount: number): Mesh {
    const bytes = (floatCount + indexCount) * WORD_BYTES;
    if (this.used + bytes > this.page.byteLength) {
      this.page = new ArrayBuffer(Math.max(bytes, this.pageBytes));
      this.used = 0;
    }
    this.used += bytes;
    return meshIn(this.page, this.used - bytes, floatCount, indexCount);
  }
}

/** Gathers convex faces. One writer is used again and again, so that it seldom has to grow. */
export class MeshWriter {
  private vertices = new Float32Array(256 * FLOATS_PER_VERTEX);
  private indices = new Uint32Array(256 * 3);
  private vertexCount = 0;
  private indexCount = 0;
  private faceStart = 0;

  /** Adds a corner to the open face. */
  corner(paint: Paint, at: Point3, u: number, v: number, tint = paint.lighting.tint): void {
    if (this.vertexCount * FLOATS_PER_VERTEX === this.vertices.length) this.grow();
    const { vertices } = this;
    const { lighting } = paint;
    const first = this.vertexCount * FLOATS_PER_VERTEX;
    vertices[first] = at.x;
    vertices[first + 1] = at.y;
    vertices[first + 2] = at.z;
    vertices[first + VERTEX.uv] = u;
    vertices[first + VERTEX.uv + 1] = v;
    vertices[first + VERTEX.skin] = paint.skin.id;
    vertices[first + VERTEX.light] = lighting.level;
    vertices[first + VERTEX.opacity] = paint.opacity;
    vertices[first + VERTEX.target] = paint.target;
    vertices[first + VERTEX.tint] = tint;
    vertices[first + VERTEX.wash] = lighting.wash;
    vertices[first + VERTEX.fade] = lighting.fade;
    vertices[first + VERTEX.fadeCurve] = lighting.fadeCurve;
    this.vertexCount++;
  }

  /** Closes the face whose corners have been added since the last one. */
  face(isReversed = false): void {
    for (let corner = this.faceStart + 2; corner < this.vertexCount; corner++) {
      this.indices[this.indexCount++] = this.faceStart;
      this.indices[this.indexCount++] = isReversed ? corner : corner - 1;
      this.indices[this.indexCount++] = isReversed ? corner - 1 : corner;
    }
    this.faceStart = this.vertexCount;
  }

  /** Gives all that has been written, and starts afresh. */
  take(store?: MeshStore): Mesh {
    if (this.vertexCount === 0) return EMPTY_MESH;
    const floatCount = this.vertexCount * FLOATS_PER_VERTEX;
    const mesh = store?.add(floatCount, this.indexCount) ?? loneMesh(floatCount, this.indexCount);
    const { vertices, indices } = mesh;
    for (let i = 0; i < floatCount; i++) vertices[i] = this.vertices[i];
    for (let i = 0; i < this.indexCount; i++) indices[i] = this.indices[i];
    this.vertexCount = this.indexCount = this.faceStart = 0;
    return mesh;
  }

  private grow(): void {
    const { vertices, indices } = this;
    this.vertices = new Float32Array(vertices.length * 2);
    this.indices = new Uint32Array(indices.length * 2);
    this.vertices.set(vertices);
    this.indices.set(indices);
  }
}

export function sizeOfMeshes(meshes: readonly Mesh[]): { floats: number; indices: number } {
  const size = { floats: 0, indices: 0 };
  for (const { vertices, indices } of meshes) {
    size.floats += vertices.length;
    size.indices += indices.length;
  }
  return size;
}

/** Spare vertices, and indices enough for them, are left as zeros at the end. */
export function joinMeshes(meshes: readonly Mesh[], spareVertices = 0): Mesh {
  if (spareVertices === 0 && meshes.every((mesh) => mesh === EMPTY_MESH)) return EMPTY_MESH;
  const { floats, indices } = sizeOfMeshes(meshes);
  const joined = {
    vertices: new Float32Array(floats + spareVertices * FLOATS_PER_VERTEX),
    indices: new Uint32Array(indices + spareVertices * 3),
  };
  copyMeshes(meshes, joined, 0, 0);
  return joined;
}

/** Writes meshes one after another into a larger one, past the values that it holds already. */
export function copyMeshes(
  meshes: readonly Mesh[],
  { vertices, indices }: Mesh,
  floatCount: number,
  indexCount: number,
): void {
  for (const mesh of meshes) {
    if (mesh === EMPTY_MESH) continue;
    const firstVertex = floatCount / FLOATS_PER_VERTEX;
    for (let i = 0; i < mesh.indices.length; i++)
      indices[indexCount++] = mesh.indices[i] + firstVertex;
    vertices.set(mesh.vertices, floatCount);
    floatCount += mesh.vertices.length;
  }
}

/** One of the `VERTEX` values of the vertex that an index refers to. */
export function valueAt(mesh: Mesh, index: number, offset: number): number {
  return mesh.vertices[mesh.indices[index] * FLOATS_PER_VERTEX + offset];
}

export function pointAt(mesh: Mesh, index: number): Point3 {
  return { x: valueAt(mesh, index, 0), y: valueAt(mesh, index, 1), z: valueAt(mesh, index, 2) };
}

/** The triangles that belong to these targets. */
export function partOfMesh(mesh: Mesh, codes: ReadonlySet<number>): Mesh {
  if (codes.size === 0) return EMPTY_MESH;
  const indices = mesh.indices.filter((_, index) => codes.has(valueAt(mesh, index, VERTEX.target)));
  return indices.length > 0 ? { vertices: mesh.vertices, indices } : EMPTY_MESH;
}

/** The least x, y and z of some vertices, then the greatest. */
export type Bounds = [number, number, number, number, number, number];

/** Given `bounds`, it widens those. */
export function boundsOf(
  meshes: readonly Mesh[],
  bounds: Bounds = [Infinity, Infinity, Infinity, -Infinity, -Infinity, -Infinity],
): Bounds {
  for (const { vertices } of meshes) {
    for (let first = 0; first < vertices.length; first += FLOATS_PER_VERTEX) {
      for (let axis = 0; axis < 3; axis++) {
        const value = vertices[first + axis];
        if (value < bounds[axis]) bounds[axis] = value;
        if (value > bounds[axis + 3]) bounds[axis + 3] = value;
      }
    }
  }
  return bounds;
}
