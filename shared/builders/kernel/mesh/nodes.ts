/** The nodes of a finished tree as the lumps order them, with the root last. */

import { List } from '../lists';
import { Box, lines } from '../map';
import { nodeChildren, nodeLines } from '../tree/grow';
import { pointX, pointY } from './points';
import { firstSegs, segEnds, segStarts } from './segs';

/** x, y, dx, dy for each node. */
export const partitions = new List<f64>();
/** Right and left for each node. A child below 0 is subsector ~child. */
export const children = new List<i32>();
/** Top, bottom, left and right, for each child. */
export const boxes = new List<i32>();

const box = new Box();

function boxLeaf(leaf: i32): void {
  for (let seg = firstSegs[leaf]; seg < firstSegs[leaf + 1]; seg++) {
    box.include(pointX(segStarts[seg]), pointY(segStarts[seg]));
    box.include(pointX(segEnds[seg]), pointY(segEnds[seg]));
  }
}

function boxNode(node: i32): void {
  for (let at = node * 8; at < node * 8 + 8; at += 4) {
    box.include(boxes[at + 2], boxes[at + 1]);
    box.include(boxes[at + 3], boxes[at]);
  }
}

function addChild(child: i32): void {
  box.clear();
  if (child < 0) boxLeaf(~child);
  else boxNode(child);
  children.push(child);
  boxes.push(i32(ceil(box.maxY)));
  boxes.push(i32(floor(box.minY)));
  boxes.push(i32(floor(box.minX)));
  boxes.push(i32(ceil(box.maxX)));
}

export function makeNodes(): void {
  partitions.length = children.length = boxes.length = 0;
  const last = nodeLines.length - 1;
  for (let node = last; node >= 0; node--) {
    const line = lines[nodeLines[node]];
    partitions.push(line.x1);
    partitions.push(line.y1);
    partitions.push(line.x2 - line.x1);
    partitions.push(line.y2 - line.y1);
    for (let side = 0; side < 2; side++) {
      const child = nodeChildren[node * 2 + side];
      addChild(child < 0 ? child : last - child);
    }
  }
}
