/**
 * The thresholds that the present source has yet to see. Many beams reach each room, so its list is
 * made by the first of them, in short runs with a box each, and shrinks as they find things.
 */

import { List, NONE, Records } from '../lists';
import { Box } from '../map';
import { Span, strikes } from './beams';
import { firstThresholds, Threshold, thresholds } from './rooms';
import { isKnown, reveal } from './table';

const RUN_LENGTH = 12;

/** A line that enters a box crosses one of its diagonals. */
const diagonals = new Records<Span>();
/** Each run is a stretch of `thresholds`; of those, a bit for each that is still wanted. */
const wanted = new List<i32>();
/** For each room: its first run, and the source for which its runs' bits were last set. */
const firstRuns = new List<i32>();
const listedFor = new List<i32>();
const box = new Box();

function addDiagonal(y1: f64, y2: f64): void {
  const diagonal = diagonals.add();
  diagonal.x1 = box.minX;
  diagonal.y1 = y1;
  diagonal.x2 = box.maxX;
  diagonal.y2 = y2;
}

function runEnd(room: i32, first: i32): i32 {
  return min(first + RUN_LENGTH, firstThresholds[room + 1]);
}

export function startTargets(roomCount: i32): void {
  diagonals.length = 0;
  firstRuns.length = 0;
  listedFor.reset(roomCount, NONE);
  for (let room = 0; room < roomCount; room++) {
    firstRuns.push(diagonals.length / 2);
    for (
      let first = firstThresholds[room];
      first < firstThresholds[room + 1];
      first += RUN_LENGTH
    ) {
      box.clear();
      for (let i = first; i < runEnd(room, first); i++) {
        box.include(thresholds[i].x1, thresholds[i].y1);
        box.include(thresholds[i].x2, thresholds[i].y2);
      }
      addDiagonal(box.minY, box.maxY);
      addDiagonal(box.maxY, box.minY);
    }
  }
  wanted.resize(diagonals.length / 2);
}

function unknownAmong(first: i32, end: i32): i32 {
  let bits = 0;
  for (let i = first; i < end; i++) bits |= (isKnown(thresholds[i]) ^ 1) << (i - first);
  return bits;
}

/** Reveals what a beam strikes among a run's wanted thresholds, and returns those still wanted. */
function lookAtRun(source: Threshold, first: i32, bits: i32, start: i32, end: i32): i32 {
  for (let left = bits; left !== 0; left &= left - 1) {
    const target = thresholds[first + ctz(left)];
    if (!strikes(start, end, target)) continue;
    reveal(source, target.frontGroup);
    reveal(source, target.backGroup);
    bits ^= left & -left;
  }
  return bits;
}

/** Reveals whatever a beam from threshold `source` strikes in a room. */
export function lookAround(source: i32, room: i32, start: i32, end: i32): void {
  const isFirstVisit = listedFor[room] !== source;
  listedFor[room] = source;
  let run = firstRuns[room];
  for (
    let first = firstThresholds[room];
    first < firstThresholds[room + 1];
    first += RUN_LENGTH, run++
  ) {
    if (isFirstVisit) wanted[run] = unknownAmong(first, runEnd(room, first));
    const bits = wanted[run];
    if (bits === 0) continue;
    const isWorthABox = popcnt(bits) > 2;
    if (
      isWorthABox &&
      !strikes(start, end, diagonals[run * 2]) &&
      !strikes(start, end, diagonals[run * 2 + 1])
    )
      continue;
    wanted[run] = lookAtRun(thresholds[source], first, bits, start, end);
  }
}
