/**
 * Works out which sectors can see each other. A sight line between two sectors crosses a threshold
 * of each, so a beam is sent out from every threshold, and narrowed at each portal that it passes.
 * The cost follows what can be seen, not the number of pairs.
 */

import { progress } from '../host';
import { List, Records } from '../lists';
import { leafCount } from '../tree/grow';
import {
  dropRays,
  FIRST_LEFT,
  pushBeamBetween,
  pushThrough,
  rays,
  SECOND_RIGHT,
  sidesOf,
} from './beams';
import { groupOfSector } from './groups';
import { firstPortals, portals } from './portals';
import { firstThresholds, thresholds } from './rooms';
import { reveal, revealRoom, startSource, startTable, writeTable } from './table';
import { lookAround, startTargets } from './targets';

/**
 * A hall of pillars splits beams almost without end, so a map may follow only this many. Each
 * threshold gets its share and what others left; one that runs out is taken to see everything.
 */
const MOST_BEAMS = 60_000_000;
const MOST_BEAMS_PER_THRESHOLD = 200_000;
const THRESHOLDS_PER_REPORT = 256;
const PASSES = FIRST_LEFT | SECOND_RIGHT;

/** A beam that has just come into a room. The last one's rays are the top of their stack. */
@unmanaged
class Arrival {
  room: i32;
  /** How many rooms it has left behind. */
  depth: i32;
  firstRay: i32;
}

const arrivals = new Records<Arrival>();
/** The rooms that the present beam has crossed, and where each room last stood among them. */
const trail = new List<i32>();
const placeInTrail = new List<i32>();

function arrive(room: i32, depth: i32, firstRay: i32): void {
  const arrival = arrivals.add();
  arrival.room = room;
  arrival.depth = depth;
  arrival.firstRay = firstRay;
}

/** No line enters a convex room twice, though it can seem to where it grazes a corner. */
function isOnTrail(room: i32): bool {
  return placeInTrail[room] < trail.length && trail[placeInTrail[room]] === room;
}

function followLastArrival(source: i32): void {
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
    const sides = sidesOf(start, end, portal);
    if ((sides & PASSES) !== PASSES || isOnTrail(portal.room)) continue;
    const firstRay = start + rays.length - end;
    if (pushThrough(start, end, portal, sides)) arrive(portal.room, depth + 1, firstRay);
  }
  dropRays(start, end);
}

/** Returns how many beams it followed. */
function lookFrom(index: i32, room: i32, mostBeams: i32): i32 {
  const source = thresholds[index];
  startSource(source);
  rays.length = arrivals.length = 0;
  arrive(room, 0, rays.length);
  pushBeamBetween(source.x1, source.y1, source.x2, source.y2);
  arrive(room, 0, rays.length);
  pushBeamBetween(source.x2, source.y2, source.x1, source.y1);
  let count = 0;
  for (; arrivals.length > 0 && count < mostBeams; count++) followLastArrival(index);
  if (arrivals.length > 0) {
    for (let group = 0; group < groupOfSector.length; group++) reveal(source, group);
  }
  return count;
}

/** Needs the groups and the rooms. Gives up, returning false, after `patience` beams. */
export function makeReject(patience: i32): bool {
  startTable();
  startTargets(leafCount());
  placeInTrail.reset(leafCount(), 0);
  for (let room = 0; room < leafCount(); room++) revealRoom(room);
  const share = MOST_BEAMS / 2 / (thresholds.length + 1);
  let followed = 0;
  for (let room = 0; room < leafCount(); room++) {
    for (let i = firstThresholds[room]; i < firstThresholds[room + 1]; i++) {
      const allowance = MOST_BEAMS / 2 + share * (i + 1) - followed;
      followed += lookFrom(i, room, min(allowance, MOST_BEAMS_PER_THRESHOLD));
      if (followed > patience) return false;
      if (i % THRESHOLDS_PER_REPORT === 0) progress(f64(i) / f64(thresholds.length));
    }
  }
  writeTable();
  return true;
}
