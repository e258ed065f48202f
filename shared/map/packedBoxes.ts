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

const MOST_SORTED_BY_HAND = 16;

/** Sorts in place. For a few numbers, the built-in sort takes longer to start than this to finish. */
export function sortAscending(numbers: number[]): number[] {
  if (numbers.length > MOST_SORTED_BY_HAND) return numbers.sort((a, b) => a - b);
  for (let i = 1; i < numbers.length; i++) {
    const number = numbers[i];
    let at = i;
    for (; at > 0 && numbers[at - 1] > number; at--) numbers[at] = numbers[at - 1];
    numbers[at] = number;
  }
  return numbers;
}
