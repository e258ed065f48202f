import { hasSignature } from '../../base/bytes';
import { NONE, perKind, type Fields, type FieldValue, type Kind } from '../../base/elements';
import { expectWithin, MAX_BLOCK_FIELDS, MAX_ELEMENTS } from '../../base/limits';
import { decodeText, encodeText } from '../../base/text';
import type { MapContents, Tables } from '../../map/store';
import type { Key } from './keys';
import { BYTE, END_OF_TEXT, Scanner, type Dialect } from './scanner';

type Draft = Record<string, FieldValue>;

/** Where the parts of a TEXTMAP lie, for a save to cut it up by. */
export interface Outline {
  /** The text that the offsets count in. */
  readonly text: Uint8Array;
  /** Two offsets a block: its keyword, and just past its closing brace. */
  readonly blocks: Readonly<Record<Kind, readonly number[]>>;
  /** The offset of each top-level field. */
  readonly globals: readonly number[];
  readonly hasUnknownBlocks: boolean;
}

export function readTextmap(
  bytes: Uint8Array,
  dialect: Dialect,
): { contents: MapContents; outline: Outline } {
  const text = asBytewise(bytes);
  const scanner = new Scanner(text, dialect);
  const tables = perKind((): Fields[] => []);
  const blocks = perKind((): number[] => []);
  const globals: Draft = {};
  const globalsAt: number[] = [];
  let hasUnknownBlocks = false;

  while (scanner.peek() !== END_OF_TEXT) {
    const start = scanner.at;
    if (scanner.take(BYTE.semicolon)) continue;
    const key = scanner.key();
    if (!scanner.take(BYTE.open)) {
      globals[key.name] = readAssignment(scanner, key);
      expectWithin(globalsAt.push(start), MAX_BLOCK_FIELDS, 'top-level fields');
    } else if (key.kind) {
      const record = completed(scanner, key.kind, readBlock(scanner, key.kind, start), start);
      expectWithin(tables[key.kind].push(record), MAX_ELEMENTS, 'blocks of one kind');
      blocks[key.kind].push(start, scanner.at);
    } else {
      skipBlock(scanner, key.name, start);
      hasUnknownBlocks = true;
    }
  }
  return {
    contents: { ...(tables as unknown as Tables), globals },
    outline: { text, blocks, globals: globalsAt, hasUnknownBlocks },
  };
}

/** Notepad's "Unicode" is UTF-16, which no engine reads; an edit saves such a map as UTF-8. */
function asBytewise(bytes: Uint8Array): Uint8Array {
  return hasSignature(bytes, '\xff\xfe') ? encodeText(decodeText(bytes).text) : bytes;
}

/** The `namespace` of a TEXTMAP as it is spelled, without reading the blocks. */
export function namespaceOf(bytes: Uint8Array): string | undefined {
  const scanner = new Scanner(asBytewise(bytes), { hasEscapes: true, hasOctal: false });
  while (scanner.peek() !== END_OF_TEXT) {
    const start = scanner.at;
    if (scanner.take(BYTE.semicolon)) continue;
    const key = scanner.key();
    if (scanner.take(BYTE.open)) {
      skipBlock(scanner, key.name, start);
      continue;
    }
    const value = readAssignment(scanner, key);
    if (key.name === 'namespace') return String(value);
  }
  return undefined;
}

function expectEquals(scanner: Scanner, key: Key): void {
  if (!scanner.take(BYTE.equals)) throw scanner.expected(`"=" after ${key.name.slice(0, 24)}`);
}

function readValue(scanner: Scanner, key: Key): FieldValue {
  const value = scanner.value();
  const end = scanner.at;
  if (scanner.take(BYTE.semicolon)) return value;
  throw scanner.expected(`";" after the value of ${key.name.slice(0, 24)}`, end);
}

function readAssignment(scanner: Scanner, key: Key): FieldValue {
  expectEquals(scanner, key);
  return readValue(scanner, key);
}

/** Moves past the next field's "=", or up to the closing brace if there is no other field. */
function nextField(scanner: Scanner, kind: Kind, start: number): Key | undefined {
  const leadAt = scanner.at;
  while (scanner.peek() === BYTE.semicolon) scanner.at++;
  const next = scanner.peek();
  if (next === BYTE.close) return undefined;
  if (next === END_OF_TEXT) throw scanner.fault(`this ${kind} is never closed`, start);
  const key = scanner.key();
  expectEquals(scanner, key);
  scanner.noteField(leadAt);
  return key;
}

function readBlock(scanner: Scanner, kind: Kind, start: number): Draft {
  const record: Draft = {};
  let count = 0;
  for (let key; (key = scanner.familiarField() ?? nextField(scanner, kind, start));) {
    const value = readValue(scanner, key);
    const isAsExpected = key.type === undefined || typeof value === key.type;
    record[key.name] = isAsExpected ? value : coerced(scanner, key, value);
    if (++count > MAX_BLOCK_FIELDS) {
      throw scanner.fault(`this ${kind} has more than ${MAX_BLOCK_FIELDS} fields`, start);
    }
  }
  scanner.at++;
  return record;
}

/** SRB2 ignores quotes, so its maps may have them around a number or lack them around a name. */
function coerced(scanner: Scanner, key: Key, value: FieldValue): FieldValue {
  if (key.type === 'string') return String(value);
  if (typeof value === 'string' && /^[-+]?\d{1,15}(\.\d*)?$/.test(value)) return Number(value);
  const shown = JSON.stringify(value).slice(0, 24);
  throw scanner.fault(`${key.name} must be a number, but is ${shown}`);
}

/** A missing reference is a broken one, which a map may have. A missing position is not. */
function completed(scanner: Scanner, kind: Kind, record: Draft, start: number): Fields {
  if (kind === 'linedef') {
    record.v1 ??= NONE;
    record.v2 ??= NONE;
    record.sidefront ??= NONE;
    record.sideback ??= NONE;
  } else if (kind === 'sidedef') {
    record.sector ??= NONE;
  } else if (kind !== 'sector') {
    const missing = record.x === undefined ? 'x' : record.y === undefined ? 'y' : undefined;
    if (missing) throw scanner.fault(`this ${kind} has no ${missing}`, start);
    if (kind === 'thing') record.type ??= 0;
  }
  return record;
}

/** A block that we do not know may hold anything, even other blocks. */
function skipBlock(scanner: Scanner, name: string, start: number): void {
  for (let depth = 1; depth > 0; scanner.skipToken()) {
    const next = scanner.peek();
    if (next === END_OF_TEXT)
      throw scanner.fault(`this ${name.slice(0, 24)} is never closed`, start);
    if (next === BYTE.open) depth++;
    if (next === BYTE.close) depth--;
  }
}
