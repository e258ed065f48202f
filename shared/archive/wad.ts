import { hasSignature, NO_BYTES, readName, viewOf, writeName } from '../base/bytes';
import { InputError, locating } from '../base/errors';
import { expectWithin, MAX_FILE_BYTES, MAX_LUMPS, MAX_LUMP_BYTES } from '../base/limits';
import { nextLumpId, type Archive, type Lump } from './archive';
import { unpackConsole } from './compression/schemes';
import { predecessorsIn, weaklyKept } from './source';

const HEADER_BYTES = 12;
const ENTRY_BYTES = 16;
const NAME_BYTES = 8;
/** Set in the first byte of a console WAD's lump name. */
const COMPRESSED = 0x80;
/** The consoles read whole words. */
const CONSOLE_ALIGNMENT = 4;

/** A lump as it lay in its file. */
interface Stored {
  /** Tells whether the lump has been renamed since. */
  readonly name: string;
  /** The directory's eight bytes, with whatever followed the NUL. */
  readonly rawName: Uint8Array;
  readonly bytes: Uint8Array;
  readonly isCompressed: boolean;
}

interface WadLump extends Lump {
  readonly inWad?: Stored;
}

interface Entry {
  readonly offset: number;
  readonly size: number;
  readonly rawName: Uint8Array;
}

export function looksLikeWad(bytes: Uint8Array): boolean {
  return hasSignature(bytes, 'IWAD') || hasSignature(bytes, 'PWAD');
}

export function readWad(name: string, bytes: Uint8Array): Archive {
  const entries = readDirectory(bytes);
  const spanFrom = spans(bytes, entries);
  // Tools that shrink WADs give equal lumps one copy. Sharing the view lets a save do the same.
  const views = new Map<number, Uint8Array>();
  const viewFor = ({ offset, size }: Entry): Uint8Array => {
    const known = views.get(offset);
    const view = known?.length === size ? known : bytes.subarray(offset, offset + size);
    if (!known) views.set(offset, view);
    return view;
  };

  const lumps = entries.map((entry): WadLump => {
    const { offset, size, rawName } = entry;
    if (rawName[0] & COMPRESSED) {
      const packed = spanFrom(offset);
      // A PC name may begin with an accented letter. Its lump then has all the room that it needs.
      const isPacked = packed.length < size || unpackConsole(packed, size) !== undefined;
      if (isPacked) return compressedLump(name, entry, packed);
    }
    const lumpName = readName(rawName, 0);
    if (size > 0 && offset + size > bytes.length) {
      const reason = `its ${size} bytes run past the end of the file, which may have been cut short`;
      throw new InputError(reason, { lump: lumpName, offset });
    }
    const data = size > 0 ? viewFor(entry) : NO_BYTES;
    const inWad = { name: lumpName, rawName, bytes: data, isCompressed: false };
    return { id: nextLumpId(), name: lumpName, size, read: () => data, inWad };
  });
  return { name, container: hasSignature(bytes, 'IWAD') ? 'iwad' : 'pwad', lumps };
}

function readDirectory(bytes: Uint8Array): Entry[] {
  if (bytes.length < HEADER_BYTES) {
    throw new InputError('the file ends within its header', { offset: bytes.length });
  }
  const view = viewOf(bytes);
  const fits = (isLittleEndian: boolean): boolean =>
    view.getUint32(8, isLittleEndian) + view.getUint32(4, isLittleEndian) * ENTRY_BYTES <=
    bytes.length;
  const [count, start] = [view.getUint32(4, true), view.getUint32(8, true)];
  if (count > 0 && !fits(true)) {
    const reason = fits(false)
      ? 'this is a big-endian WAD (Jaguar, 32X or 3DO), which cannot be opened'
      : `the directory of ${count} lumps runs past the end of the file, which may have been cut short`;
    throw new InputError(reason, { offset: start });
  }
  expectWithin(count, MAX_LUMPS, 'lumps');
  return Array.from({ length: count }, (_, index) => {
    const at = start + index * ENTRY_BYTES;
    return {
      offset: view.getUint32(at, true),
      size: view.getUint32(at + 4, true),
      rawName: bytes.subarray(at + 8, at + ENTRY_BYTES),
    };
  });
}

/** A compressed lump's length is not recorded: it reaches to whatever comes next in the file. */
function spans(bytes: Uint8Array, entries: readonly Entry[]): (offset: number) => Uint8Array {
  let ends: Map<number, number> | undefined;
  return (offset) => {
    if (!ends) {
      const starts = entries.filter((entry) => entry.size > 0).map((entry) => entry.offset);
      const sorted = Uint32Array.from([...starts, viewOf(bytes).getUint32(8, true)]).sort();
      ends = new Map(Array.from(sorted, (start, i) => [start, sorted[i + 1] ?? bytes.length]));
    }
    return bytes.subarray(offset, ends.get(offset) ?? offset);
  };
}

