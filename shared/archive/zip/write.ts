import { deflateSync } from 'fflate';
import { joinBytes, NO_BYTES } from '../../base/bytes';
import { crc32 } from '../../base/crc32';
import { InputError, locating } from '../../base/errors';
import { expectWithin, MAX_FILE_BYTES, MAX_LUMPS } from '../../base/limits';
import { encodeText } from '../../base/text';
import type { Archive } from '../archive';
import { predecessorsIn, sourceOf } from '../source';
import { CENTRAL, END, END64, END64_LOCATOR, EXTRA, FLAG, IN_ZIP64, LOCAL, METHOD } from './layout';
import type { ZipEntry, ZipLump } from './layout';
import { looksLikeZip, zipComment } from './read';

const VERSION = { deflate: 20, zip64: 45 } as const;
/** 1 January 1980. A fixed date makes equal contents give equal files. */
const NO_DATE = 0x00210000;
const FOLDER_ATTRIBUTE = 0x10;
const TRAILER_SIGNATURE = 0x08074b50;

/** A number and how many bytes it takes, or bytes as they are. */
type Part = readonly [value: number, bytes: 2 | 4 | 8] | Uint8Array;

export function writeZip(archive: Archive): Uint8Array {
  expectWithin(archive.lumps.length, MAX_LUMPS, 'entries');
  const predecessorOf = predecessorsIn(archive);
  const body: Uint8Array[] = [];
  const directory: Uint8Array[] = [];
  let offset = 0;
  for (const lump of archive.lumps) {
    const entry = entryFor(lump, predecessorOf(lump));
    locating({ lump: lump.name }, () => expectWithin(lump.size, IN_ZIP64.long - 1, 'bytes'));
    const { local, trailer, central } = headers(entry, lump.size, offset);
    body.push(local, entry.packed, trailer);
    directory.push(central);
    offset += local.length + entry.packed.length + trailer.length;
    expectWithin(offset, MAX_FILE_BYTES, 'bytes');
  }
  const source = sourceOf(archive)?.bytes;
  const comment = source && looksLikeZip(source) ? zipComment(source) : NO_BYTES;
  const listing = joinBytes(directory);
  const end = ending(directory.length, offset, listing.length, comment);
  return joinBytes([...body, listing, end]);
}

function entryFor(lump: ZipLump, predecessor: ZipLump): ZipEntry {
  const entry = lump.inZip ?? freshEntry(lump, predecessor.inZip);
  if (entry.name === lump.name) return entry;
  const rawName = encodeText(lump.name);
  if (rawName.length > IN_ZIP64.short) {
    throw new InputError('its path is too long for a zip', { lump: lump.name.slice(0, 64) });
  }
  const isAscii = rawName.length === lump.name.length;
  return {
    ...entry,
    name: lump.name,
    rawName,
    flags: isAscii ? entry.flags : entry.flags | FLAG.utf8,
    extras: entry.extras.filter(({ tag }) => tag !== EXTRA.unicodePath),
  };
}

/** New contents keep the old entry's date, permissions and spelling of its name. */
function freshEntry(lump: ZipLump, old: ZipEntry | undefined): ZipEntry {
  const data = lump.read();
  const deflated = deflateSync(data);
  const isSmaller = deflated.length < data.length;
  return {
    name: '',
    rawName: NO_BYTES,
    madeBy: VERSION.deflate,
    dosTime: NO_DATE,
    attributes: lump.name.endsWith('/') ? FOLDER_ATTRIBUTE : 0,
    comment: NO_BYTES,
    ...old,
    needs: VERSION.deflate,
    flags: (old?.flags ?? 0) & FLAG.utf8,
    method: isSmaller ? METHOD.deflated : METHOD.stored,
    crc: crc32(data),
    extras: [],
    packed: isSmaller ? deflated : data,
  };
}

function headers(
  entry: ZipEntry,
  size: number,
  offset: number,
): Record<'local' | 'trailer' | 'central', Uint8Array> {
  const extras = joinBytes(entry.extras.map((extra) => extra.bytes));
  const sizes = record([
    [entry.crc, 4],
    [entry.packed.length, 4],
    [size, 4],
  ]);
  const common = record([
    [entry.needs, 2],
    [entry.flags, 2],
    [entry.method, 2],
    [entry.dosTime, 4],
    sizes,
    [entry.rawName.length, 2],
  ]);
  // An encrypted entry cannot be unpacked without its extras, nor once its flags have changed.
  const own = entry.flags & FLAG.encrypted ? extras : NO_BYTES;
  const local = record([[LOCAL.signature, 4], common, [own.length, 2], entry.rawName, own]);
  const trailer =
    entry.flags & FLAG.sizesFollow ? record([[TRAILER_SIGNATURE, 4], sizes]) : NO_BYTES;
  const central = record([
    [CENTRAL.signature, 4],
    [entry.madeBy, 2],
    common,
    [extras.length, 2],
    [entry.comment.length, 2],
    [0, 4],
    [entry.attributes, 4],
    [offset, 4],
    entry.rawName,
    extras,
    entry.comment,
  ]);
  return { local, trailer, central };
}

function ending(count: number, start: number, length: number, comment: Uint8Array): Uint8Array {
  const shortCount = Math.min(count, IN_ZIP64.short);
  return record([
    count < IN_ZIP64.short ? NO_BYTES : ending64(count, start, length),
    [END.signature, 4],
    [0, 4],
    [shortCount, 2],
    [shortCount, 2],
    [length, 4],
    [start, 4],
    [comment.length, 2],
    comment,
  ]);
}

function ending64(count: number, start: number, length: number): Uint8Array {
  return record([
    [END64.signature, 4],
    [END64.bytes - 12, 8],
    [VERSION.zip64, 2],
    [VERSION.zip64, 2],
    [0, 8],
    [count, 8],
    [count, 8],
    [length, 8],
    [start, 8],
    [END64_LOCATOR.signature, 4],
    [0, 4],
    [start + length, 8],
    [1, 4],
  ]);
}

function record(parts: readonly Part[]): Uint8Array {
  const sizeOf = (part: Part): number => (part instanceof Uint8Array ? part.length : part[1]);
  const bytes = new Uint8Array(parts.reduce((total, part) => total + sizeOf(part), 0));
  let at = 0;
  for (const part of parts) {
    if (part instanceof Uint8Array) bytes.set(part, at);
    // No file that we write needs the upper half of an eight-byte number.
    else for (let i = 0; i < Math.min(part[1], 4); i++) bytes[at + i] = part[0] >>> (8 * i);
    at += sizeOf(part);
  }
  return bytes;
}
