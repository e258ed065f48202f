/** Linedefs that lie exactly on one endless line share a plane, which is scored only once. */

import { List, mixed, NONE, Records, tableSizeFor } from '../lists';
import { FIXED_ONE, linedefCount, lines } from '../map';

@unmanaged
export class Plane {
  /** The reduced equation, in 16.16 coordinates. `offset` may wrap, which is as good as a hash. */
  stepX: i64;
  stepY: i64;
  offset: i64;
  /** The linedef that stands for it. */
  line: i32;
  /** The visit in which it was last listed as a candidate. The two weights belong to that visit. */
  listedAt: i32;
  rightWeight: i32;
  leftWeight: i32;
  /** The visit in which all pieces were found to be on one side of it. */
  boundsAt: i32;
  /** Also of that visit: the one-sided walls along it that face right, and its two-sided lines. */
  rightWalls: u16;
  openings: u16;
}

export const planes = new Records<Plane>();
export const planeOfLine = new List<i32>();
const table = new List<i32>();

function fixed(value: f64): i64 {
  return i64(nearest(value * FIXED_ONE));
}

function greatestDivisor(a: i64, b: i64): i64 {
  while (b !== 0) {
    const rest = a % b;
    a = b;
    b = rest;
  }
  return a;
}

function planeThrough(linedef: i32): i32 {
  const line = lines[linedef];
  const x = fixed(line.x1);
  const y = fixed(line.y1);
  let stepX = fixed(line.x2) - x;
  let stepY = fixed(line.y2) - y;
  const divisor = greatestDivisor(abs(stepX), abs(stepY));
  if (divisor === 0) return NONE;
  const signedDivisor = stepX < 0 || (stepX === 0 && stepY < 0) ? -divisor : divisor;
  stepX /= signedDivisor;
  stepY /= signedDivisor;
  const offset = stepX * y - stepY * x;

  const mask = table.length - 1;
  const hash = mixed(mixed(mixed(u32(stepX), u32(offset)), u32(stepY)), u32(offset >> 32));
  let slot = i32(hash) & mask;
  for (; table[slot] !== NONE; slot = (slot + 1) & mask) {
    const known = planes[table[slot]];
    if (known.stepX === stepX && known.stepY === stepY && known.offset === offset) {
      return table[slot];
    }
  }
  table[slot] = planes.length;
  const plane = planes.add();
  plane.stepX = stepX;
  plane.stepY = stepY;
  plane.offset = offset;
  plane.line = linedef;
  plane.listedAt = plane.boundsAt = NONE;
  return table[slot];
}

/** A linedef of no length has no plane. */
export function findPlanes(): void {
  planes.length = 0;
  planes.reserve(linedefCount());
  planeOfLine.resize(linedefCount());
  table.reset(tableSizeFor(linedefCount()), NONE);
  for (let linedef = 0; linedef < linedefCount(); linedef++) {
    planeOfLine[linedef] = planeThrough(linedef);
  }
}
