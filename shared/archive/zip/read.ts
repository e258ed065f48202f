import { hasSignature, NO_BYTES, viewOf } from '../../base/bytes';
import { crc32 } from '../../base/crc32';
import { InputError, locating } from '../../base/errors';
import { inflateAtMost } from '../../base/inflate';
import { expectWithin, INFLATION_LIMITS, MAX_LUMPS, MAX_LUMP_BYTES } from '../../base/limits';
import { decodeText } from '../../base/text';
import { nextLumpId, type Archive } from '../archive';
import { weaklyKept } from '../source';
import { CENTRAL, END, END64, END64_LOCATOR, EXTRA, FLAG, IN_ZIP64, LOCAL, METHOD } from './layout';
import type { Extra, ZipEntry, ZipLump } from './layout';

const MAX_COMMENT_BYTES = 0xffff;
const OTHER_METHODS: Record<number, string | undefined> = {
  1: 'Shrink',
  6: 'Implode',
  9: 'Deflate64',
  12: 'bzip2',
  14: 'LZMA',
  93: 'Zstandard',
  95: 'XZ',
  98: 'PPMd',
};

export function looksLikeZip(bytes: Uint8Array): boolean {
  return hasSignature(bytes, 'PK');
}

/** A folder's own entry is a lump whose name ends in a slash. */
export function readZip(name: string, bytes: Uint8Array): Archive {
  const { count, start } = findDirectory(bytes);
  expectWithin(count, MAX_LUMPS, 'entries');
  const lumps: ZipLump[] = [];
  for (let at = start; lumps.length < count;) {
    const { entry, size, next } = readEntry(bytes, at);
    const place = { file: name, lump: entry.name };
    const read = weaklyKept(() => locating(place, () => unpack(entry, size)));
    lumps.push({ id: nextLumpId(), name: entry.name, size, read, inZip: entry });
    at = next;
  }
  // An entry that is too big by itself is refused when it is read, and hides no other.
  const total = lumps.reduce(
    (sum, { size, inZip }) => sum + (inZip && size <= mostBytesOf(inZip) ? size : 0),
    0,
  );
  const { freeBytes, archiveRatio } = INFLATION_LIMITS;
  expectWithin(total, freeBytes + archiveRatio * bytes.length, 'unpacked bytes');
  return { name, container: 'zip', lumps };
}

/** The text that follows a zip's directory. */
export function zipComment(bytes: Uint8Array): Uint8Array {
  const at = findEnd(bytes);
  return bytes.subarray(at + END.bytes, at + END.bytes + viewOf(bytes).getUint16(at + 20, true));
}

function recordAt(
  bytes: Uint8Array,
  at: number,
  record: { signature: number; bytes: number },
): DataView | undefined {
  if (at < 0 || at + record.bytes > bytes.length) return undefined;
  const view = viewOf(bytes.subarray(at, at + record.bytes));
  return view.getUint32(0, true) === record.signature ? view : undefined;
}

function findEnd(bytes: Uint8Array): number {
  const last = bytes.length - END.bytes;
  for (let at = last; at >= Math.max(0, last - MAX_COMMENT_BYTES); at--) {
    if (bytes[at] === (END.signature & 0xff) && recordAt(bytes, at, END)) return at;
  }
  throw new InputError('the zip has no directory at its end, so it may have been cut short', {
    offset: bytes.length,
  });
}

function findDirectory(bytes: Uint8Array): { count: number; start: number } {
  const at = findEnd(bytes);
  const locator = recordAt(bytes, at - END64_LOCATOR.bytes, END64_LOCATOR);
  const end64 = locator && recordAt(bytes, longAt(locator, 8), END64);
  if (end64) return { count: longAt(end64, 32), start: longAt(end64, 48) };
  const end = viewOf(bytes.subarray(at));
  return { count: end.getUint16(10, true), start: end.getUint32(16, true) };
}

function longAt(view: DataView, at: number): number {
  return Number(view.getBigUint64(at, true));
}

function readEntry(bytes: Uint8Array, at: number): { entry: ZipEntry; size: number; next: number } {
  const header = recordAt(bytes, at, CENTRAL);
  if (!header) throw new InputError("the zip's directory is damaged", { offset: at });
  let next = at + CENTRAL.bytes;
  const [rawName, extraBytes, comment] = [28, 30, 32].map((lengthAt) =>
    bytes.subarray(next, (next += header.getUint16(lengthAt, true))),
  );
  const name = decodeText(rawName).text.replaceAll('\\', '/');
  const extras = splitExtras(extraBytes);
  const [size, packedSize, offset] = widened(
    [24, 20, 42].map((fieldAt) => header.getUint32(fieldAt, true)),
    extras,
  );
  const local = recordAt(bytes, offset, LOCAL);
  const dataAt =
    local && offset + LOCAL.bytes + local.getUint16(26, true) + local.getUint16(28, true);
  if (dataAt === undefined || dataAt + packedSize > bytes.length) {
    throw new InputError("its data is not where the zip's directory says", { lump: name, offset });
  }
  const entry = {
    name,
    rawName,
    madeBy: header.getUint16(4, true),
    needs: header.getUint16(6, true),
    flags: header.getUint16(8, true),
    method: header.getUint16(10, true),
    dosTime: header.getUint32(12, true),
    crc: header.getUint32(16, true),
    attributes: header.getUint32(38, true),
    extras: extras.filter(({ tag }) => tag !== EXTRA.zip64),
    comment,
    packed: bytes.subarray(dataAt, dataAt + packedSize),
  };
  return { entry, size, next };
}

function splitExtras(bytes: Uint8Array): Extra[] {
  const extras: Extra[] = [];
  const view = viewOf(bytes);
  for (let at = 0; at + 4 <= bytes.length;) {
    const end = at + 4 + view.getUint16(at + 2, true);
    if (end > bytes.length) break;
    extras.push({ tag: view.getUint16(at, true), bytes: bytes.subarray(at, end) });
    at = end;
  }
  return extras;
}

/** ZIP64 lists, in order, only those of the fields that overflowed. */
function widened(fields: readonly number[], extras: readonly Extra[]): number[] {
  const view = viewOf(extras.find(({ tag }) => tag === EXTRA.zip64)?.bytes ?? NO_BYTES);
  let at = 4;
  return fields.map((value) => {
    if (value !== IN_ZIP64.long || at + 8 > view.byteLength) return value;
    at += 8;
    return longAt(view, at - 8);
  });
}

function mostBytesOf({ packed }: ZipEntry): number {
  const { freeBytes, entryRatio } = INFLATION_LIMITS;
  return Math.min(MAX_LUMP_BYTES, Math.max(freeBytes, entryRatio * packed.length));
}

function unpack(entry: ZipEntry, size: number): Uint8Array {
  const { flags, method, packed, crc } = entry;
  if (size === 0) return NO_BYTES;
  expectWithin(size, mostBytesOf(entry), 'unpacked bytes');
  if (flags & FLAG.encrypted) throw new InputError('it is encrypted');
  if (method !== METHOD.stored && method !== METHOD.deflated) {
    const title = OTHER_METHODS[method] ?? `method ${method}`;
    throw new InputError(`it is compressed with ${title}; zip it again with Deflate to open it`);
  }
  const data = method === METHOD.stored ? packed : inflateAtMost(packed, size);
  if (data.length !== size || crc32(data) !== crc) {
    throw new InputError('its data is damaged: it does not match its size and checksum');
  }
  return data;
}
