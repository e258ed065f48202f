/**
 * Works out which sectors can see each other. A sight line between two sectors crosses a threshold
 * of each, so a beam is sent out from every threshold, and narrowed at each portal that it passes.
 * The cost follows what can be seen, not the number of pairs.
 */

import { progress } from '../host';
import { List, Records } from '../lists';
import { leafCount } from '../tree/grow';
import {
  EITHER_SIDE,
  pushBeamBetween,
  pushPassing,
  rays,
  sidesOf,
  SOME_LEFT,
  SOME_RIGHT,
} from './beams';
import { groupOfSector } from './groups';
import { firstPortals, firstThresholds, Portal, portals, Threshold, thresholds } from './rooms';

/** A hall of pillars splits beams without end. Past this, a threshold is taken to see everything. */
const MOST_BEAMS_PER_THRESHOLD = 20000;
const ROOMS_PER_REPORT = 64;

/** A beam that has just come into a room. Its rays are the top of their stack. */
@unmanaged
class Arrival {
  room: i32;
  /** How many rooms it has left behind. */
  depth: i32;
  firstRay: i32;
}

/** The lump. */
export const rejectBytes = new List<u8>();
/** A row of bits for each group: the groups that it sees. */
const seen = new List<u32>();
/** What both sides of the present source are known to see. */
const known = new List<u32>();
const arrivals = new Records<Arrival>();
/** The rooms that the present beam has crossed, and where each room last stood among them. */
const trail = new List<i32>();
const placeInTrail = new List<i32>();
let wordsPerRow = 0;

function hasBit(bits: List<u32>, row: i32, column: i32): u32 {
  return (bits[row * wordsPerRow + (column >> 5)] >> column) & 1;
}

function setBit(bits: List<u32>, row: i32, column: i32): void {
  bits[row * wordsPerRow + (column >> 5)] |= 1 << column;
}

function reveal(source: Threshold, group: i32): void {
  if (hasBit(known, 0, group)) return;
  setBit(known, 0, group);
  setBit(seen, source.frontGroup, group);
  setBit(seen, source.backGroup, group);
  setBit(seen, group, source.frontGroup);
  setBit(seen, group, source.backGroup);
}

function lookAround(source: Threshold, room: i32, start: i32, end: i32): void {
  for (let i = firstThresholds[room]; i < firstThresholds[room + 1]; i++) {
    const target = thresholds[i];
    if (hasBit(known, 0, target.frontGroup) & hasBit(known, 0, target.backGroup)) continue;
    const sides =
      sidesOf(start, end, target.x1, target.y1) | sidesOf(start, end, target.x2, target.y2);
    if (sides !== EITHER_SIDE) continue;
    reveal(source, target.frontGroup);
    reveal(source, target.backGroup);
  }
}

/** Keeps the part of the top beam that has a point on its right. */
function narrowTopBeam(start: i32, x: f64, y: f64): void {
  const end = rays.length;
  if (sidesOf(start, end, x, y) & SOME_RIGHT) pushPassing(start, end, x, y, -1);
  rays.move(start, end, rays.length - end);
  rays.length -= end - start;
}

/** Pushes the part of a beam that leaves by `portal`. Returns whether there is any. */
function pushThrough(start: i32, end: i32, portal: Portal): bool {
  const leftSides = sidesOf(start, end, portal.leftX, portal.leftY);
  if (!(leftSides & SOME_LEFT)) return false;
  const rightSides = sidesOf(start, end, portal.rightX, portal.rightY);
  if (!(rightSides & SOME_RIGHT)) return false;
  const top = rays.length;
  if (leftSides === SOME_LEFT) {
    pushPassing(start, end, portal.rightX, portal.rightY, -1);
  } else {
    pushPassing(start, end, portal.leftX, portal.leftY, 1);
    if (rightSides === EITHER_SIDE) narrowTopBeam(top, portal.rightX, portal.rightY);
  }
  if (rays.length - top < 3) rays.length = top;
  return rays.length > top;
}

function arrive(room: i32, depth: i32, firstRay: i32): void {
  const arrival = arrivals.add();
  arrival.room = room;
  arrival.depth = depth;
  arrival.firstRay = firstRay;
}

/** No line enters a convex room twice, though rounded portals can make it seem to. */
function isOnTrail(room: i32): bool {
  return placeInTrail[room] < trail.length && trail[placeInTrail[room]] === room;
}

function followLastArrival(source: Threshold): void {
  const arrival = arrivals[--arrivals.length];
  const room = arrival.room;
  const depth = arrival.depth;
  const start = arrival.firstRay;
  const end = rays.length;
  trail.length = placeInTrail[room] = depth;
  trail.push(room);
  if (depth > 0) lookAround(source, room, start, end);
  for (let i = firstPortals[room]; i < firstPortals[room + 1]; i++) {
    const portal = portals[i];
    const firstRay = start + rays.length - end;
    if (!isOnTrail(portal.room) && pushThrough(start, end, portal))
      arrive(portal.room, depth + 1, firstRay);
  }
  rays.move(start, end, rays.length - end);
  rays.length -= end - start;
}

function lookFrom(source: Threshold, room: i32): void {
  for (let word = 0; word < wordsPerRow; word++) {
    known[word] =
      seen[source.frontGroup * wordsPerRow + word] & seen[source.backGroup * wordsPerRow + word];
  }
  // A room is convex, so all that lies in it is in plain view.
  for (let i = firstThresholds[room]; i < firstThresholds[room + 1]; i++) {
    reveal(source, thresholds[i].frontGroup);
    reveal(source, thresholds[i].backGroup);
  }
  rays.length = arrivals.length = 0;
  arrive(room, 0, rays.length);
  pushBeamBetween(source.x1, source.y1, source.x2, source.y2);
  arrive(room, 0, rays.length);
  pushBeamBetween(source.x2, source.y2, source.x1, source.y1);
  for (let count = 0; arrivals.length > 0 && count < MOST_BEAMS_PER_THRESHOLD; count++) {
    followLastArrival(source);
  }
  if (arrivals.length === 0) return;
  for (let group = 0; group < groupOfSector.length; group++) reveal(source, group);
}

function writeTable(sectorCount: i32): void {
  rejectBytes.reset(i32((i64(sectorCount) * sectorCount + 7) >> 3), 0);
  let bit: u32 = 0;
  for (let from = 0; from < sectorCount; from++) {
    const row = groupOfSector[from];
    for (let to = 0; to < sectorCount; to++, bit++) {
      rejectBytes[bit >> 3] |= u8((hasBit(seen, row, groupOfSector[to]) ^ 1) << (bit & 7));
    }
  }
}

/** Needs the groups and the rooms. */
export function makeReject(): void {
  const sectorCount = groupOfSector.length;
  wordsPerRow = (sectorCount + 31) >> 5;
  seen.reset(sectorCount * wordsPerRow, 0);
  known.resize(wordsPerRow);
  placeInTrail.reset(leafCount(), 0);
  for (let group = 0; group < sectorCount; group++) setBit(seen, group, group);
  for (let room = 0; room < leafCount(); room++) {
    for (let i = firstThresholds[room]; i < firstThresholds[room + 1]; i++) {
      lookFrom(thresholds[i], room);
    }
    if (room % ROOMS_PER_REPORT === 0)
      progress(f64(firstThresholds[room]) / f64(thresholds.length + 1));
  }
  writeTable(sectorCount);
}
