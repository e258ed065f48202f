/** Convex clockwise polygons on a stack, cut down from the map's box to each leaf's floor. */

import { NONE, Records } from '../lists';
import { Line, mapBox } from '../map';
import { ON_LINE } from '../tree/pieces';

const MARGIN: f64 = 16;
const LARGEST_COORDINATE: f64 = 32767;

@unmanaged
export class Corner {
  x: f64;
  y: f64;
  /** The node along whose partition the edge to the next corner runs, or NONE. */
  node: i32;
  /** Keeps the records aligned. */
  private padding: i32;
}

export const corners = new Records<Corner>();

function addCorner(x: f64, y: f64, node: i32): void {
  const corner = corners.add();
  corner.x = x;
  corner.y = y;
  corner.node = node;
}

export function startCells(): void {
  const west = max(mapBox.minX - MARGIN, -LARGEST_COORDINATE - 1);
  const south = max(mapBox.minY - MARGIN, -LARGEST_COORDINATE - 1);
  const east = min(mapBox.maxX + MARGIN, LARGEST_COORDINATE);
  const north = min(mapBox.maxY + MARGIN, LARGEST_COORDINATE);
  corners.length = 0;
  addCorner(west, south, NONE);
  addCorner(west, north, NONE);
  addCorner(east, north, NONE);
  addCorner(east, south, NONE);
}

/** Pushes the part of a polygon that is on one side of `line`: 1 for its front, -1 for its back. */
export function pushClipped(start: i32, end: i32, line: Line, sign: f64, node: i32): void {
  for (let i = start; i < end; i++) {
    const corner = corners[i];
    const next = corners[i + 1 < end ? i + 1 : start];
    const from = line.distanceTo(corner.x, corner.y) * sign;
    const to = line.distanceTo(next.x, next.y) * sign;
    const leaves = to < -ON_LINE;
    if (from >= -ON_LINE) {
      addCorner(corner.x, corner.y, leaves && from <= ON_LINE ? node : corner.node);
    }
    if (leaves ? from > ON_LINE : from < -ON_LINE && to > ON_LINE) {
      const fraction = from / (from - to);
      const x = corner.x + (next.x - corner.x) * fraction;
      const y = corner.y + (next.y - corner.y) * fraction;
      addCorner(x, y, leaves ? node : corner.node);
    }
  }
}

/** Drops the corners from `start` up to `end`, moving the later ones down. */
export function dropCorners(start: i32, end: i32): void {
  corners.move(start, end, corners.length - end);
  corners.length -= end - start;
}
