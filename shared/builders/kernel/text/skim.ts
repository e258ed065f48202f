/**
 * Takes the numbers that the builders need from a TEXTMAP as editors write it. It judges nothing: at
 * any other spelling it stops, and the host turns to the full reader.
 */

import { List, NONE } from '../lists';
import { leadAt } from './leads';
import { numberOfWord, wordLength } from './words';

/** The host names the words in this order, and then every other key whose value is a number. */
enum Word {
  vertex,
  thing,
  linedef,
  sidedef,
  sector,
  x,
  y,
  type,
  v1,
  v2,
  sidefront,
  sideback,
}

const LINE_FEED: u8 = 0x0a;
const CARRIAGE_RETURN: u8 = 0x0d;
const SPACE: u8 = 0x20;
const QUOTE: u8 = 0x22;
const MINUS: u8 = 0x2d;
const DOT: u8 = 0x2e;
const SLASH: u8 = 0x2f;
const ZERO: u8 = 0x30;
const SEMICOLON: u8 = 0x3b;
const EQUALS: u8 = 0x3d;
const BACKSLASH: u8 = 0x5c;
const OPEN: u8 = 0x7b;
const CLOSE: u8 = 0x7d;
/** "true" and "fals", as little-endian words. */
const TRUE: u32 = 0x65757274;
const FALS: u32 = 0x736c6166;
const LETTER_E: u8 = 0x65;
/** Follows the text, so that every loop ends there. */
const STOP: u8 = 0xff;
const PADDING = 64;
const STUCK: usize = 0;

const EXACT_DIGITS = 15;
const MOST_DIGITS = 64;
const MOST_FIELDS = 1024;

/** A stretch of the text. */
export const textBytes = new List<u8>();
/** x, y */
export const vertexRows = new List<f64>();
/** x, y, type */
export const thingRows = new List<f64>();
/** v1, v2 */
export const endRows = new List<i32>();
/** sidefront, sideback */
export const sideRows = new List<i32>();
/** sector */
export const sidedefRows = new List<i32>();
let sectors = 0;
let globalFields = 0;

/** The fields of the block being read, by their words. */
const values = memory.data(8 * (Word.sideback + 1), 8);

function valueOf(word: Word): f64 {
  return load<f64>(values + usize(word) * 8);
}

function setValue(word: i32, value: f64): void {
  store<f64>(values + usize(word) * 8, value);
}

function pastComment(at: usize): usize {
  const end = textBytes.data + usize(textBytes.length);
  for (; at < end; at++) {
    if (load<u8>(at) === LINE_FEED || load<u8>(at) === CARRIAGE_RETURN) break;
  }
  return at;
}

function pastBlanks(at: usize): usize {
  while (true) {
    const byte = load<u8>(at);
    if (byte <= SPACE) at++;
    else if (byte === SLASH && load<u8>(at, 1) === SLASH) at = pastComment(at);
    else break;
  }
  return at;
}

/** What an escape means depends on the game. */
function pastString(at: usize): usize {
  for (at++; ; at += 16) {
    const bytes = v128.load(at);
    const marks = v128.or(
      v128.or(i8x16.eq(bytes, i8x16.splat(i8(QUOTE))), i8x16.eq(bytes, i8x16.splat(i8(BACKSLASH)))),
      i8x16.eq(bytes, i8x16.splat(i8(STOP))),
    );
    if (!v128.any_true(marks)) continue;
    at += usize(ctz(i8x16.bitmask(marks)));
    return load<u8>(at) === QUOTE ? at + 1 : STUCK;
  }
}

function pastKeyword(at: usize): usize {
  if (load<u32>(at) === TRUE) return at + 4;
  return load<u32>(at) === FALS && load<u8>(at, 4) === LETTER_E ? at + 5 : STUCK;
}

function digitAt(at: usize): u32 {
  return u32(load<u8>(at)) - ZERO;
}

function pastNumber(at: usize, word: i32): usize {
  const isNegative = load<u8>(at) === MINUS;
  const first = at + usize(isNegative);
  let digits: u64 = 0;
  let divisor: f64 = 1;
  for (at = first; digitAt(at) < 10; at++) digits = digits * 10 + digitAt(at);
  // A leading zero may mean octal.
  const isPlain = at - first === 1 || (at > first && load<u8>(first) !== ZERO);
  if (load<u8>(at) === DOT) {
    for (at++; digitAt(at) < 10; at++, divisor *= 10) digits = digits * 10 + digitAt(at);
  }
  const isKept = word >= Word.sector && word <= Word.sideback;
  if (isKept)
    setValue(word, isNegative ? 0 - f64(i64(digits)) / divisor : f64(i64(digits)) / divisor);
  return isPlain && at - first <= usize(isKept ? EXACT_DIGITS : MOST_DIGITS) ? at : STUCK;
}

