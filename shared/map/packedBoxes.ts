import Flatbush from 'flatbush';
import type { Box } from '../base/elements';

/** Most searches find a handful of boxes, and small nodes reach those with the fewest tests. */
const NODE_SIZE = 8;

/** Boxes that never change, which is many times quicker to set up than a tree that can be mended. */
export class PackedBoxes {
  private readonly tree: Flatbush | undefined;

  /** `boxes` may make each one as it is asked for it, so that they need not all exist at once. */
  constructor(boxes: { readonly length: number; at(index: number): Box | undefined }) {
    if (boxes.length === 0) return;
    this.tree = new Flatbush(boxes.length, NODE_SIZE);
    for (let index = 0; index < boxes.length; index++) {
      const { minX, minY, maxX, maxY } = boxes.at(index) as Box;
      this.tree.add(minX, minY, maxX, maxY);
    }
    this.tree.finish();
  }

  /** The positions of the boxes that touch `box`, in no order. */
  search({ minX, minY, maxX, maxY }: Box): number[] {
    return this.tree?.search(minX, minY, maxX, maxY) ?? [];
  }
}
