import type { Point } from '../base/elements';
import { clamp } from '../geometry/measure';
import { centreOf } from '../map/boxes';
import { joinMeshes, type Layer, type Mesh } from './mesh';
import { meshesOf, type Piece } from './pieces';
import type { SectorBoxes } from './sectorBoxes';

/** Three layers of each of 7 × 7 chunks leave room under 200 draw calls for everything else. */
const MOST_CHUNKS_ACROSS = 7;
const LINEDEFS_PER_CHUNK = 400;
/** So many sectors show well enough how a map is spread. */
const SECTORS_SAMPLED = 2000;

/** The pieces that have left a chunk and come to it. One that was rebuilt has done both. */
export interface Turnover {
  readonly gone: Piece[];
  readonly added: Set<Piece>;
}

/** Neighbouring pieces that are drawn in one call. */
export class Chunk {
  readonly pieces = new Map<number, Piece>();
  /** Rises whenever a piece comes, goes or changes. */
  revision = 0;
  private turnover: Turnover | undefined;

  add(piece: Piece): void {
    this.pieces.set(piece.sectorId, piece);
    this.turnover?.added.add(piece);
    this.revision++;
  }

  remove(piece: Piece): void {
    this.pieces.delete(piece.sectorId);
    if (!this.turnover?.added.delete(piece)) this.turnover?.gone.push(piece);
    this.revision++;
  }

  /** What has changed since the call before, or undefined the first time. */
  takeTurnover(): Turnover | undefined {
    const { turnover } = this;
    this.turnover = { gone: [], added: new Set() };
    return turnover;
  }

  parts(layer: Layer): Mesh[] {
    return meshesOf(this.pieces.values(), layer);
  }

  mesh(layer: Layer): Mesh {
    return joinMeshes(this.parts(layer));
  }
}

export function chunksAcross(linedefCount: number): number {
  return clamp(Math.round(Math.sqrt(linedefCount / LINEDEFS_PER_CHUNK)), 1, MOST_CHUNKS_ACROSS);
}

function centreOfPiece({ bounds }: Piece): Point {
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
  let run = 0;
  while (run < edges.length && edges[run] <= value) run++;
  return run;
}

/** Columns, each cut into rows, so that chunks hold about as many pieces however a map is spread. */
export class ChunkGrid {
  readonly chunks: readonly Chunk[];
  private readonly columnEdges: number[];
  private readonly rowEdges: number[][];

  constructor(
    boxes: SectorBoxes,
    readonly across: number,
  ) {
    const centres = boxes.sample(SECTORS_SAMPLED).map(centreOf);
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
  }

  add(piece: Piece): void {
    this.chunkFor(piece).add(piece);
  }

  remove(piece: Piece): void {
    this.chunkFor(piece).remove(piece);
  }

  private chunkFor(piece: Piece): Chunk {
    const { x, y } = centreOfPiece(piece);
    const column = runOf(x, this.columnEdges);
    return this.chunks[column * this.across + runOf(y, this.rowEdges[column])];
  }
}