function compressedLump(file: string, entry: Entry, packed: Uint8Array): WadLump {
  const { offset, size, rawName } = entry;
  const name = readName(rawName.with(0, rawName[0] & ~COMPRESSED), 0);
  const unpack = (): Uint8Array => {
    expectWithin(size, MAX_LUMP_BYTES, 'unpacked bytes');
    const unpacked = unpackConsole(packed, size);
    if (!unpacked) throw new InputError('its compressed data is damaged');
    return unpacked.data;
  };
  const read = weaklyKept(() => locating({ file, lump: name, offset }, unpack));
  const inWad = { name, rawName, bytes: packed, isCompressed: true };
  return { id: nextLumpId(), name, size, read, inWad };
}

/** The file as its header, the lumps' own bytes and its directory, none of them copied. */
export function writeWad(archive: Archive): Uint8Array[] {
  const { lumps } = archive;
  expectWithin(lumps.length, MAX_LUMPS, 'lumps');
  const predecessorOf = predecessorsIn(archive);
  const stored = lumps.map((lump) => store(lump, predecessorOf(lump)));
  const isConsole = stored.some(({ name, isCompressed }) => isCompressed || name === 'LEAFS');
  const alignment = isConsole ? CONSOLE_ALIGNMENT : 1;

  const shared = new Map<Uint8Array, number>();
  const header = new Uint8Array(HEADER_BYTES);
  const parts: Uint8Array[] = [header];
  let end = HEADER_BYTES;
  const offsets = lumps.map((lump: WadLump, index) => {
    const { bytes } = stored[index];
    // Console engines take a lump's length from the next one's offset, so nothing is shared there.
    const canShare = lump.inWad && bytes.length > 0 && !isConsole;
    const earlier = canShare ? shared.get(bytes) : undefined;
    if (earlier !== undefined) return earlier;
    const offset = end;
    if (canShare) shared.set(bytes, offset);
    const padding = -bytes.length & (alignment - 1);
    if (bytes.length > 0) parts.push(bytes);
    if (padding > 0) parts.push(new Uint8Array(padding));
    end += bytes.length + padding;
    return offset;
  });
  expectWithin(end + lumps.length * ENTRY_BYTES, MAX_FILE_BYTES, 'bytes');

  writeName(header, 0, archive.container === 'iwad' ? 'IWAD' : 'PWAD');
  viewOf(header).setUint32(4, lumps.length, true);
  viewOf(header).setUint32(8, end, true);
  const directory = new Uint8Array(lumps.length * ENTRY_BYTES);
  const view = viewOf(directory);
  stored.forEach(({ rawName }, index) => {
    const at = index * ENTRY_BYTES;
    view.setUint32(at, offsets[index], true);
    view.setUint32(at + 4, lumps[index].size, true);
    directory.set(rawName, at + 8);
  });
  return [...parts, directory];
}

/** New contents are compressed as the old were, since a disc or cartridge has no room to spare. */
function store(lump: WadLump, predecessor: WadLump): Stored {
  const { name, inWad } = lump;
  if (inWad?.name === name) return inWad;
  if (inWad) return { ...inWad, name, rawName: encodeName(name, inWad.isCompressed) };
  const data = lump.read();
  const old = predecessor.inWad;
  const packed = old?.isCompressed
    ? unpackConsole(old.bytes, predecessor.size)?.scheme.pack(data)
    : undefined;
  const bytes = packed && packed.length + CONSOLE_ALIGNMENT < data.length ? packed : data;
  const isCompressed = bytes !== data;
  const keepsName = old?.name === name && old.isCompressed === isCompressed;
  const rawName = keepsName ? old.rawName : encodeName(name, isCompressed);
  return { name, rawName, bytes, isCompressed };
}

function encodeName(name: string, isCompressed: boolean): Uint8Array {
  if (name.length > NAME_BYTES || /[\u0100-\uffff]/.test(name)) {
    const reason = 'a name in a WAD has at most 8 plain characters; rename the lump or use a PK3';
    throw new InputError(reason, { lump: name });
  }
  const rawName = new Uint8Array(NAME_BYTES);
  writeName(rawName, 0, name);
  if (isCompressed) rawName[0] |= COMPRESSED;
  return rawName;
}
