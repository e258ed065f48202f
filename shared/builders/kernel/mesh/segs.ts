/** The segs of a finished tree, as columns that the host reads. */

import { List, NONE } from '../lists';
import { leafCount, leafPieces, leafStarts } from '../tree/grow';
import { startPoints, vertexOfEnd, welded } from './points';

export const segStarts = new List<i32>();
export const segEnds = new List<i32>();
/** NONE for a miniseg. */
export const segLinedefs = new List<i32>();
export const segSides = new List<i32>();
export const segPartners = new List<i32>();
/** Each leaf's first seg, and last of all the number of segs. */
export const firstSegs = new List<i32>();

export const segCounts = new List<i32>();

export function clearSegs(room: i32): void {
  segStarts.length = segEnds.length = segLinedefs.length = segSides.length = 0;
  segPartners.length = segCounts.length = 0;
  firstSegs.reset(1, 0);
  segStarts.reserve(room);
  segEnds.reserve(room);
  segLinedefs.reserve(room);
  segSides.reserve(room);
  segPartners.reserve(room);
}

export function addSeg(start: i32, end: i32, linedef: i32, side: i32): i32 {
  segStarts.push(start);
  segEnds.push(end);
  segLinedefs.push(linedef);
  segSides.push(side);
  segPartners.push(NONE);
  return segStarts.length - 1;
}

export function endLeaf(): void {
  segCounts.push(segStarts.length - firstSegs[firstSegs.length - 1]);
  firstSegs.push(segStarts.length);
}

/** One seg for each piece, with new vertices rounded to 1 / `steps` of a unit. */
export function makePlainSegs(steps: f64): void {
  startPoints(steps, leafCount() / 2);
  clearSegs(leafPieces.length);
  for (let leaf = 0; leaf < leafCount(); leaf++) {
    for (let i = leafStarts[leaf]; i < leafStarts[leaf + 1]; i++) {
      const piece = leafPieces[i];
      const first = vertexOfEnd(piece.linedef, 0, piece.x1, piece.y1);
      const last = vertexOfEnd(piece.linedef, 1, piece.x2, piece.y2);
      // Rounding can leave nothing of a piece, but a subsector must keep one seg.
      const isLastChance = i === leafStarts[leaf + 1] - 1 && segStarts.length === firstSegs[leaf];
      if (welded(first) === welded(last) && !isLastChance) continue;
      if (piece.side === 0) addSeg(first, last, piece.linedef, 0);
      else addSeg(last, first, piece.linedef, 1);
    }
    endLeaf();
  }
}
