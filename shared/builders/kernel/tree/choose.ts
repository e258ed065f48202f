/** Ranks the planes that could divide a set, by the segs that they cut and by their balance. */

import { List } from '../lists';
import { lines } from '../map';
import { BACK_SIDE, BOTH_SIDES, FRONT_SIDE, pieces, PLAIN_CUT } from './pieces';
import { findGuarded, placesPartedBy } from './places';
import { planes } from './planes';
import { loadSet, RETIRED_WEIGHT, tally, tallyLine } from './tally';
import { tuning } from './tuning';

/** Cuts by a diagonal rarely land on whole units, and rounding them is what leaves slime trails. */
const DIAGONAL_FACTOR: f32 = 1.25;

/** For a wall that its partition cannot be turned to suit; see `voteOnDirections`. */
const EXPOSED_WALL_PRICE: f32 = 0.4;

/** For a plane through the place of a polyobject, which the engine would then draw clipped. */
const PARTED_PLACE_PRICE: f32 = 64;

/** The best planes of the last ranking, best first, and their prices in segs. */
export const shortlist = new List<i32>();
const prices = new List<f32>();
const candidates = new List<i32>();
/** Counts rankings, so that marks on planes never need clearing. */
let visit = 0;

/** Good to about 0.005, and the same on every machine. */
function roughLog2(value: f32): f32 {
  const bits = reinterpret<i32>(value);
  const fraction = reinterpret<f32>((bits & 0x7fffff) | 0x3f800000) - 1;
  return f32((bits >> 23) - 127) + fraction * (1.3466 - 0.3466 * fraction);
}

/** A balanced tree over `weight` has about this much depth in all. */
function treeDepth(weight: f32): f32 {
  return weight * roughLog2(weight);
}

function listCandidates(start: i32): void {
  visit++;
  candidates.length = 0;
  for (let i = start; i < pieces.length; i++) {
    const piece = pieces[i];
    if (piece.isRetired) continue;
    const plane = planes[piece.plane];
    if (plane.listedAt !== visit) {
      plane.listedAt = visit;
      plane.rightWeight = plane.leftWeight = plane.rightWalls = plane.openings = 0;
      candidates.push(piece.plane);
    }
    const facingRight = piece.opposesPlane ? BACK_SIDE : FRONT_SIDE;
    plane.rightWalls += u16(piece.sides === facingRight);
    plane.openings += u16(piece.sides === BOTH_SIDES);
    plane.rightWeight += piece.sides & facingRight ? RETIRED_WEIGHT : 0;
    plane.leftWeight += piece.sides & ~facingRight ? RETIRED_WEIGHT : 0;
  }
}

function enlist(plane: i32, price: f32, room: i32): void {
  let at = min(shortlist.length, room - 1);
  shortlist.resize(at + 1);
  prices.resize(at + 1);
  for (; at > 0 && prices[at - 1] > price; at--) {
    shortlist[at] = shortlist[at - 1];
    prices[at] = prices[at - 1];
  }
  shortlist[at] = plane;
  prices[at] = price;
}

/**
 * Scores every `stride`th candidate from `first`. Returns whether any turned out to bound the set.
 */
function scoreCandidates(first: i32, stride: i32, room: i32): bool {
  const total = f32(tally.totalWeight);
  const balancePrice = f32(tuning.balancePrice);
  const evenDepth = treeDepth(total) - total;
  const slackPerWeight = (balancePrice * roughLog2(total)) / 2;
  let toBeat: f32 = Infinity;
  let foundBound = false;
  for (let i = first; i < candidates.length; i += stride) {
    const plane = planes[candidates[i]];
    const line = lines[plane.line];
    // Pieces along the plane lose weight, so a partition can do a little better than even.
    const slack = slackPerWeight * f32(plane.rightWeight + plane.leftWeight);
    const mostCutPrice =
      toBeat === Infinity ? i32.MAX_VALUE : i32((toBeat + slack) * f32(PLAIN_CUT));
    if (!tallyLine(line, max(mostCutPrice, 0))) continue;
    const right = tally.rightWeight + plane.rightWeight;
    const left = tally.leftWeight + plane.leftWeight;
    if (right === 0 || left === 0) {
      plane.boundsAt = visit;
      foundBound = true;
      continue;
    }
    const cuts = (f32(tally.cutPrice) / f32(PLAIN_CUT)) * (line.isDiagonal ? DIAGONAL_FACTOR : 1);
    const exposure = plane.openings > 0 ? EXPOSED_WALL_PRICE * f32(plane.rightWalls) : 0;
    let price =
      cuts + exposure + balancePrice * (treeDepth(f32(right)) + treeDepth(f32(left)) - evenDepth);
    if (tuning.hasPlaces && price < toBeat) price += PARTED_PLACE_PRICE * f32(placesPartedBy(line));
    if (price >= toBeat) continue;
    enlist(candidates[i], price, room);
    if (shortlist.length === room) toBeat = prices[room - 1];
  }
  return foundBound;
}

function retireBounds(start: i32): void {
  for (let i = start; i < pieces.length; i++) {
    const piece = pieces[i];
    if (planes[piece.plane].boundsAt === visit) piece.isRetired = true;
  }
}

/**
 * Most sets are tiny, and many leave no choice: one two-sided line among the rest, or one wall
 * alone.
 */
function settlesAtOnce(start: i32): bool {
  if (candidates.length > 1) return false;
  const plane = planes[candidates[0]];
  if (plane.rightWeight > 0 && plane.leftWeight > 0) shortlist.push(candidates[0]);
  return shortlist.length > 0 || pieces.length - start === 1;
}

/** Puts up to `room` planes on the shortlist. It is left empty only if the top set is convex. */
export function rankPlanes(start: i32, room: i32): void {
  shortlist.length = 0;
  listCandidates(start);
  if (candidates.length === 0 || settlesAtOnce(start)) return;
  loadSet(start);
  if (tuning.hasPlaces) findGuarded(start);
  const stride = 1 + (candidates.length - 1) / i32(tuning.candidates);
  let foundBound = false;
  for (let first = 0; first < stride && shortlist.length === 0; first++) {
    if (scoreCandidates(first, stride, room)) foundBound = true;
  }
  if (foundBound && shortlist.length > 0) retireBounds(start);
}
