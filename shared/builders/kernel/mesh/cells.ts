/** Convex clockwise polygons on a stack, cut down from the map's box to each leaf's floor. */

import { NONE, Records } from '../lists';
import { Line, mapBox } from '../map';
import { onLine } from '../tolerance';

const MARGIN: f64 = 16;
const LARGEST_COORDINATE: f64 = 32767;

@unmanaged
export class Corner {
  x: f64;
  y: f64;
  /** The node along whose partition the edge to the next corner runs, or NONE. */
  node: i32;
  /** From the line that the polygon is being clipped by. */
  distance: f64;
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

/** Readies the polygon from `start` to the top for clipping by `line`. */
export function measureFrom(start: i32, line: Line): void {
  for (let i = start; i < corners.length; i++) {
    corners[i].distance = line.distanceTo(corners[i].x, corners[i].y);
  }
}

/** Pushes the part of a measured polygon that is on one side: 1 for the front, -1 for the back. */
export function pushClipped(start: i32, end: i32, sign: f64, node: i32): void {
  for (let i = start; i < end; i++) {
    const corner = corners[i];
    const next = corners[i + 1 < end ? i + 1 : start];
    const from = corner.distance * sign;
    const to = next.distance * sign;
    const leaves = to < -onLine;
    if (from >= -onLine) {
      addCorner(corner.x, corner.y, leaves && from <= onLine ? node : corner.node);
    }
    if (leaves ? from > onLine : from < -onLine && to > onLine) {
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
