/** The nodes of a finished tree as the lumps order them, with the root last. */

import { List, NONE } from '../lists';
import { isTwoSided, lines } from '../map';
import { leafPieces, nodeChildren, nodeLines } from '../tree/grow';
import { pointOf } from './points';
import { firstSegs, segEnds, segStarts } from './segs';

/** x, y, dx, dy for each node. */
export const partitions = new List<f64>();
/** Right and left for each node. A child below 0 is subsector ~child. */
export const children = new List<i32>();
/** Top, bottom, left and right, for each child. */
export const boxes = new List<i32>();

const votesToReverse = new List<i32>();
/** More than all the walls of a map can outvote. */
const VETO = -(1 << 30);

function boxOfLeaf(leaf: i32): v128 {
  let low = f64x2.splat(Infinity);
  let high = f64x2.neg(low);
  for (let seg = firstSegs[leaf]; seg < firstSegs[leaf + 1]; seg++) {
    const start = pointOf(segStarts[seg]);
    const end = pointOf(segEnds[seg]);
    low = f64x2.pmin(low, f64x2.pmin(start, end));
    high = f64x2.pmax(high, f64x2.pmax(start, end));
  }
  low = i32x4.trunc_sat_f64x2_s_zero(f64x2.floor(low));
  high = i32x4.trunc_sat_f64x2_s_zero(f64x2.ceil(high));
  return v128.shuffle<i32>(low, high, 5, 1, 0, 4);
}

function boxOfNode(node: i32): v128 {
  const right = v128.load(boxes.addressOf(node * 8));
  const left = v128.load(boxes.addressOf(node * 8 + 4));
  return v128.shuffle<i32>(i32x4.min_s(right, left), i32x4.max_s(right, left), 4, 1, 2, 7);
}

function addChild(child: i32): void {
  children.push(child);
  boxes.resize(children.length * 4);
  v128.store(boxes.addressOf(boxes.length - 4), child < 0 ? boxOfLeaf(~child) : boxOfNode(child));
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
    if (piece.node === NONE) continue;
    if (isTwoSided(piece.linedef)) {
      votesToReverse[piece.node] = VETO;
    } else {
      const runsWith = lines[piece.linedef].runsWith(lines[nodeLines[piece.node]]);
      votesToReverse[piece.node] += runsWith === (piece.side === 0) ? 1 : -1;
    }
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
