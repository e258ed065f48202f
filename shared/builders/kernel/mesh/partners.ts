/**
 * Turns the loops into GL segs. Edges along one partition are cut wherever an edge across from them
 * ends, so that each seg has one partner and the floors meet without cracks.
 */

import { List, mixed, NONE, Ranking, tableSizeFor } from '../lists';
import { isTwoSided, lines } from '../map';
import { leafCount, nodeLines } from '../tree/grow';
import { edges, LOOP_FIELDS, loops, makeLoops } from './loops';
import { pointX, pointY } from './points';
import { addSeg, clearSegs, endLeaf, segEnds, segLinedefs, segPartners, segStarts } from './segs';

/** Only lines that overlap each other in heaps pass this. They are then left whole and unpaired. */
const MOST_SEGS_PER_EDGE = 8;

/** The edges along each node's partition, as a chain in their order. */
const firstEdges = new List<i32>();
const nextEdges = new List<i32>();
const order = new Ranking();
/** The vertices along every partition, in order, one partition after another. */
const stations = new List<i32>();
/** The station at which each edge starts, and the one at which it ends. */
const edgeStations = new List<i32>();
/** The seg from each station to the next, in either direction, that still lacks a partner. */
const unpaired = new List<i32>();

function chainEdges(): void {
  firstEdges.reset(nodeLines.length, NONE);
  nextEdges.resize(edges.length);
  for (let index = edges.length - 1; index >= 0; index--) {
    const node = edges[index].node;
    if (node === NONE) continue;
    nextEdges[index] = firstEdges[node];
    firstEdges[node] = index;
  }
}

function placeStations(node: i32): void {
  const partition = lines[nodeLines[node]];
  order.clear();
  for (let index = firstEdges[node]; index !== NONE; index = nextEdges[index]) {
    const edge = edges[index];
    order.add(partition.positionOf(pointX(edge.start), pointY(edge.start)), index * 2);
    order.add(partition.positionOf(pointX(edge.end), pointY(edge.end)), index * 2 + 1);
  }
  order.sort();
  for (let rank = 0; rank < order.values.length; rank++) {
    const end = order.values[rank];
    const vertex = end & 1 ? edges[end >> 1].end : edges[end >> 1].start;
    if (rank === 0 || stations[stations.length - 1] !== vertex) stations.push(vertex);
    edgeStations[end] = stations.length - 1;
  }
}

function arePartners(seg: i32, other: i32): bool {
  return (
    segLinedefs[other] === segLinedefs[seg] &&
    segStarts[other] === segEnds[seg] &&
    segEnds[other] === segStarts[seg]
  );
}

/** Pairs a seg with the one that waits in a slot, or else leaves it there to wait. */
function pair(seg: i32, slot: i32): void {
  const other = unpaired[slot];
  if (other !== NONE && arePartners(seg, other)) {
    segPartners[seg] = other;
    segPartners[other] = seg;
    unpaired[slot] = NONE;
  } else {
    unpaired[slot] = seg;
  }
}

/** Between partitions that are nearly in line, two edges that meet may each name another one. */
function pairLeftovers(): void {
  let count = 0;
  for (let seg = 0; seg < segStarts.length; seg++) count += i32(isLeftOver(seg));
  unpaired.reset(tableSizeFor(count), NONE);
  const mask = unpaired.length - 1;
  for (let seg = 0; count > 0 && seg < segStarts.length; seg++) {
    if (!isLeftOver(seg)) continue;
    const ends = mixed(
      mixed(0, min(segStarts[seg], segEnds[seg])),
      max(segStarts[seg], segEnds[seg]),
    );
    let slot = i32(mixed(ends, segLinedefs[seg])) & mask;
    while (unpaired[slot] !== NONE && !isWaitingFor(unpaired[slot], seg)) slot = (slot + 1) & mask;
    if (unpaired[slot] === NONE) {
      unpaired[slot] = seg;
    } else {
      segPartners[seg] = unpaired[slot];
      segPartners[unpaired[slot]] = seg;
    }
  }
}

function isWaitingFor(waiting: i32, seg: i32): bool {
  return segPartners[waiting] === NONE && arePartners(waiting, seg);
}

function isLeftOver(seg: i32): bool {
  if (segPartners[seg] !== NONE || segStarts[seg] === segEnds[seg]) return false;
  return segLinedefs[seg] === NONE || isTwoSided(segLinedefs[seg]);
}

function addSegsOf(index: i32): void {
  const edge = edges[index];
  const isRunaway = edge.linedef !== NONE && segStarts.length > edges.length * MOST_SEGS_PER_EDGE;
  if (edge.node === NONE || edge.start === edge.end || isRunaway) {
    addSeg(edge.start, edge.end, edge.linedef, edge.side);
    return;
  }
  const first = edgeStations[index * 2];
  const last = edgeStations[index * 2 + 1];
  const step = last > first ? 1 : -1;
  for (let at = first; at !== last; at += step) {
    pair(addSeg(stations[at], stations[at + step], edge.linedef, edge.side), min(at, at + step));
  }
}

export function makeClosedSegs(): void {
  makeLoops();
  chainEdges();
  stations.length = 0;
  stations.reserve(edges.length * 2);
  edgeStations.resize(edges.length * 2);
  for (let node = 0; node < nodeLines.length; node++) placeStations(node);

  unpaired.reset(stations.length, NONE);
  clearSegs(edges.length * 2);
  for (let leaf = 0; leaf < leafCount(); leaf++) {
    const leader = loops[leaf * LOOP_FIELDS + 2];
    for (let i = leader; i < loops[leaf * LOOP_FIELDS + 1]; i++) addSegsOf(i);
    for (let i = loops[leaf * LOOP_FIELDS]; i < leader; i++) addSegsOf(i);
    endLeaf();
  }
  pairLeftovers();
}
