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
import { boundsOf, FLOATS_PER_VERTEX, VERTEX, type Mesh } from '@shared/scene/mesh';

/** One draw call's worth of a scene's triangles. */
export class Batch extends ThreeMesh {
  readonly skinIds = new Set<number>();

  constructor(material: Material, renderOrder: number, isCulled = false) {
    super(undefined, material);
    this.renderOrder = renderOrder;
    this.frustumCulled = isCulled;
    this.matrixAutoUpdate = false;
    this.visible = false;
  }

  get isEmpty(): boolean {
    return !this.geometry.index?.count;
  }

  set(mesh: Mesh): void {
    if (this.isEmpty && mesh.indices.length === 0) return;
    this.geometry.dispose();
    this.skinIds.clear();
    for (let at = VERTEX.skin; at < mesh.vertices.length; at += FLOATS_PER_VERTEX * 3) {
      this.skinIds.add(mesh.vertices[at]);
    }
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
    if (this.frustumCulled) {
      new Box3().setFromArray(boundsOf([mesh])).getBoundingSphere(geometry.boundingSphere);
    }
  }
}
