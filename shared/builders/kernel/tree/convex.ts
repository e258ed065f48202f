/** What is left to settle about a set that no linedef can divide. */

import { NONE } from '../lists';
import { addLine, Box, Line, lines, sectorOf } from '../map';
import { onLine } from '../tolerance';
import { Piece, pieces } from './pieces';

/** The search for a run of walls is quadratic. */
const MOST_PIECES_SEPARATED = 256;

const box = new Box();

/** A line with one sector on both sides says little about where it stands, so it counts last. */
function saysWhereItIs(piece: Piece): bool {
  return sectorOf(piece.linedef, 0) !== sectorOf(piece.linedef, 1);
}

function supportFor(sector: i32, start: i32): f64 {
  let length: f64 = 0;
  for (let i = start; i < pieces.length; i++) {
    if (pieces[i].sector === sector && saysWhereItIs(pieces[i])) length += pieces[i].length;
  }
  return length;
}

/** The engine takes a subsector's sector from its first seg; this finds the piece to put there. */
export function leadingPiece(start: i32): i32 {
  let leader = start;
  let support: f64 = NONE;
  for (let i = start + 1; i < pieces.length; i++) {
    if (pieces[i].sector === pieces[leader].sector) continue;
    if (support === NONE) support = supportFor(pieces[leader].sector, start);
    const rival = supportFor(pieces[i].sector, start);
    if (rival > support) {
      leader = i;
      support = rival;
    }
  }
  return leader;
}

/** A new line across the middle of the set, or NONE if it is too small to have one. */
export function halvingLine(start: i32): i32 {
  box.clear();
  for (let i = start; i < pieces.length; i++) {
    box.include(pieces[i].x1, pieces[i].y1);
    box.include(pieces[i].x2, pieces[i].y2);
  }
  const x = nearest((box.minX + box.maxX) / 2);
  const y = nearest((box.minY + box.maxY) / 2);
  const width = box.maxX - box.minX;
  const height = box.maxY - box.minY;
  if (max(width, height) < 2) return NONE;
  return width >= height ? addLine(x, y, x, y + 1) : addLine(x, y, x + 1, y);
}

/** The point at which a piece's side starts (end 0) or stops (end 1). */
function endX(piece: Piece, end: i32): f64 {
  return piece.side === end ? piece.x1 : piece.x2;
}

function endY(piece: Piece, end: i32): f64 {
  return piece.side === end ? piece.y1 : piece.y2;
}

/**
 * The one piece of a sector at whose start (0) or stop (1) its run of walls breaks off, or NONE.
 */
function looseEnd(start: i32, sector: i32, end: i32): i32 {
  let loose = NONE;
  for (let i = start; i < pieces.length; i++) {
    let isJoined = pieces[i].sector !== sector;
    for (let j = start; j < pieces.length && !isJoined; j++) {
      isJoined =
        pieces[j].sector === sector &&
        endX(pieces[j], 1 - end) === endX(pieces[i], end) &&
        endY(pieces[j], 1 - end) === endY(pieces[i], end);
    }
    if (isJoined) continue;
    if (loose !== NONE) return NONE;
    loose = i;
  }
  return loose;
}

/** Whether a line has some piece well in front of it and another well behind. */
function divides(start: i32, line: Line): bool {
  let hasFront = false;
  let hasBack = false;
  for (let i = start; i < pieces.length; i++) {
    const from = line.distanceTo(pieces[i].x1, pieces[i].y1);
    const to = line.distanceTo(pieces[i].x2, pieces[i].y2);
    if (min(from, to) < -onLine && max(from, to) > onLine) return false;
    if (from + to > 1) hasFront = true;
    if (from + to < -1) hasBack = true;
  }
  return hasFront && hasBack;
}

/** The line that a run of one sector's walls lacks to be closed, or NONE. */
function chordAcross(start: i32, sector: i32): i32 {
  const first = looseEnd(start, sector, 0);
  const last = looseEnd(start, sector, 1);
  if (first === NONE || last === NONE) return NONE;
  // Whole units, so that every format holds it exactly.
  const line = addLine(
    nearest(endX(pieces[last], 1)),
    nearest(endY(pieces[last], 1)),
    nearest(endX(pieces[first], 0)),
    nearest(endY(pieces[first], 0)),
  );
  return divides(start, lines[line]) ? line : NONE;
}

/**
 * Where a convex set faces two sectors, as when the line between them is missing: a line to part
 * them.
 */
export function separatingLine(start: i32): i32 {
  if (pieces.length - start > MOST_PIECES_SEPARATED) return NONE;
  let first = NONE;
  for (let i = start; i < pieces.length; i++) {
    const sector = pieces[i].sector;
    if (sector === first || !saysWhereItIs(pieces[i])) continue;
    if (first === NONE) {
      first = sector;
      continue;
    }
    const line = chordAcross(start, sector);
    return line === NONE ? chordAcross(start, first) : line;
  }
  return NONE;
}
