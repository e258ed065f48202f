/** The map as the host hands it over, and the lines that every builder works from. */

import { List, NONE, Records } from './lists';

/** One unit in the engine's 16.16 numbers. */
export const FIXED_ONE: f64 = 65536;

/** x, y for each vertex. */
export const mapPoints = new List<f64>();
/** v1, v2 for each linedef. */
export const lineEnds = new List<i32>();
/** The front and back sector of each linedef, or NONE. */
export const lineSectors = new List<i32>();
/** For a linedef round a polyobject, which should not be cut: the number of that place, from 1. */
export const lineGuards = new List<i32>();

@unmanaged
export class Line {
  x1: f64;
  y1: f64;
  x2: f64;
  y2: f64;
  /** The unit normal towards the front. */
  normalX: f64;
  normalY: f64;
  length: f64;

  /** How far a point is in front of the line. */
  @inline distanceTo(x: f64, y: f64): f64 {
    return (x - this.x1) * this.normalX + (y - this.y1) * this.normalY;
  }

  /** How far along the line a point is from its start. */
  @inline positionOf(x: f64, y: f64): f64 {
    return (y - this.y1) * this.normalX - (x - this.x1) * this.normalY;
  }

  @inline runsWith(other: Line): bool {
    return this.normalX * other.normalX + this.normalY * other.normalY > 0;
  }

  @inline get isDiagonal(): bool {
    return this.normalX !== 0 && this.normalY !== 0;
  }
}

/** The linedefs, followed by any partitions that the tree builder made up. */
export const lines = new Records<Line>();

export class Box {
  minX: f64 = 0;
  minY: f64 = 0;
  maxX: f64 = 0;
  maxY: f64 = 0;

  @inline clear(): void {
    this.minX = this.minY = Infinity;
    this.maxX = this.maxY = -Infinity;
  }

  @inline include(x: f64, y: f64): void {
    if (x < this.minX) this.minX = x;
    if (x > this.maxX) this.maxX = x;
    if (y < this.minY) this.minY = y;
    if (y > this.maxY) this.maxY = y;
  }
}

export const mapBox = new Box();

export function linedefCount(): i32 {
  return lineGuards.length;
}

export function sectorOf(linedef: i32, side: i32): i32 {
  return lineSectors[linedef * 2 + side];
}

export function isTwoSided(linedef: i32): bool {
  return sectorOf(linedef, 0) !== NONE && sectorOf(linedef, 1) !== NONE;
}

/** Any door may open, and a polyobject's walls do not stay where they were drawn. */
export function blocksSight(linedef: i32): bool {
  return !isTwoSided(linedef) && lineGuards[linedef] === 0;
}

export function addLine(x1: f64, y1: f64, x2: f64, y2: f64): i32 {
  const line = lines.add();
  line.x1 = x1;
  line.y1 = y1;
  line.x2 = x2;
  line.y2 = y2;
  line.length = sqrt((x2 - x1) * (x2 - x1) + (y2 - y1) * (y2 - y1));
  line.normalX = (y2 - y1) / line.length;
  line.normalY = (x1 - x2) / line.length;
  return lines.length - 1;
}

/** Rounds to 16.16 first, as planes are, so that each linedef lies on its own plane. */
export function measureLines(): void {
  for (let i = 0; i < mapPoints.length; i++) {
    mapPoints[i] = nearest(mapPoints[i] * FIXED_ONE) / FIXED_ONE;
  }
  lines.length = 0;
  lines.reserve(linedefCount() + (linedefCount() >> 3));
  mapBox.clear();
  for (let linedef = 0; linedef < linedefCount(); linedef++) {
    const start = lineEnds[linedef * 2] * 2;
    const end = lineEnds[linedef * 2 + 1] * 2;
    addLine(mapPoints[start], mapPoints[start + 1], mapPoints[end], mapPoints[end + 1]);
    mapBox.include(mapPoints[start], mapPoints[start + 1]);
    mapBox.include(mapPoints[end], mapPoints[end + 1]);
  }
}
