/**
 * The ways from room to room: what the walls leave open of each partition. They are worked out as
 * stretches along it and not from vertices, so walls that are nearly in line can leave no crack.
 */

import { Buckets, List, NONE, Ranking, Records } from '../lists';
import { Line, lines } from '../map';
import { leafCount, leafPieces, nodeChildren, nodeLines } from '../tree/grow';
import { FRONT_SIDE } from '../tree/pieces';
import { Span } from './beams';

/** More than any distance in a map. */
const FAR: f64 = 131072;
/** What is this near another partition counts as on both sides of it. */
const OVERLAP: f64 = 1e-9;
/** No beam is thin enough for a shorter one. */
const SHORTEST: f64 = 1e-5;

/** A way out of a room. Someone who leaves by it has its first point on their left. */
@unmanaged
export class Portal extends Span {
  /** The room beyond. */
  room: i32;
  /** Keeps the records aligned. */
  private padding: i32;
}

/** A part of a node's partition, and the child of the tree that lies on each side of it. */
@unmanaged
class Stretch {
  from: f64;
  to: f64;
  right: i32;
  left: i32;
}

export const portals = new Records<Portal>();
/** Where each room's portals start, and last of all how many there are. */
export const firstPortals = new List<i32>();

/** For each node, the entry of `nodeChildren` that names it. */
const entries = new List<i32>();
const wallsByNode = new Buckets();
const walls = new Ranking();
const waiting = new Records<Stretch>();
const unsorted = new Records<Portal>();
const portalsByRoom = new Buckets();
/** The stretch that `narrow` works on. */
let from: f64 = 0;
let to: f64 = 0;

/** Keeps what lies on one side of another line: 0 for its right, 1 for its left. */
function narrow(partition: Line, other: Line, side: i32): void {
  const sign: f64 = side === 0 ? 1 : -1;
  const atStart = sign * other.distanceTo(partition.x1, partition.y1) + OVERLAP;
  const rise = sign * (partition.normalX * other.normalY - partition.normalY * other.normalX);
  if (rise > 0) from = max(from, -atStart / rise);
  else if (rise < 0) to = min(to, -atStart / rise);
  else if (atStart < 0) to = from;
}

function wait(start: f64, end: f64, right: i32, left: i32): void {
  if (end - start < SHORTEST) return;
  const stretch = waiting.add();
  stretch.from = start;
  stretch.to = end;
  stretch.right = right;
  stretch.left = left;
}

function waitWithGaps(node: i32, partition: Line): void {
  from = -FAR;
  to = FAR;
  for (let entry = entries[node]; entry !== NONE; entry = entries[entry >> 1]) {
    narrow(partition, lines[nodeLines[entry >> 1]], entry & 1);
  }
  walls.clear();
  for (let i = wallsByNode.start(node); i < wallsByNode.end(node); i++) {
    const wall = leafPieces[wallsByNode.values[i]];
    const start = min(
      partition.positionOf(wall.x1, wall.y1),
      partition.positionOf(wall.x2, wall.y2),
    );
    walls.add(start, wallsByNode.values[i]);
  }
  walls.sort();
  const right = nodeChildren[node * 2];
  const left = nodeChildren[node * 2 + 1];
  for (let rank = 0; rank < walls.values.length; rank++) {
    const wall = leafPieces[walls.values[rank]];
    wait(from, min(walls.keys[rank], to), right, left);
    const end = max(partition.positionOf(wall.x1, wall.y1), partition.positionOf(wall.x2, wall.y2));
    from = max(from, end);
  }
  wait(from, to, right, left);
}

function addPortal(partition: Line, first: f64, second: f64, room: i32, beyond: i32): void {
  portalsByRoom.add(room, unsorted.length);
  const portal = unsorted.add();
  portal.x1 = partition.x1 - partition.normalY * first;
  portal.y1 = partition.y1 + partition.normalX * first;
  portal.x2 = partition.x1 - partition.normalY * second;
  portal.y2 = partition.y1 + partition.normalX * second;
  portal.room = beyond;
}

/** Takes the last stretch a step down the tree on one side, or else makes its two portals. */
function sinkLast(partition: Line): void {
  const stretch = waiting[--waiting.length];
  const start = stretch.from;
  const end = stretch.to;
  const right = stretch.right;
  const left = stretch.left;
  const node = right >= 0 ? right : left;
  if (node < 0) {
    addPortal(partition, start, end, ~right, ~left);
    addPortal(partition, end, start, ~left, ~right);
    return;
  }
  for (let side = 0; side < 2; side++) {
    const child = nodeChildren[node * 2 + side];
    from = start;
    to = end;
    narrow(partition, lines[nodeLines[node]], side);
    wait(from, to, right >= 0 ? child : right, right >= 0 ? left : child);
  }
}

function indexTree(): void {
  entries.reset(nodeLines.length, NONE);
  for (let entry = 0; entry < nodeChildren.length; entry++) {
    if (nodeChildren[entry] >= 0) entries[nodeChildren[entry]] = entry;
  }
  wallsByNode.clear(leafPieces.length);
  for (let i = 0; i < leafPieces.length; i++) {
    const piece = leafPieces[i];
    if (piece.node !== NONE && piece.sides === FRONT_SIDE) wallsByNode.add(piece.node, i);
  }
  wallsByNode.group(nodeLines.length);
}

/** Needs a tree of walls only, in which every wall lies along a partition. */
export function findPortals(): void {
  indexTree();
  unsorted.length = waiting.length = 0;
  portalsByRoom.clear(leafCount() * 4);
  for (let node = 0; node < nodeLines.length; node++) {
    const partition = lines[nodeLines[node]];
    waitWithGaps(node, partition);
    while (waiting.length > 0) sinkLast(partition);
  }
  portalsByRoom.group(leafCount());
  portals.resize(unsorted.length);
  for (let i = 0; i < unsorted.length; i++) {
    const source = changetype<usize>(unsorted[portalsByRoom.values[i]]);
    memory.copy(changetype<usize>(portals[i]), source, offsetof<Portal>());
  }
  firstPortals.reset(1, 0);
  for (let room = 0; room < leafCount(); room++) firstPortals.push(portalsByRoom.end(room));
}
