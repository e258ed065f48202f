/** The pieces that a map is cut into, and ways to walk among them. */
import type { Point } from '../../base/elements';

export interface Cell {
  /** Counts from 0 within its map. */
  readonly index: number;
  readonly sector: number;
  /** A clockwise triangle; undefined where the cell is its whole sector. */
  readonly corners: readonly Point[] | undefined;
  readonly passages: Passage[];
  /** The last search that met it, which spares each of thousands of searches a set of its own. */
  lastSearch: number;
}

export interface Segment {
  readonly start: Point;
  readonly end: Point;
}

/** One way across the edge between two cells. */
export interface Passage extends Segment {
  readonly from: Cell;
  readonly to: Cell;
  /** The vertices at its ends. `v2` is NONE where it ends on the middle of a wall. */
  readonly v1: number;
  readonly v2: number;
  /** NONE for an edge within a sector. */
  readonly line: number;
}

/** Cells of one map, in the order in which they were added. */
export class CellSet {
  readonly list: Cell[] = [];
  private readonly isMember: Uint8Array;

  constructor(cellCount: number) {
    this.isMember = new Uint8Array(cellCount);
  }

  has(cell: Cell): boolean {
    return this.isMember[cell.index] === 1;
  }

  add(cell: Cell): void {
    if (!this.has(cell)) this.list.push(cell);
    this.isMember[cell.index] = 1;
  }
}

let searchCount = 0;

/**
 * Spreads from `start` through the passages that `allows`, until `isGoal` accepts a cell.
 * Neither of them may search in its turn.
 */
export function search(
  start: Cell,
  allows: (passage: Passage) => boolean,
  isGoal: (cell: Cell) => boolean,
): boolean {
  const thisSearch = ++searchCount;
  const queue = [start];
  start.lastSearch = thisSearch;
  for (const cell of queue) {
    if (isGoal(cell)) return true;
    for (const passage of cell.passages) {
      if (passage.to.lastSearch === thisSearch || !allows(passage)) continue;
      passage.to.lastSearch = thisSearch;
      queue.push(passage.to);
    }
  }
  return false;
}
