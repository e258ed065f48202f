/** Finds the keys of a TEXTMAP sixteen bytes at a time, among the few that the host has named. */

import { List, mixed, NONE, Records } from '../lists';

const LONGEST_NAMED = 16;
const TABLE_SIZE = 256;
const LOWER_CASE: i8 = 0x20;

/** A word's bytes in lower case, padded with zeros. */
@unmanaged
class Word {
  low: u64;
  high: u64;
}

const named = new Records<Word>();
const table = new List<i32>();
table.reset(TABLE_SIZE, NONE);

function between(bytes: v128, first: i8, last: i8): v128 {
  return i8x16.le_u(i8x16.sub(bytes, i8x16.splat(first)), i8x16.splat(last - first));
}

/** How many of the sixteen bytes at `at` are letters, digits or underscores before any other. */
function wordBytes(at: usize): i32 {
  const bytes = v128.load(at);
  const letters = between(v128.or(bytes, i8x16.splat(LOWER_CASE)), 0x61, 0x7a);
  const others = v128.or(between(bytes, 0x30, 0x39), i8x16.eq(bytes, i8x16.splat(0x5f)));
  return ctz(~i8x16.bitmask(v128.or(letters, others)));
}

/** A word of more than 32 bytes is cut short there. */
export function wordLength(at: usize): i32 {
  const length = wordBytes(at);
  return length < LONGEST_NAMED ? length : length + wordBytes(at + LONGEST_NAMED);
}

function spellingAt(at: usize, length: i32): v128 {
  const places = i8x16(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
  const kept = i8x16.lt_u(places, i8x16.splat(i8(length)));
  return v128.and(v128.or(v128.load(at), i8x16.splat(LOWER_CASE)), kept);
}

/** The word's slot in the table, or the free one where it would go. */
function slotOf(spelling: v128): i32 {
  const low = u64(i64x2.extract_lane(spelling, 0));
  const high = u64(i64x2.extract_lane(spelling, 1));
  let slot = i32(mixed(u32(low), u32(low >> 29))) & (TABLE_SIZE - 1);
  for (; table[slot] !== NONE; slot = (slot + 1) & (TABLE_SIZE - 1)) {
    const word = named[table[slot]];
    if (word.low === low && word.high === high) break;
  }
  return slot;
}

/** Words are numbered from 0, in the order that they are named. */
export function nameWord(at: usize): void {
  const spelling = spellingAt(at, wordLength(at));
  table[slotOf(spelling)] = named.length;
  v128.store(changetype<usize>(named.add()), spelling);
}

/** NONE for a word that was not named. */
export function numberOfWord(at: usize, length: i32): i32 {
  return length > LONGEST_NAMED ? NONE : table[slotOf(spellingAt(at, length))];
}
