/** Lays out a BLOCKMAP for one origin. Choosing the origin is the host's part. */

import { Buckets, List, mixed, NONE, tableSizeFor } from './lists';
import { linedefCount, lines, mapBox } from './map';

const BLOCK: f64 = 128;
const HEADER_WORDS = 4;
const LIST_END = 0xffff;

/** The lump's words, each in 32 bits so that an offset which overflows can be seen. */
export const blockmapWords = new List<i32>();

const linesByBlock = new Buckets();
/** Blocks whose lists have been written, by the hash of the list. */
const table = new List<i32>();
let columns = 0;

/** Enters a line in every block that it touches, corners included. */
function enterLine(linedef: i32, originX: f64, originY: f64): void {
  const line = lines[linedef];
  const goesEast = line.x1 <= line.x2;
  const west = (goesEast ? line.x1 : line.x2) - originX;
  const east = (goesEast ? line.x2 : line.x1) - originX;
  const westY = (goesEast ? line.y1 : line.y2) - originY;
  const eastY = (goesEast ? line.y2 : line.y1) - originY;
  const lastColumn = i32(east / BLOCK);
  let enteringRow = i32(westY / BLOCK);
  for (let column = i32(west / BLOCK); column <= lastColumn; column++) {
    const run = f64(column + 1) * BLOCK - west;
    const leavingY =
      column === lastColumn ? eastY : westY + ((eastY - westY) * run) / (east - west);
    const leavingRow = i32(leavingY / BLOCK);
    for (let row = min(enteringRow, leavingRow); row <= max(enteringRow, leavingRow); row++) {
      linesByBlock.add(row * columns + column, linedef);
    }
    enteringRow = leavingRow;
  }
}

function lengthOf(block: i32): i32 {
  return linesByBlock.end(block) - linesByBlock.start(block);
}

function haveSameList(block: i32, other: i32): bool {
  if (lengthOf(block) !== lengthOf(other)) return false;
  const values = linesByBlock.values;
  for (let i = 0; i < lengthOf(block); i++) {
    if (values[linesByBlock.start(block) + i] !== values[linesByBlock.start(other) + i])
      return false;
  }
  return true;
}

/** Points a block at its list, which is written unless another block has the same. */
function placeList(block: i32): void {
  let hash: u32 = 0;
  for (let i = linesByBlock.start(block); i < linesByBlock.end(block); i++) {
    hash = mixed(hash, linesByBlock.values[i] + 1);
  }
  let slot = i32(hash) & (table.length - 1);
  for (; table[slot] !== NONE; slot = (slot + 1) & (table.length - 1)) {
    if (!haveSameList(block, table[slot])) continue;
    blockmapWords[HEADER_WORDS + block] = blockmapWords[HEADER_WORDS + table[slot]];
    return;
  }
  table[slot] = block;
  blockmapWords[HEADER_WORDS + block] = blockmapWords.length;
  blockmapWords.push(0);
  for (let i = linesByBlock.start(block); i < linesByBlock.end(block); i++) {
    blockmapWords.push(linesByBlock.values[i]);
  }
  blockmapWords.push(LIST_END);
}

/** Puts the origin this far south-west of the map's corner. Returns the largest offset. */
export function layOutBlockmap(marginX: i32, marginY: i32): i32 {
  const originX = max(floor(mapBox.minX) - marginX, i16.MIN_VALUE);
  const originY = max(floor(mapBox.minY) - marginY, i16.MIN_VALUE);
  columns = i32((mapBox.maxX - originX) / BLOCK) + 1;
  const rows = i32((mapBox.maxY - originY) / BLOCK) + 1;
  const blockCount = columns * rows;
  linesByBlock.clear(linedefCount() * 2);
  for (let linedef = 0; linedef < linedefCount(); linedef++) enterLine(linedef, originX, originY);
  linesByBlock.group(blockCount);

  blockmapWords.resize(HEADER_WORDS + blockCount);
  blockmapWords[0] = i32(originX);
  blockmapWords[1] = i32(originY);
  blockmapWords[2] = columns;
  blockmapWords[3] = rows;
  table.reset(tableSizeFor(min(blockCount, linesByBlock.values.length + 1)), NONE);

  // Only a list's start must be within reach of an offset, so the longest goes last.
  let longest = 0;
  for (let block = 1; block < blockCount; block++) {
    if (lengthOf(block) > lengthOf(longest)) longest = block;
  }
  let largestOffset = 0;
  for (let i = 0; i <= blockCount; i++) {
    if (i === longest) continue;
    const block = i < blockCount ? i : longest;
    placeList(block);
    largestOffset = max(largestOffset, blockmapWords[HEADER_WORDS + block]);
  }
  return largestOffset;
}
