import { BACK, FRONT, NONE, type Side, type Vertex } from '../base/elements';
import { distance } from '../geometry/measure';
import type { SectorEdge } from '../geometry/outlines';
import { samePoint } from '../geometry/predicates';
import type { MapStore } from '../map/store';

/** A linedef's id times two, plus the side. */
export type SideIndex = number;

/** What the rules ask of each linedef many times over, in flat tables. True until the next edit. */
export class Sides {
  /** By SideIndex: the vertex on its left. Absent on both sides if a line lacks either. */
  readonly starts: (Vertex | undefined)[];
  private readonly sectors: Int32Array;
  private readonly fences: Uint8Array;
  private readonly fixedPosts: Uint8Array;
  private readonly bySector: SideIndex[][];

  constructor(map: MapStore) {
    const vertices = map.table('vertex');
    const lineCount = map.table('linedef').length;
    this.starts = new Array(lineCount * 2).fill(undefined);
    this.sectors = new Int32Array(lineCount * 2).fill(NONE);
    this.fences = new Uint8Array(lineCount);
    this.fixedPosts = new Uint8Array(vertices.length);
    this.bySector = map.table('sector').map(() => []);
    map.each('linedef', ({ v1, v2, blocking, blockplayers, blockeverything }, line) => {
      if (blocking || blockplayers || blockeverything) this.fences[line] = 1;
      this.note(line * 2 + FRONT, map.sectorOf(line, FRONT), vertices[v2] && vertices[v1]);
      this.note(line * 2 + BACK, map.sectorOf(line, BACK), vertices[v1] && vertices[v2]);
      if (!this.alwaysBlocks(line)) return;
      this.fixedPosts[v1] = 1;
      this.fixedPosts[v2] = 1;
    });
  }

  sectorOf(line: number, side: Side): number {
    return this.sectors[line * 2 + side];
  }

  /** The sector on the other side of its line, or NONE. */
  across(side: SideIndex): number {
    return this.sectors[side ^ 1];
  }

  /** Undefined for a line that lacks a vertex. */
  lengthOf(line: number): number | undefined {
    const start = this.starts[line * 2];
    const end = this.starts[line * 2 + 1];
    return start && end && distance(start, end);
  }

  /** Whether a line is flagged to stop players. */
  isFence(line: number): boolean {
    return line !== NONE && this.fences[line] === 1;
  }

  /** Whether a line stops players wherever the floors and ceilings are. */
  alwaysBlocks(line: number): boolean {
    const isOneSided = this.sectorOf(line, FRONT) === NONE || this.sectorOf(line, BACK) === NONE;
    return isOneSided || this.isFence(line);
  }

  /** Whether such a line ends at a vertex. */
  isFixedPost(vertex: number): boolean {
    return this.fixedPosts[vertex] === 1;
  }

  /** Ascending, and only of lines that have both their vertices. */
  facing(sector: number): readonly SideIndex[] {
    return this.bySector[sector];
  }

  /** The other sectors that share a line with it, in the order of those lines. */
  neighboursOf(sector: number): number[] {
    const beside = new Set<number>();
    for (const side of this.facing(sector)) beside.add(this.across(side));
    beside.delete(NONE);
    beside.delete(sector);
    return [...beside];
  }

  /** What `sectorEdges` gives. */
  edgesOf(sector: number): SectorEdge[] {
    const edges: SectorEdge[] = [];
    for (const index of this.facing(sector)) {
      const from = this.starts[index];
      const to = this.starts[index ^ 1];
      if (!from || !to || samePoint(from, to) || this.across(index) === sector) continue;
      edges.push({ from, to, lineId: index >> 1, side: index % 2 === FRONT ? FRONT : BACK });
    }
    return edges;
  }

  private note(side: SideIndex, sector: number, start: Vertex | undefined): void {
    this.sectors[side] = sector;
    this.starts[side] = start;
    if (start && sector !== NONE) this.bySector[sector].push(side);
  }
}
