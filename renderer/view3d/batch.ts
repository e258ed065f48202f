import {
  BufferAttribute,
  BufferGeometry,
  InterleavedBuffer,
  InterleavedBufferAttribute,
  Mesh as ThreeMesh,
  Sphere,
  type Material,
} from 'three';
import type { Chunk, Turnover } from '@shared/scene/chunks';
import {
  boundsOf,
  EMPTY_MESH,
  FLOATS_PER_VERTEX,
  VERTEX,
  type Bounds,
  type Layer,
  type Mesh,
} from '@shared/scene/mesh';
import { Patchwork, type Patch } from '@shared/scene/patchwork';
import { meshesOf } from '@shared/scene/pieces';
import { markChanged } from '../gl/uploads';

/** One draw call's worth of a scene's triangles. */
export class Batch extends ThreeMesh {
  readonly skinIds = new Set<number>();
  private shown = EMPTY_MESH;

  constructor(material: Material, renderOrder: number) {
    super(undefined, material);
    this.renderOrder = renderOrder;
    this.frustumCulled = false;
    this.matrixAutoUpdate = false;
    this.visible = false;
  }

  get isEmpty(): boolean {
    return !this.geometry.index?.count;
  }

  set(mesh: Mesh): void {
    if (mesh === this.shown) return;
    this.shown = mesh;
    this.geometry.dispose();
    this.skinIds.clear();
    this.noteSkins(mesh);
    const geometry = (this.geometry = new BufferGeometry());
    this.visible = mesh.indices.length > 0;
    if (!this.visible) return;
    const buffer = new InterleavedBuffer(mesh.vertices, FLOATS_PER_VERTEX);
    geometry.setAttribute('position', new InterleavedBufferAttribute(buffer, 3, VERTEX.position));
    geometry.setAttribute('uv', new InterleavedBufferAttribute(buffer, 2, VERTEX.uv));
    geometry.setAttribute('look', new InterleavedBufferAttribute(buffer, 4, VERTEX.skin));
    geometry.setAttribute('colours', new InterleavedBufferAttribute(buffer, 4, VERTEX.tint));
    geometry.setIndex(new BufferAttribute(mesh.indices, 1));
    geometry.boundingSphere = new Sphere();
  }

  protected noteSkins({ vertices }: Mesh): void {
    for (let at = VERTEX.skin; at < vertices.length; at += FLOATS_PER_VERTEX * 3) {
      this.skinIds.add(vertices[at]);
    }
  }
}

/** One layer of a chunk, of which an edit uploads only the pieces that it changed. */
export class ChunkBatch extends Batch {
  private readonly patchwork = new Patchwork();
  private bounds: Bounds | undefined;

  constructor(
    private readonly layer: Layer,
    material: Material,
    renderOrder: number,
  ) {
    super(material, renderOrder);
    this.frustumCulled = layer !== 'sky';
  }

  /** Without a turnover, it takes in the whole chunk. */
  follow(chunk: Chunk, turnover: Turnover | undefined): void {
    const { patchwork } = this;
    const gone = meshesOf(turnover?.gone ?? [], this.layer);
    const added = meshesOf(turnover?.added ?? [], this.layer);
    if (turnover && gone.length + added.length === 0) return;
    const patch = turnover && patchwork.patch(gone, added);
    if (patch) {
      this.upload(patch);
      for (const mesh of added) this.noteSkins(mesh);
      this.enclose(boundsOf(added, this.bounds));
    } else {
      const all = chunk.parts(this.layer);
      // Pieces that only arrive are being built for the first time, and not edited.
      patchwork.join(all, gone.length > 0 && all.length > 0);
      this.set(patchwork.mesh);
      this.enclose(boundsOf(all));
    }
    this.geometry.setDrawRange(0, patchwork.indexCount);
  }

  private enclose(bounds: Bounds): void {
    const [minX, minY, minZ, maxX, maxY, maxZ] = (this.bounds = bounds);
    const sphere = this.geometry.boundingSphere;
    if (!sphere) return;
    sphere.center.set((minX + maxX) / 2, (minY + maxY) / 2, (minZ + maxZ) / 2);
    sphere.radius = Math.hypot(maxX - minX, maxY - minY, maxZ - minZ) / 2;
  }

  private upload({ vertices, indices }: Patch): void {
    const { index, attributes } = this.geometry;
    if (index) markChanged(index, [indices]);
    if (attributes.position instanceof InterleavedBufferAttribute)
      markChanged(attributes.position.data, vertices);
  }
}
