import { Buckets, NONE } from '../lists';
import { linedefCount, lines, mapBox } from '../map';
import { planeOfLine } from './planes';

const byPlace = new Buckets();
/** The linedefs that have a length, such that those which follow each other are neighbours. */
export const linesByPlace = byPlace.values;

/** Spreads a byte's bits over the even bits of a word. */
function spread(bits: i32): i32 {
  bits = (bits | (bits << 4)) & 0x0f0f;
  bits = (bits | (bits << 2)) & 0x3333;
  return (bits | (bits << 1)) & 0x5555;
}

/** Orders the linedefs along a Z curve. */
export function orderByPlace(): void {
  const gridSize = 1 << min(8, (34 - clz(linedefCount())) / 2);
  const span = max(mapBox.maxX - mapBox.minX, mapBox.maxY - mapBox.minY) + 1;
  const scale = f64(gridSize) / span;
  byPlace.clear(linedefCount());
  for (let linedef = 0; linedef < linedefCount(); linedef++) {
    const line = lines[linedef];
    const column = i32(((line.x1 + line.x2) / 2 - mapBox.minX) * scale);
    const row = i32(((line.y1 + line.y2) / 2 - mapBox.minY) * scale);
    if (planeOfLine[linedef] !== NONE) byPlace.add(spread(column) | (spread(row) << 1), linedef);
  }
  byPlace.group(gridSize * gridSize);
}
