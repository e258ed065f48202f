import {
  Box3,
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
  type Layer,
  type Mesh,
} from '@shared/scene/mesh';
import { Patchwork, type Patch } from '@shared/scene/patchwork';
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
  private readonly box = new Box3();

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
    const [gone, added] = [turnover?.gone, turnover?.added].map((pieces = []) =>
      [...pieces].map(({ meshes }) => meshes[this.layer]).filter((mesh) => mesh !== EMPTY_MESH),
    );
    if (turnover && gone.length + added.length === 0) return;
    const patch = turnover && patchwork.patch(gone, added);
    const fresh = patch ? [patch.added] : chunk.parts(this.layer);
    if (patch) {
      this.upload(patch);
      this.noteSkins(patch.added);
    } else {
      // Pieces that only arrive are being built for the first time, and not edited.
      patchwork.join(fresh, gone.length > 0 && fresh.some((mesh) => mesh !== EMPTY_MESH));
      this.set(patchwork.mesh);
      this.box.makeEmpty();
    }
    this.geometry.setDrawRange(0, patchwork.indexCount);
    this.box.union(new Box3().setFromArray(boundsOf(fresh)));
    this.geometry.boundingSphere = this.box.getBoundingSphere(new Sphere());
  }

  private upload({ vertices, indices }: Patch): void {
    const { index, attributes } = this.geometry;
    if (index) markChanged(index, [indices]);
    if (attributes.position instanceof InterleavedBufferAttribute)
      markChanged(attributes.position.data, vertices);
  }
}
