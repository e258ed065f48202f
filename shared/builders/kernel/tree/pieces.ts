/**
 * Pieces of linedefs, on one stack. The set being worked on is always its top, so a set is named
 * by where it starts. A two-sided line stays one piece until a partition runs along it.
 */

import { NONE, Records } from '../lists';
import { blocksSight, isTwoSided, Line, lineGuards, lines, sectorOf } from '../map';
import { onLine } from '../tolerance';
import { linesByPlace } from './order';
import { planeOfLine, planes } from './planes';
import { tuning } from './tuning';

export const FRONT_SIDE: u8 = 1;
export const BACK_SIDE: u8 = 2;
export const BOTH_SIDES: u8 = FRONT_SIDE | BACK_SIDE;

/** The price of cutting one side of a piece. */
export const PLAIN_CUT: u8 = 8;
const DIAGONAL_CUT: u8 = 9;
export const GUARDED_CUT: u8 = 255;

/** Always runs the way that its linedef does. Each x is loaded together with the y after it. */
@unmanaged
export class Piece {
  x1: f64;
  y1: f64;
  x2: f64;
  y2: f64;
  linedef: i32;
  plane: i32;
  /** The node whose partition it lies along, or NONE. */
  node: i32;
  sides: u8;
  /** Its plane cannot divide this set, nor any part of it. */
  isRetired: bool;
  opposesPlane: bool;
  cutPrice: u8;

  @inline copyFrom(other: Piece): void {
    const to = changetype<usize>(this);
    const from = changetype<usize>(other);
    v128.store(to, v128.load(from));
    v128.store(to, v128.load(from, 16), 16);
    v128.store(to, v128.load(from, 32), 32);
  }

  /** Of a piece that has only one. */
  @inline get side(): i32 {
    return this.sides === BACK_SIDE ? 1 : 0;
  }

  @inline get sector(): i32 {
    return sectorOf(this.linedef, this.side);
  }

  @inline get length(): f64 {
    const dx = this.x2 - this.x1;
    const dy = this.y2 - this.y1;
    return sqrt(dx * dx + dy * dy);
  }
}

export const pieces = new Records<Piece>();

function addWholeLine(linedef: i32, sides: u8): void {
  const line = lines[linedef];
  const piece = pieces.add();
  piece.x1 = line.x1;
  piece.y1 = line.y1;
  piece.x2 = line.x2;
  piece.y2 = line.y2;
  piece.linedef = linedef;
  piece.plane = planeOfLine[linedef];
  piece.node = NONE;
  piece.sides = sides;
  piece.isRetired = false;
  piece.opposesPlane = !line.runsWith(lines[planes[piece.plane].line]);
  piece.cutPrice = lineGuards[linedef] ? GUARDED_CUT : line.isDiagonal ? DIAGONAL_CUT : PLAIN_CUT;
}

/** Fills the stack with every side of the map, or with both faces of each one-sided wall. */
export function startPieces(wallsOnly: bool): void {
  pieces.length = 0;
  pieces.reserve(linesByPlace.length * 3);
  for (let i = 0; i < linesByPlace.length; i++) {
    const linedef = linesByPlace[i];
    const front = sectorOf(linedef, 0) === NONE ? u8(0) : FRONT_SIDE;
    const back = sectorOf(linedef, 1) === NONE ? u8(0) : BACK_SIDE;
    if ((front | back) === 0 || (wallsOnly && !blocksSight(linedef))) continue;
    addWholeLine(linedef, wallsOnly ? BOTH_SIDES : front | back);
  }
}

/** What the cuts since it was last cleared have added, counted as segs. */
class CutCount {
  segs: f64 = 0;
}
export const cutCount = new CutCount();

export function cutPriceOf(piece: Piece): i32 {
  const isDouble =
    piece.sides === BOTH_SIDES || (tuning.cutsBothSides !== 0 && isTwoSided(piece.linedef));
  return i32(piece.cutPrice) << i32(isDouble);
}

/** Moves the end of `head` and the start of `tail`, two copies of a piece, to a point on it. */
function sever(head: Piece, tail: Piece, fraction: f64): void {
  head.x2 = tail.x1 = head.x1 + (head.x2 - head.x1) * fraction;
  head.y2 = tail.y1 = head.y1 + (head.y2 - head.y1) * fraction;
}

/**
 * Divides the top set in two, keeping the order: the right half where the set was, and the left
 * half above it. Returns where the left half starts.
 */
export function cut(start: i32, partition: Line, plane: i32, node: i32): i32 {
  const end = pieces.length;
  pieces.resize(end + (end - start));
  let rightEnd = start;
  let leftEnd = end;
  let price = 0;
  for (let i = start; i < end; i++) {
    const piece = pieces[i];
    const from = partition.distanceTo(piece.x1, piece.y1);
    const to = partition.distanceTo(piece.x2, piece.y2);
    const reachesRight = i32(from > onLine) | i32(to > onLine);
    const reachesLeft = i32(from < -onLine) | i32(to < -onLine);
    // Both copies are always made and then kept or not, which costs less than a missed branch.
    const right = pieces[rightEnd];
    const left = pieces[leftEnd];
    left.copyFrom(piece);
    right.copyFrom(piece);
    if (reachesRight !== reachesLeft) {
      rightEnd += reachesRight;
      leftEnd += reachesLeft;
    } else if (reachesRight) {
      price += cutPriceOf(left);
      if (from > 0) sever(right, left, from / (from - to));
      else sever(left, right, from / (from - to));
      rightEnd++;
      leftEnd++;
    } else {
      const facingRight = lines[left.linedef].runsWith(partition) ? FRONT_SIDE : BACK_SIDE;
      right.sides &= facingRight;
      left.sides &= ~facingRight;
      if (left.plane === plane) right.isRetired = left.isRetired = true;
      if (left.node === NONE) right.node = left.node = node;
      rightEnd += i32(right.sides !== 0);
      leftEnd += i32(left.sides !== 0);
    }
  }
  pieces.move(rightEnd, end, leftEnd - end);
  pieces.length = rightEnd + (leftEnd - end);
  cutCount.segs += f64(price) / f64(PLAIN_CUT);
  return rightEnd;
}
