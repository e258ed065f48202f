import { EMPTY_MESH, FLOATS_PER_VERTEX, joinMeshes, type Mesh } from './mesh';

/** Room for several edits. Only a mesh that is being edited gets it. */
const SPARE_VERTICES = 4096;

/** A run of an array's values. */
export interface Span {
  readonly start: number;
  readonly count: number;
}

/** What has been written over in a patchwork's arrays. */
export interface Patch {
  readonly vertices: readonly Span[];
  readonly indices: Span;
  readonly added: Mesh;
}

/** Meshes joined into one, in which a few can be replaced without copying the rest. */
export class Patchwork {
  /** Its indices count only up to `indexCount`. */
  mesh = EMPTY_MESH;
  indexCount = 0;
  private floatCount = 0;
  private parts: readonly Mesh[] = [];
  private starts: number[] = [];

  /**
   * Holds these meshes from now on. That is cheap when those it had keep their order and the new
   * ones come last. Gives undefined if `mesh` had to be replaced.
   */
  hold(meshes: readonly Mesh[]): Patch | undefined {
    const parts = meshes.filter((mesh) => mesh !== EMPTY_MESH);
    const kept: number[] = [];
    const gone: Span[] = [];
    this.parts.forEach((part, i) => {
      if (part === parts[kept.length]) kept.push(this.starts[i]);
      else gone.push({ start: this.starts[i], count: part.vertices.length });
    });
    const added = smallAddition(parts.slice(kept.length), kept.length);
    this.parts = parts;
    if (added && this.hasRoomFor(added)) return this.patch(kept, gone, added);
    this.rejoin(added ? SPARE_VERTICES : 0);
    return undefined;
  }

  private hasRoomFor({ vertices, indices }: Mesh): boolean {
    return (
      this.floatCount + vertices.length <= this.mesh.vertices.length &&
      this.indexCount + indices.length <= this.mesh.indices.length
    );
  }

  private patch(kept: number[], gone: readonly Span[], added: Mesh): Patch {
    const { mesh, floatCount, indexCount } = this;
    // A triangle whose corners are all at one point draws nothing.
    for (const { start, count } of gone) mesh.vertices.fill(0, start, start + count);
    mesh.vertices.set(added.vertices, floatCount);
    mesh.indices.set(
      added.indices.map((index) => index + floatCount / FLOATS_PER_VERTEX),
      indexCount,
    );
    this.starts = kept;
    this.countParts();
    return {
      vertices: [...gone, { start: floatCount, count: added.vertices.length }],
      indices: { start: indexCount, count: added.indices.length },
      added,
    };
  }

  private rejoin(spareVertices: number): void {
    this.mesh = joinMeshes(this.parts, spareVertices);
    this.starts = [];
    this.floatCount = this.indexCount = 0;
    this.countParts();
  }

  /** Notes where the parts lie that have just been put at the end. */
  private countParts(): void {
    for (const { vertices, indices } of this.parts.slice(this.starts.length)) {
      this.starts.push(this.floatCount);
      this.floatCount += vertices.length;
      this.indexCount += indices.length;
    }
  }
}

/** The new parts as one, if they are a small addition to something that stays. */
function smallAddition(added: readonly Mesh[], keptCount: number): Mesh | undefined {
  const floatCount = added.reduce((sum, { vertices }) => sum + vertices.length, 0);
  const isSmall = floatCount / FLOATS_PER_VERTEX <= SPARE_VERTICES / 2;
  return keptCount > 0 && isSmall ? joinMeshes(added) : undefined;
}
