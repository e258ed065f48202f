/** Which groups of sectors are known to see which, and the lump that follows from it. */

import { List } from '../lists';
import { groupOfSector } from './groups';
import { firstThresholds, Threshold, thresholds } from './rooms';

export const rejectBytes = new List<u8>();
/** A row of bits for each group: the groups that it sees. */
const seen = new List<u32>();
/** One row: what both sides of the present source see. */
const known = new List<u32>();
let wordsPerRow = 0;

function hasBit(bits: List<u32>, row: i32, column: i32): u32 {
  return (bits[row * wordsPerRow + (column >> 5)] >> column) & 1;
}

function setBit(bits: List<u32>, row: i32, column: i32): void {
  bits[row * wordsPerRow + (column >> 5)] |= 1 << column;
}

export function startTable(): void {
  wordsPerRow = (groupOfSector.length + 31) >> 5;
  seen.reset(groupOfSector.length * wordsPerRow, 0);
  for (let group = 0; group < groupOfSector.length; group++) setBit(seen, group, group);
}

/** A room is convex, so all that lies in it is in plain view. */
export function revealRoom(room: i32): void {
  known.reset(wordsPerRow, 0);
  for (let i = firstThresholds[room]; i < firstThresholds[room + 1]; i++) {
    setBit(known, 0, thresholds[i].frontGroup);
    setBit(known, 0, thresholds[i].backGroup);
  }
  for (let i = firstThresholds[room]; i < firstThresholds[room + 1]; i++) {
    for (let word = 0; word < wordsPerRow; word++) {
      seen[thresholds[i].frontGroup * wordsPerRow + word] |= known[word];
      seen[thresholds[i].backGroup * wordsPerRow + word] |= known[word];
    }
  }
}

export function startSource(source: Threshold): void {
  const front = source.frontGroup * wordsPerRow;
  const back = source.backGroup * wordsPerRow;
  for (let word = 0; word < wordsPerRow; word++)
    known[word] = seen[front + word] & seen[back + word];
}

/** Whether a sight line from the present source to a target would tell nothing new. */
export function isKnown(target: Threshold): u32 {
  return hasBit(known, 0, target.frontGroup) & hasBit(known, 0, target.backGroup);
}

export function reveal(source: Threshold, group: i32): void {
  if (hasBit(known, 0, group)) return;
  setBit(known, 0, group);
  setBit(seen, source.frontGroup, group);
  setBit(seen, source.backGroup, group);
  setBit(seen, group, source.frontGroup);
  setBit(seen, group, source.backGroup);
}

export function writeTable(): void {
  const sectorCount = groupOfSector.length;
  rejectBytes.reset(i32((i64(sectorCount) * sectorCount + 7) >> 3), 0);
  let bit: u32 = 0;
  for (let from = 0; from < sectorCount; from++) {
    const row = groupOfSector[from];
    for (let to = 0; to < sectorCount; to++, bit++) {
      rejectBytes[bit >> 3] |= u8((hasBit(seen, row, groupOfSector[to]) ^ 1) << (bit & 7));
    }
  }
}
