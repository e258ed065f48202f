import { BACK, FRONT, NONE, type Side } from '../../base/elements';
import type { MapStore } from '../../map/store';

/** A linedef's id times two, plus the side. */
export type SideIndex = number;

/** What is asked of each linedef many times over, in flat tables. */
export class Sides {
  private readonly sectors: Int32Array;
  private readonly fences: Uint8Array;
  private readonly fixedPosts: Uint8Array;
  private readonly bySector: SideIndex[][];

  constructor(map: MapStore) {
    const lineCount = map.table('linedef').length;
    this.sectors = new Int32Array(lineCount * 2).fill(NONE);
    this.fences = new Uint8Array(lineCount);
    this.fixedPosts = new Uint8Array(map.table('vertex').length);
    this.bySector = Array.from(map.table('sector'), () => []);
    map.each('linedef', (linedef, line) => {
      if (linedef.blocking || linedef.blockplayers || linedef.blockeverything)
        this.fences[line] = 1;
      const isDrawn = map.endsOf(line) !== undefined;
      this.note(line * 2 + FRONT, map.sectorOf(line, FRONT), isDrawn);
      this.note(line * 2 + BACK, map.sectorOf(line, BACK), isDrawn);
      if (!this.alwaysBlocks(line)) return;
      this.fixedPosts[linedef.v1] = 1;
      this.fixedPosts[linedef.v2] = 1;
    });
  }

  sectorOf(line: number, side: Side): number {
    return this.sectors[line * 2 + side];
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

  private note(side: SideIndex, sector: number, isDrawn: boolean): void {
    this.sectors[side] = sector;
    if (isDrawn && sector !== NONE) this.bySector[sector].push(side);
  }
}
