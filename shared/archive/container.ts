import { joinBytes, hasSignature } from '../base/bytes';
import { InputError, locating } from '../base/errors';
import { expectWithin, MAX_FILE_BYTES } from '../base/limits';
import { isWad, withLumps, type Archive, type Container, type Lump } from './archive';
import { sourceOf, withSource } from './source';
import { looksLikeWad, readWad, writeWad } from './wad';
import { looksLikeZip, readZip } from './zip/read';
import { writeZip } from './zip/write';

const OTHER_ARCHIVES = [
  ['7z\xbc\xaf', 'a 7-Zip archive (PK7)'],
  ['Rar!', 'a RAR archive'],
  ['WAD2', 'a Quake texture WAD'],
  ['WAD3', 'a Half-Life texture WAD'],
] as const;

/** Reads a WAD or a zip, whatever its name says. Lumps are views of `bytes`, which must not change. */
export function readArchive(name: string, bytes: Uint8Array): Archive {
  return locating({ file: name }, () => {
    expectWithin(bytes.length, MAX_FILE_BYTES, 'bytes');
    if (looksLikeWad(bytes)) return withSource(readWad(name, bytes), bytes);
    if (looksLikeZip(bytes)) return withSource(readZip(name, bytes), bytes);
    if (bytes.length === 0) throw new InputError('the file is empty');
    const other = OTHER_ARCHIVES.find(([signature]) => hasSignature(bytes, signature));
    const cause = other ? `it is ${other[1]}` : 'it begins with none of IWAD, PWAD and PK';
    throw new InputError(`not a WAD or a zip: ${cause}`, { offset: 0 });
  });
}

/** An untouched archive is the very bytes that were read. A folder is written as a zip. */
export function writeArchive(archive: Archive): Uint8Array {
  const parts = writeArchiveInParts(archive);
  return parts.length === 1 ? parts[0] : joinBytes(parts);
}

/** For a writer that can gather them, which saves a copy of the whole file. */
export function writeArchiveInParts(archive: Archive): Uint8Array[] {
  const source = sourceOf(archive);
  if (source && isSame(archive, source.archive)) return [source.bytes];
  return locating({ file: archive.name }, () =>
    isWad(archive) ? writeWad(archive) : [writeZip(archive)],
  );
}

function isSame(a: Archive, b: Archive): boolean {
  return (
    a.container === b.container &&
    a.lumps.length === b.lumps.length &&
    a.lumps.every((lump, index) => lump === b.lumps[index])
  );
}

export function newArchive(
  name: string,
  container: Container,
  lumps: readonly Lump[] = [],
): Archive {
  return { name, container, lumps };
}

/** The same contents under another name, still compressed as they were. */
export function renamed(lump: Lump, name: string): Lump {
  return name === lump.name ? lump : { ...lump, name };
}

/**
 * Adds lumps at the end of a WAD, or each at the end of its folder in a zip: SRB2 takes a folder to
 * be one unbroken run of entries.
 */
export function withAdded(archive: Archive, added: readonly Lump[]): Archive {
  if (isWad(archive)) return withLumps(archive, [...archive.lumps, ...added]);
  const lumps = [...archive.lumps];
  const paths = lumps.map((lump) => lump.name.toLowerCase());
  for (const lump of added) {
    const path = lump.name.toLowerCase();
    const at = endOfFolder(paths, path);
    lumps.splice(at, 0, lump);
    paths.splice(at, 0, path);
  }
  return withLumps(archive, lumps);
}

/** The place after the last entry of the innermost folder of `path` that exists. */
function endOfFolder(paths: readonly string[], path: string): number {
  for (let cut = path.lastIndexOf('/'); cut > 0; cut = path.lastIndexOf('/', cut - 1)) {
    const folder = path.slice(0, cut + 1);
    const last = paths.findLastIndex((other) => other.startsWith(folder));
    if (last >= 0) return last + 1;
  }
  return paths.length;
}
