import Flatbush from 'flatbush';
import type { Box } from '../base/elements';

/** Most searches find a handful of boxes, and small nodes reach those with the fewest tests. */
const NODE_SIZE = 8;

/** Boxes that never change, which is many times quicker to set up than a tree that can be mended. */
export class PackedBoxes {
  private readonly tree: Flatbush | undefined;

  constructor(boxes: readonly Box[]) {
    if (boxes.length === 0) return;
    this.tree = new Flatbush(boxes.length, NODE_SIZE);
    for (const { minX, minY, maxX, maxY } of boxes) this.tree.add(minX, minY, maxX, maxY);
    this.tree.finish();
  }

  /** The positions of the boxes that touch `box`, in no order. */
  search({ minX, minY, maxX, maxY }: Box): number[] {
    return this.tree?.search(minX, minY, maxX, maxY) ?? [];
  }
}
