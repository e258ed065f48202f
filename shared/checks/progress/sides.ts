import { BACK, FRONT, NONE, type Side } from '../../base/elements';
import type { MapStore } from '../../map/store';

/** A linedef's id times two, plus the side. */
export type SideIndex = number;

/** What is asked of each linedef many times over, in flat tables. */
export class Sides {
  private readonly sectors: Int32Array;
  private readonly fences: Uint8Array;
  private readonly bySector: SideIndex[][];

  constructor(map: MapStore) {
    const lineCount = map.table('linedef').length;
    this.sectors = new Int32Array(lineCount * 2).fill(NONE);
    this.fences = new Uint8Array(lineCount);
    this.bySector = Array.from(map.table('sector'), () => []);
    map.each('linedef', (linedef, line) => {
      if (linedef.blocking || linedef.blockplayers || linedef.blockeverything)
        this.fences[line] = 1;
      const isDrawn = map.endsOf(line) !== undefined;
      this.note(line * 2 + FRONT, map.sectorOf(line, FRONT), isDrawn);
      this.note(line * 2 + BACK, map.sectorOf(line, BACK), isDrawn);
    });
  }

  sectorOf(line: number, side: Side): number {
    return this.sectors[line * 2 + side];
  }

  /** Whether a line is flagged to stop players. */
  isFence(line: number): boolean {
    return line !== NONE && this.fences[line] === 1;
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