function pastEquals(at: usize): usize {
  at = pastBlanks(at);
  return load<u8>(at) === EQUALS ? pastBlanks(at + 1) : STUCK;
}

/** Past its semicolon, too. */
function pastValue(at: usize, word: i32): usize {
  const first = load<u8>(at);
  if (first === MINUS || digitAt(at) < 10) at = pastNumber(at, word);
  else if (word !== NONE) at = STUCK;
  else at = first === QUOTE ? pastString(at) : pastKeyword(at);
  if (at === STUCK) return STUCK;
  if (load<u8>(at) !== SEMICOLON) at = pastBlanks(at);
  return load<u8>(at) === SEMICOLON ? at + 1 : STUCK;
}

function pastFields(at: usize, kind: i32): usize {
  for (let count = 0; count < MOST_FIELDS && at !== STUCK; count++) {
    const lead = leadAt(kind, count);
    if (lead.standsAt(at)) {
      at = pastBlanks(at + lead.length);
    } else {
      const key = pastBlanks(at);
      if (load<u8>(key) === CLOSE) return key + 1;
      const length = wordLength(key);
      const value = length === 0 ? STUCK : pastEquals(key + usize(length));
      // At the end of a stretch, the lead might stop half way through a comment.
      if (value === STUCK || load<u8>(value) === STOP) break;
      lead.remember(at, value, numberOfWord(key, length));
      at = value;
    }
    at = pastValue(at, lead.word);
  }
  return STUCK;
}

function keep(rows: List<f64>, first: Word, last: Word): void {
  for (let word = first; word <= last; word++) rows.push(valueOf(word));
}

/** An index that is too large wraps, as it does in the host's arrays. */
function keepIndices(rows: List<i32>, first: Word, last: Word): void {
  for (let word = first; word <= last; word++) rows.push(i32(i64(valueOf(word))));
}

function pastBlock(at: usize, kind: i32): usize {
  if (kind === NONE || kind > Word.sector) return STUCK;
  for (let word = Word.sector; word <= Word.sideback; word++) setValue(word, NONE);
  setValue(Word.x, NaN);
  setValue(Word.y, NaN);
  setValue(Word.type, 0);
  at = pastFields(at, kind);
  const lacksPlace = kind <= Word.thing && isNaN(valueOf(Word.x) + valueOf(Word.y));
  if (at === STUCK || lacksPlace) return STUCK;
  if (kind === Word.vertex) keep(vertexRows, Word.x, Word.y);
  else if (kind === Word.thing) keep(thingRows, Word.x, Word.type);
  else if (kind === Word.sidedef) keepIndices(sidedefRows, Word.sector, Word.sector);
  else if (kind === Word.sector) sectors++;
  else {
    keepIndices(endRows, Word.v1, Word.v2);
    keepIndices(sideRows, Word.sidefront, Word.sideback);
  }
  return at;
}

function pastStatement(at: usize): usize {
  const length = wordLength(at);
  if (length === 0) return STUCK;
  const word = numberOfWord(at, length);
  at = pastBlanks(at + usize(length));
  if (load<u8>(at) === OPEN) return pastBlock(at + 1, word);
  at = pastEquals(at);
  return at === STUCK || ++globalFields > MOST_FIELDS ? STUCK : pastValue(at, word);
}

export function makeTextRoom(length: i32): void {
  textBytes.resize(length + PADDING);
  textBytes.length = length;
  memory.fill(textBytes.data + usize(length), STOP, PADDING);
}

/** Takes the whole statements that the stretch starts with, and returns how many bytes they are. */
export function skimStretch(isLast: bool): i32 {
  const start = textBytes.data;
  let done = start;
  for (let at = start; at !== STUCK; at = pastStatement(pastBlanks(at))) done = at;
  const isFinished = isLast && pastBlanks(done) === start + usize(textBytes.length);
  return isFinished ? textBytes.length : i32(done - start);
}

export function skimmedSectors(): i32 {
  return sectors;
}
