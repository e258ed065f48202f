/** Settles between the best few planes by growing a whole subtree from each and pricing it. */

import { List, NONE } from '../lists';
import { lines } from '../map';
import { rankPlanes, shortlist } from './choose';
import { cut, cutCount, pieces } from './pieces';
import { placesPartedBy } from './places';
import { planes } from './planes';
import { tuning } from './tuning';

/** A trial of a larger set takes long and gains next to nothing. */
const MOST_PIECES_TRIED = 4000;

const contenders = new List<i32>();
/** Start and depth of each set that waits. */
const waiting = new List<i32>();

function divide(start: i32, plane: i32, depth: i32): void {
  const leftStart = cut(start, lines[planes[plane].line], plane, NONE);
  waiting.push(start);
  waiting.push(depth + 1);
  waiting.push(leftStart);
  waiting.push(depth + 1);
}

/** The price of the subtree that starts with `plane`; it stops once that passes `toBeat`. */
function priceOfSubtree(start: i32, plane: i32, toBeat: f64): f64 {
  const end = pieces.length;
  pieces.resize(end + (end - start));
  pieces.move(end, start, end - start);
  cutCount.segs = 0;
  waiting.length = 0;
  let leavesPrice: f64 = 0;
  divide(end, plane, 0);
  while (waiting.length > 0 && cutCount.segs + leavesPrice < toBeat) {
    waiting.length -= 2;
    const setStart = waiting[waiting.length];
    const depth = waiting[waiting.length + 1];
    rankPlanes(setStart, 1);
    if (shortlist.length > 0) {
      divide(setStart, shortlist[0], depth);
    } else {
      leavesPrice += tuning.leafPrice + tuning.depthPrice * f64(depth);
      pieces.length = setStart;
    }
  }
  pieces.length = end;
  return cutCount.segs + leavesPrice;
}

/** The plane to divide the top set by, or NONE if it is convex. */
export function choosePlane(start: i32): i32 {
  const hasTrials = pieces.length - start <= MOST_PIECES_TRIED;
  rankPlanes(start, hasTrials ? i32(tuning.trials) : 1);
  if (shortlist.length <= 1) return shortlist.length === 0 ? NONE : shortlist[0];

  contenders.length = 0;
  // A trial counts only segs, so it must not be offered a plane that parts more polyobjects.
  const parted = tuning.hasPlaces ? placesPartedBy(lines[planes[shortlist[0]].line]) : 0;
  for (let i = 0; i < shortlist.length; i++) {
    const line = lines[planes[shortlist[i]].line];
    if (!tuning.hasPlaces || placesPartedBy(line) <= parted) contenders.push(shortlist[i]);
  }
  let best = NONE;
  let bestPrice: f64 = Infinity;
  for (let i = 0; i < contenders.length; i++) {
    const price = priceOfSubtree(start, contenders[i], bestPrice);
    if (price < bestPrice) {
      best = contenders[i];
      bestPrice = price;
    }
  }
  return best;
}
