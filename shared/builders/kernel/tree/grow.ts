/** Grows the BSP tree, with a stack of its own so that no depth can overflow the call stack. */

import { progress } from '../host';
import { List, NONE, Records } from '../lists';
import { linedefCount, lines } from '../map';
import { chooseTolerance } from '../tolerance';
import { halvingLine, leadingPiece, separatingLine } from './convex';
import { cut, Piece, pieces, startPieces } from './pieces';
import { planes } from './planes';
import { choosePlane } from './trial';
import { tuning } from './tuning';

const LEAVES_PER_REPORT = 256;

/** The line of each node. The root is first, and a node comes before its children. */
export const nodeLines = new List<i32>();
/** Right and left child of each node. A child below 0 is leaf ~child. */
export const nodeChildren = new List<i32>();
/** Each has one side. A leaf's pieces run from its start up to the next leaf's. */
export const leafPieces = new Records<Piece>();
export const leafStarts = new List<i32>();

/** Start of each set that waits, and the entry of `nodeChildren` that will name it. */
const waiting = new List<i32>();

export function leafCount(): i32 {
  return leafStarts.length - 1;
}

export function rootOfTree(): i32 {
  return nodeLines.length > 0 ? 0 : ~0;
}

function addLeaf(start: i32): i32 {
  const leader = leadingPiece(start);
  if (start < pieces.length) leafPieces.add().copyFrom(pieces[leader]);
  for (let i = start; i < pieces.length; i++) {
    if (i !== leader) leafPieces.add().copyFrom(pieces[i]);
  }
  pieces.length = start;
  leafStarts.push(leafPieces.length);
  return ~(leafCount() - 1);
}

function addNode(start: i32, line: i32, plane: i32): i32 {
  const node = nodeLines.length;
  const leftStart = cut(start, lines[line], plane, node);
  nodeLines.push(line);
  nodeChildren.resize(nodeChildren.length + 2);
  waiting.push(start);
  waiting.push(node * 2);
  waiting.push(leftStart);
  waiting.push(node * 2 + 1);
  return node;
}

function growSet(start: i32, wallsOnly: bool): i32 {
  const plane = choosePlane(start);
  if (plane !== NONE) return addNode(start, planes[plane].line, plane);
  if (wallsOnly) return addLeaf(start);
  const isCrowded = f64(pieces.length - start) > tuning.mostLeafPieces;
  const mustDivide = isCrowded || (tuning.needsNode !== 0 && nodeLines.length === 0);
  const line = mustDivide ? halvingLine(start) : separatingLine(start);
  return line === NONE ? addLeaf(start) : addNode(start, line, NONE);
}

export function growTree(wallsOnly: bool): void {
  chooseTolerance(wallsOnly);
  lines.length = linedefCount();
  nodeLines.length = nodeChildren.length = leafPieces.length = waiting.length = 0;
  leafStarts.reset(1, 0);
  leafPieces.reserve(linedefCount() * 4);
  leafStarts.reserve(linedefCount() * 2);
  nodeLines.reserve(linedefCount() * 2);
  nodeChildren.reserve(linedefCount() * 4);
  startPieces(wallsOnly);
  growSet(0, wallsOnly);
  while (waiting.length > 0) {
    waiting.length -= 2;
    const entry = waiting[waiting.length + 1];
    const child = growSet(waiting[waiting.length], wallsOnly);
    nodeChildren[entry] = child;
    if (child < 0 && leafCount() % LEAVES_PER_REPORT === 0) {
      progress(f64(leafPieces.length) / f64(leafPieces.length + pieces.length * 2));
    }
  }
}
