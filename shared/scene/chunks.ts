import type { Point } from '../base/elements';
import { clamp } from '../geometry/measure';
import { joinMeshes, type Layer, type Mesh } from './mesh';
import type { Piece } from './pieces';

/** Three layers of each of 7 × 7 chunks leave room under 200 draw calls for everything else. */
const MOST_CHUNKS_ACROSS = 7;
const LINEDEFS_PER_CHUNK = 400;

/** Neighbouring pieces that are drawn in one call. */
export class Chunk {
  readonly pieces = new Map<number, Piece>();
  /** Rises whenever a piece comes, goes or changes. */
  revision = 0;

  mesh(layer: Layer): Mesh {
    return joinMeshes([...this.pieces.values()].map((piece) => piece.meshes[layer]));
  }
}

export function chunksAcross(linedefCount: number): number {
  return clamp(Math.round(Math.sqrt(linedefCount / LINEDEFS_PER_CHUNK)), 1, MOST_CHUNKS_ACROSS);
}

function centreOf({ bounds }: Piece): Point {
  return { x: (bounds[0] + bounds[3]) / 2 || 0, y: (bounds[1] + bounds[4]) / 2 || 0 };
}

/** The values that divide `values` into `count` runs of equal length. */
function dividers(values: number[], count: number): number[] {
  values.sort((a, b) => a - b);
  return Array.from(
    { length: count - 1 },
    (_, i) => values[Math.floor((values.length * (i + 1)) / count)] ?? 0,
  );
}

function runOf(value: number, edges: readonly number[]): number {
  return edges.findLastIndex((edge) => edge <= value) + 1;
}

/** Columns, each cut into rows, so that chunks hold about as many pieces however a map is spread. */
export class ChunkGrid {
  readonly chunks: readonly Chunk[];
  private readonly columnEdges: number[];
  private readonly rowEdges: number[][];

  constructor(
    pieces: readonly Piece[],
    readonly across: number,
  ) {
    const centres = pieces.map(centreOf);
    this.chunks = Array.from({ length: across * across }, () => new Chunk());
    this.columnEdges = dividers(
      centres.map(({ x }) => x),
      across,
    );
    this.rowEdges = Array.from({ length: across }, (_, column) => {
      const within = centres.filter(({ x }) => runOf(x, this.columnEdges) === column);
      return dividers(
        within.map(({ y }) => y),
        across,
      );
    });
    for (const piece of pieces) this.add(piece);
  }

  add(piece: Piece): void {
    const chunk = this.chunkFor(piece);
    chunk.pieces.set(piece.sectorId, piece);
    chunk.revision++;
  }

  remove(piece: Piece): void {
    const chunk = this.chunkFor(piece);
    chunk.pieces.delete(piece.sectorId);
    chunk.revision++;
  }

  private chunkFor(piece: Piece): Chunk {
    const { x, y } = centreOf(piece);
    const column = runOf(x, this.columnEdges);
    return this.chunks[column * this.across + runOf(y, this.rowEdges[column])];
  }
}
