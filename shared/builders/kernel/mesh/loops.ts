/**
 * Closes each leaf into a clockwise loop of edges. The loop follows the leaf's polygon, so it is
 * closed and convex whether or not the sector is.
 */

import { List, NONE, Ranking, Records } from '../lists';
import { FIXED_ONE, isTwoSided, lines } from '../map';
import { onLine } from '../tolerance';
import {
  leafCount,
  leafPieces,
  leafStarts,
  nodeChildren,
  nodeLines,
  rootOfTree,
} from '../tree/grow';
import { Piece, pieces } from '../tree/pieces';
import { corners, dropCorners, measureFrom, pushClipped, startCells } from './cells';
import { pointX, pointY, startPoints, vertexAt, vertexOfEnd, welded } from './points';

/** More than any distance in a map, so that one key can sort by border and then along it. */
const BORDER_SPACING: f64 = 262144;

@unmanaged
export class Edge {
  start: i32;
  end: i32;
  /** NONE where no linedef runs. */
  linedef: i32;
  side: i32;
  /** The node whose partition it lies along, if something may lie beyond it; otherwise NONE. */
  node: i32;
}

/** One side of the polygon being closed. */
@unmanaged
class Border {
  x: f64;
  y: f64;
  /** A unit vector along it. */
  alongX: f64;
  alongY: f64;

  @inline gapTo(x: f64, y: f64): f64 {
    return abs((x - this.x) * this.alongY - (y - this.y) * this.alongX);
  }
}

export const edges = new Records<Edge>();
/** For each leaf: its first edge, one past its last, and the edge that must be its first seg. */
export const loops = new List<i32>();
export const LOOP_FIELDS = 3;

const borders = new Records<Border>();
const order = new Ranking();
/** Child and first corner of each polygon that waits. */
const waiting = new List<i32>();
/** The polygon being closed, and its loop so far. */
let firstCorner = 0;
let firstVertex = NONE;
let lastVertex = NONE;

function measureBorders(): void {
  borders.length = 0;
  for (let i = firstCorner; i < corners.length; i++) {
    const next = corners[i + 1 < corners.length ? i + 1 : firstCorner];
    const dx = next.x - corners[i].x;
    const dy = next.y - corners[i].y;
    const length = max(sqrt(dx * dx + dy * dy), f64.EPSILON);
    const border = borders.add();
    border.x = corners[i].x;
    border.y = corners[i].y;
    border.alongX = dx / length;
    border.alongY = dy / length;
  }
}

/** The border that a stretch from one point to another fits best and runs with, or NONE. */
function borderUnder(x1: f64, y1: f64, x2: f64, y2: f64, widestGap: f64): i32 {
  let best = NONE;
  for (let i = 0; i < borders.length; i++) {
    const border = borders[i];
    const gap = border.gapTo(x1, y1) + border.gapTo(x2, y2);
    if (gap < widestGap && (x2 - x1) * border.alongX + (y2 - y1) * border.alongY > 0) {
      best = i;
      widestGap = gap;
    }
  }
  return best;
}

function clockwiseKey(piece: Piece): f64 {
  const index =
    piece.side === 0
      ? borderUnder(piece.x1, piece.y1, piece.x2, piece.y2, Infinity)
      : borderUnder(piece.x2, piece.y2, piece.x1, piece.y1, Infinity);
  if (index === NONE) return 0;
  const border = borders[index];
  const x = (piece.x1 + piece.x2) / 2 - border.x;
  const y = (piece.y1 + piece.y2) / 2 - border.y;
  return (f64(index) + 0.5) * BORDER_SPACING + x * border.alongX + y * border.alongY;
}

function addEdge(end: i32, linedef: i32, side: i32, node: i32): void {
  const edge = edges.add();
  edge.start = lastVertex;
  edge.end = lastVertex = end;
  edge.linedef = linedef;
  edge.side = side;
  edge.node = node;
}

/** Continues the loop to `vertex` where no linedef runs. */
function bridgeTo(vertex: i32): void {
  if (lastVertex === NONE) firstVertex = lastVertex = vertex;
  if (lastVertex === vertex) return;
  const x = pointX(lastVertex);
  const y = pointY(lastVertex);
  const border = borderUnder(x, y, pointX(vertex), pointY(vertex), onLine * 16);
  addEdge(vertex, NONE, 0, border === NONE ? NONE : corners[firstCorner + border].node);
}

