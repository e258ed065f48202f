/** What is left to settle about a set that no linedef can divide. */

import { NONE } from '../lists';
import { addLine, Box, sectorOf } from '../map';
import { Piece, pieces } from './pieces';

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
  if (box.maxX - box.minX >= 2) return addLine(x, y, x, y + 1);
  return box.maxY - box.minY >= 2 ? addLine(x, y, x + 1, y) : NONE;
}

export function separatingLine(start: i32): i32 {
  return start < 0 ? start : NONE;
}
