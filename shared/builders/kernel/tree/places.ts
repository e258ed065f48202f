/** The places where polyobjects move. A plane can part one without cutting a line, at its corners. */

import { List } from '../lists';
import { Line, lineGuards } from '../map';
import { onLine } from '../tolerance';
import { BACK_SIDE, BOTH_SIDES, FRONT_SIDE, GUARDED_CUT, pieces } from './pieces';

/** The pieces of the top set that lie round a place. */
const guarded = new List<i32>();
/** For each place, the sides of a line that its pieces reach. */
const sidesOfPlace = new List<u8>();

export function findGuarded(start: i32): void {
  guarded.length = 0;
  for (let i = start; i < pieces.length; i++) {
    if (pieces[i].cutPrice !== GUARDED_CUT) continue;
    guarded.push(i);
    sidesOfPlace.resize(max(sidesOfPlace.length, lineGuards[pieces[i].linedef] + 1));
  }
}

export function placesPartedBy(line: Line): i32 {
  for (let i = 0; i < guarded.length; i++) sidesOfPlace[lineGuards[pieces[guarded[i]].linedef]] = 0;
  let parted = 0;
  for (let i = 0; i < guarded.length; i++) {
    const piece = pieces[guarded[i]];
    const place = lineGuards[piece.linedef];
    if (sidesOfPlace[place] === BOTH_SIDES) continue;
    const from = line.distanceTo(piece.x1, piece.y1);
    const to = line.distanceTo(piece.x2, piece.y2);
    if (max(from, to) > onLine) sidesOfPlace[place] |= FRONT_SIDE;
    if (min(from, to) < -onLine) sidesOfPlace[place] |= BACK_SIDE;
    parted += i32(sidesOfPlace[place] === BOTH_SIDES);
  }
  return parted;
}