function followPiece(piece: Piece, mustStay: bool): void {
  const first = welded(vertexOfEnd(piece.linedef, 0, piece.x1, piece.y1));
  const last = welded(vertexOfEnd(piece.linedef, 1, piece.x2, piece.y2));
  bridgeTo(piece.side === 0 ? first : last);
  if (first === last && !mustStay) return;
  const isOpen = isTwoSided(piece.linedef);
  addEdge(piece.side === 0 ? last : first, piece.linedef, piece.side, isOpen ? piece.node : NONE);
}

function touches(piece: Piece, border: Border): bool {
  return min(border.gapTo(piece.x1, piece.y1), border.gapTo(piece.x2, piece.y2)) <= onLine * 2;
}

function borderOfRank(rank: i32): i32 {
  return i32(order.keys[rank] / BORDER_SPACING);
}

/** Whether the pieces on either side of a corner reach it. `rank` is the first piece after it. */
function isCornerTaken(corner: i32, rank: i32): bool {
  const count = order.values.length;
  if (count === 0) return false;
  const before = (corner === 0 ? borders.length : corner) - 1;
  const earlier = (rank === 0 ? count : rank) - 1;
  if (
    borderOfRank(earlier) === before &&
    touches(leafPieces[order.values[earlier]], borders[corner])
  ) {
    return true;
  }
  return (
    rank < count &&
    borderOfRank(rank) === corner &&
    touches(leafPieces[order.values[rank]], borders[before])
  );
}

/** Trims the polygon to the front of the leaf's walls, unless next to nothing would be left. */
function clipToWalls(leaf: i32): void {
  for (let i = leafStarts[leaf]; i < leafStarts[leaf + 1]; i++) {
    const piece = leafPieces[i];
    if (piece.node !== NONE) continue;
    const end = corners.length;
    measureFrom(firstCorner, lines[piece.linedef]);
    pushClipped(firstCorner, end, piece.side === 0 ? 1 : -1, NONE);
    if (corners.length - end >= 3) dropCorners(firstCorner, end);
    else corners.length = end;
  }
}

function closeLeaf(leaf: i32): void {
  clipToWalls(leaf);
  measureBorders();
  order.clear();
  for (let i = leafStarts[leaf]; i < leafStarts[leaf + 1]; i++) {
    order.add(clockwiseKey(leafPieces[i]), i);
  }
  order.sort();

  loops[leaf * LOOP_FIELDS] = loops[leaf * LOOP_FIELDS + 2] = edges.length;
  firstVertex = lastVertex = NONE;
  let rank = 0;
  for (let corner = 0; corner < max(borders.length, 1); corner++) {
    if (corner < borders.length && !isCornerTaken(corner, rank)) {
      bridgeTo(vertexAt(borders[corner].x, borders[corner].y));
    }
    for (; rank < order.values.length && borderOfRank(rank) === corner; rank++) {
      const isLeader = order.values[rank] === leafStarts[leaf];
      followPiece(leafPieces[order.values[rank]], isLeader);
      if (isLeader) loops[leaf * LOOP_FIELDS + 2] = edges.length - 1;
    }
  }
  bridgeTo(firstVertex);
  loops[leaf * LOOP_FIELDS + 1] = edges.length;
}

function divideCell(node: i32): void {
  const end = corners.length;
  measureFrom(firstCorner, lines[nodeLines[node]]);
  for (let side = 0; side < 2; side++) {
    waiting.push(nodeChildren[node * 2 + side]);
    waiting.push(firstCorner + corners.length - end);
    pushClipped(firstCorner, end, side === 0 ? 1 : -1, node);
  }
  dropCorners(firstCorner, end);
}

export function makeLoops(): void {
  startPoints(FIXED_ONE, leafCount());
  startCells();
  // The tree is grown, so its stack is free.
  edges.swapRoomWith(pieces);
  waiting.length = 0;
  edges.reserve(leafPieces.length + leafCount() * 2);
  loops.resize(leafCount() * LOOP_FIELDS);
  waiting.push(rootOfTree());
  waiting.push(0);
  while (waiting.length > 0) {
    waiting.length -= 2;
    const child = waiting[waiting.length];
    firstCorner = waiting[waiting.length + 1];
    if (child >= 0) {
      divideCell(child);
    } else {
      closeLeaf(~child);
      corners.length = firstCorner;
    }
  }
}
