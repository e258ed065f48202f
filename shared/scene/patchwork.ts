import { copyMeshes, EMPTY_MESH, joinMeshes, sizeOfMeshes, type Mesh } from './mesh';

/** Room for many edits. Only a mesh that is being edited gets it. */
const SPARE_VERTICES = 16384;

/** A run of an array's values. */
export interface Span {
  readonly start: number;
  readonly count: number;
}

/** What has been written over in a patchwork's arrays. */
export interface Patch {
  readonly vertices: readonly Span[];
  readonly indices: Span;
}

/** Meshes joined into one, in which a few can be replaced without copying the rest. */
export class Patchwork {
  /** Its indices count only up to `indexCount`. */
  mesh = EMPTY_MESH;
  indexCount = 0;
  private floatCount = 0;
  /** Where each part's floats start. Empty until there is room to patch. */
  private readonly starts = new Map<Mesh, number>();

  /** Holds these parts from now on, in a new `mesh`. */
  join(parts: readonly Mesh[], isBeingEdited = false): void {
    this.mesh = joinMeshes(parts, isBeingEdited ? SPARE_VERTICES : 0);
    this.starts.clear();
    this.floatCount = isBeingEdited ? 0 : this.mesh.vertices.length;
    this.indexCount = isBeingEdited ? 0 : this.mesh.indices.length;
    if (isBeingEdited) this.count(parts);
  }

  /** Exchanges some parts within `mesh`. Gives undefined if it cannot: `join` them all instead. */
  patch(goneParts: readonly Mesh[], addedParts: readonly Mesh[]): Patch | undefined {
    const { mesh, floatCount, indexCount, starts } = this;
    const added = sizeOfMeshes(addedParts);
    const hasRoom =
      floatCount + added.floats < mesh.vertices.length &&
      indexCount + added.indices < mesh.indices.length;
    if (!hasRoom) return undefined;

    const vertices = [{ start: floatCount, count: added.floats }];
    for (const part of goneParts) {
      const start = starts.get(part) ?? 0;
      // A triangle whose corners are all at one point draws nothing.
      mesh.vertices.fill(0, start, start + part.vertices.length);
      vertices.push({ start, count: part.vertices.length });
      starts.delete(part);
    }
    copyMeshes(addedParts, mesh, floatCount, indexCount);
    this.count(addedParts);
    return { vertices, indices: { start: indexCount, count: added.indices } };
  }

  /** Notes where the parts lie that have just been put at the end. */
  private count(parts: readonly Mesh[]): void {
    for (const part of parts) {
      this.starts.set(part, this.floatCount);
      this.floatCount += part.vertices.length;
      this.indexCount += part.indices.length;
    }
  }
}
