/** A classic seg's angle and offset. Both come from the linedef, so rounding never turns a wall. */

import { List, NONE } from '../lists';
import { Line, linedefCount, lines } from '../map';
import { pointX, pointY } from './points';
import { segLinedefs, segSides, segStarts } from './segs';

const HALF_TURN = 32768;

/**
 * For each seg that is no miniseg: 65536ths of a turn from east, and units from its side's start.
 */
export const segAngles = new List<i32>();
export const segOffsets = new List<i32>();
const lineAngles = new List<i32>();

function angleOf(line: Line): i32 {
  return i32(nearest((Math.atan2(line.y2 - line.y1, line.x2 - line.x1) * HALF_TURN) / Math.PI));
}

export function measureSegs(): void {
  lineAngles.resize(linedefCount());
  for (let linedef = 0; linedef < linedefCount(); linedef++)
    lineAngles[linedef] = angleOf(lines[linedef]);
  segAngles.length = segOffsets.length = 0;
  for (let seg = 0; seg < segStarts.length; seg++) {
    if (segLinedefs[seg] === NONE) continue;
    const line = lines[segLinedefs[seg]];
    const dx = pointX(segStarts[seg]) - (segSides[seg] ? line.x2 : line.x1);
    const dy = pointY(segStarts[seg]) - (segSides[seg] ? line.y2 : line.y1);
    segAngles.push(lineAngles[segLinedefs[seg]] + segSides[seg] * HALF_TURN);
    segOffsets.push(i32(nearest(sqrt(dx * dx + dy * dy))));
  }
}
