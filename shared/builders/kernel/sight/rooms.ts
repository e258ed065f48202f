/**
 * The plane as convex rooms, cut only by one-sided walls and joined by portals. Two-sided lines
 * never block sight, as any door may open, so they are just thresholds that lie inside the rooms.
 */

import { Buckets, List, NONE, Records } from '../lists';
import { blocksSight, isTwoSided, linedefCount, lines, sectorOf } from '../map';
import { leafCount, nodeChildren, nodeLines, rootOfTree } from '../tree/grow';
import { linesByPlace } from '../tree/order';
import { Span } from './beams';
import { groupOfSector } from './groups';
import { findPortals } from './portals';

const ON_PARTITION: f64 = 1e-7;

/** The part of a line between two groups of sectors that lies in one room. */
@unmanaged
export class Threshold extends Span {
  frontGroup: i32;
  backGroup: i32;
}

export const thresholds = new Records<Threshold>();
/** Where each room's thresholds start, and last of all how many there are. */
export const firstThresholds = new List<i32>();

const unsorted = new Records<Threshold>();
const thresholdsByRoom = new Buckets();
/** Index in `unsorted` and child of each part that is still on its way down the tree. */
const waiting = new List<i32>();

function copyThreshold(to: Threshold, from: Threshold): void {
  memory.copy(changetype<usize>(to), changetype<usize>(from), offsetof<Threshold>());
}

/** Follows one part down to its room, leaving whatever is cut off it in `waiting`. */
function sink(index: i32, child: i32): void {
  while (child >= 0) {
    const partition = lines[nodeLines[child]];
    const from = partition.distanceTo(unsorted[index].x1, unsorted[index].y1);
    const to = partition.distanceTo(unsorted[index].x2, unsorted[index].y2);
    let side = i32(from + to < 0);
    if (min(from, to) < -ON_PARTITION && max(from, to) > ON_PARTITION) {
      const tail = unsorted.add();
      const head = unsorted[index];
      copyThreshold(tail, head);
      head.x2 = tail.x1 = head.x1 + ((head.x2 - head.x1) * from) / (from - to);
      head.y2 = tail.y1 = head.y1 + ((head.y2 - head.y1) * from) / (from - to);
      side = i32(from < 0);
      waiting.push(unsorted.length - 1);
      waiting.push(nodeChildren[child * 2 + 1 - side]);
    }
    child = nodeChildren[child * 2 + side];
  }
  thresholdsByRoom.add(~child, index);
}

function placeThreshold(linedef: i32, frontGroup: i32, backGroup: i32): void {
  const whole = unsorted.add();
  whole.x1 = lines[linedef].x1;
  whole.y1 = lines[linedef].y1;
  whole.x2 = lines[linedef].x2;
  whole.y2 = lines[linedef].y2;
  whole.frontGroup = frontGroup;
  whole.backGroup = backGroup;
  sink(unsorted.length - 1, rootOfTree());
  while (waiting.length > 0) {
    waiting.length -= 2;
    sink(waiting[waiting.length], waiting[waiting.length + 1]);
  }
}

/** A one-sided line that lets sight through has its only sector on both sides. */
function groupFacing(linedef: i32, side: i32): i32 {
  const sector = sectorOf(linedef, side);
  return groupOfSector[sector === NONE ? sectorOf(linedef, 1 - side) : sector];
}

function findThresholds(): void {
  unsorted.length = 0;
  thresholdsByRoom.clear(linedefCount());
  for (let i = 0; i < linesByPlace.length; i++) {
    const linedef = linesByPlace[i];
    if (blocksSight(linedef)) continue;
    const frontGroup = groupFacing(linedef, 0);
    const backGroup = groupFacing(linedef, 1);
    if (frontGroup !== backGroup || !isTwoSided(linedef))
      placeThreshold(linedef, frontGroup, backGroup);
  }
  thresholdsByRoom.group(leafCount());
  thresholds.resize(unsorted.length);
  for (let i = 0; i < unsorted.length; i++) {
    copyThreshold(thresholds[i], unsorted[thresholdsByRoom.values[i]]);
  }
  firstThresholds.reset(1, 0);
  for (let room = 0; room < leafCount(); room++) firstThresholds.push(thresholdsByRoom.end(room));
}

/** Needs a tree of walls only. */
export function findRooms(): void {
  findPortals();
  findThresholds();
}
