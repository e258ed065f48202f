/** The nodes of a finished tree as the lumps order them, with the root last. */

import { List, NONE } from '../lists';
import { Box, isTwoSided, lines } from '../map';
import { leafPieces, nodeChildren, nodeLines } from '../tree/grow';
import { pointX, pointY } from './points';
import { firstSegs, segEnds, segStarts } from './segs';

/** x, y, dx, dy for each node. */
export const partitions = new List<f64>();
/** Right and left for each node. A child below 0 is subsector ~child. */
export const children = new List<i32>();
/** Top, bottom, left and right, for each child. */
export const boxes = new List<i32>();

const votesToReverse = new List<i32>();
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

/**
 * The engine sends a point that is exactly on a partition to its left. Turning one-sided walls to
 * face that way keeps a thing that stands on one in its sector, and out of the void. A partition
 * along a two-sided line keeps that line's direction, so ties fall as they do with other builders.
 */
function voteOnDirections(): void {
  votesToReverse.reset(nodeLines.length, 0);
  for (let i = 0; i < leafPieces.length; i++) {
    const piece = leafPieces[i];
    if (piece.node === NONE || isTwoSided(piece.linedef)) continue;
    const runsWith = lines[piece.linedef].runsWith(lines[nodeLines[piece.node]]);
    votesToReverse[piece.node] += runsWith === (piece.side === 0) ? 1 : -1;
  }
  for (let i = 0; i < leafPieces.length; i++) {
    const piece = leafPieces[i];
    if (piece.node !== NONE && isTwoSided(piece.linedef)) votesToReverse[piece.node] = 0;
  }
}

function addPartition(x1: f64, y1: f64, x2: f64, y2: f64): void {
  partitions.push(x1);
  partitions.push(y1);
  partitions.push(x2 - x1);
  partitions.push(y2 - y1);
}

export function makeNodes(): void {
  partitions.length = children.length = boxes.length = 0;
  partitions.reserve(nodeLines.length * 4);
  children.reserve(nodeLines.length * 2);
  boxes.reserve(nodeLines.length * 8);
  voteOnDirections();
  const last = nodeLines.length - 1;
  for (let node = last; node >= 0; node--) {
    const line = lines[nodeLines[node]];
    const reversed = i32(votesToReverse[node] > 0);
    if (reversed) addPartition(line.x2, line.y2, line.x1, line.y1);
    else addPartition(line.x1, line.y1, line.x2, line.y2);
    for (let side = 0; side < 2; side++) {
      const child = nodeChildren[node * 2 + (side ^ reversed)];
      addChild(child < 0 ? child : last - child);
    }
  }
}
