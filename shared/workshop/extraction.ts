/** An archive as a folder of files, and back. */
import { isWad, newLump, type Archive, type Lump } from '../archive/archive';
import { newArchive, readArchive, writeArchive } from '../archive/container';
import { identifyLumps } from '../archive/identify';
import { LUMP_TYPES, type LumpType } from '../archive/lumpTypes';
import { isFolderEntry, layoutOf, namespaceOfPath } from '../archive/namespaces';
import type { Palette } from '../assets/palette';
import { NO_BYTES, type NamedBytes } from '../base/bytes';
import { crc32 } from '../base/crc32';
import { InputError, locating } from '../base/errors';
import { importFiles } from './changes';
import { commonTypeOf, toCommon, replacementFor } from './conversion';
import { copyLumps } from './copying';
import { FileNamer } from './fileNames';
import { MANIFEST_FILE, readManifest, writeManifest, type ManifestEntry } from './manifest';

/** What Explorer leaves, unseen, in a folder of pictures. */
const WINDOWS_LITTER = /(^|\/)(thumbs\.db|desktop\.ini)$/i;

/** Holds the lumps that were converted, so that those left unedited come back byte for byte. */
const ORIGINALS_FILE = 'wadwright-originals.dat';

export type Notify = (message: string) => void;

export interface ExtractOptions {
  /** Lumps become PNG, WAV and MIDI where they can, and pictures take this palette. */
  readonly convertWith?: Palette;
  readonly notify: Notify;
}

interface ExtractedLump {
  readonly lump: Lump;
  /** None for a zip's entry for a folder. */
  readonly file?: NamedBytes;
  readonly convertedFrom?: LumpType;
}

function converted(
  archive: Archive,
  index: number,
  { convertWith, notify }: ExtractOptions,
): Uint8Array | undefined {
  if (!convertWith || !commonTypeOf(identifyLumps(archive)(index))) return undefined;
  try {
    return toCommon(archive, index, convertWith);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const place = { file: archive.name, lump: archive.lumps[index].name };
    notify(`${error.within(place).message}; it is written as it is`);
    return undefined;
  }
}

function extractEach(
  archive: Archive,
  indices: readonly number[],
  options: ExtractOptions,
): ExtractedLump[] {
  const namer = new FileNamer([MANIFEST_FILE, ORIGINALS_FILE]);
  const { mapMarkers } = layoutOf(archive);
  const spansMaps =
    new Set(indices.map((index) => mapMarkers[index]).filter((at) => at >= 0)).size > 1;
  return indices.map((index) => {
    const lump = archive.lumps[index];
    if (isFolderEntry(archive, lump) && lump.size === 0) return { lump };
    const type = identifyLumps(archive)(index);
    const common = converted(archive, index, options);
    const { extension } = LUMP_TYPES[(common && commonTypeOf(type)) ?? type];
    const map =
      spansMaps && mapMarkers[index] !== index ? archive.lumps[mapMarkers[index]] : undefined;
    const name = isWad(archive)
      ? namer.forShortName(lump.name, extension, map?.name)
      : namer.forPath(lump.name, common && extension);
    const data = common ?? locating({ file: archive.name, lump: lump.name }, () => lump.read());
    return { lump, file: { name, data }, convertedFrom: common && type };
  });
}

/** Some lumps as files, with paths that are safe and distinct. */
export function extractLumps(
  archive: Archive,
  indices: readonly number[],
  options: ExtractOptions,
): NamedBytes[] {
  return extractEach(archive, indices, options).flatMap(({ file }) => file ?? []);
}

/** Every lump as a file, and what `packFolder` needs to restore their names and order. */
export function extractArchive(archive: Archive, options: ExtractOptions): NamedBytes[] {
  const extracted = extractEach(archive, [...archive.lumps.keys()], options);
  const originals: Lump[] = [];
  const lumps = extracted.map(({ lump, file, convertedFrom }): ManifestEntry => {
    if (!file || !convertedFrom) return { name: lump.name, file: file?.name };
    const original = originals.push(newLump('ORIGINAL', lump.read())) - 1;
    return {
      name: lump.name,
      file: file.name,
      converted: { from: convertedFrom, crc32: crc32(file.data), original },
    };
  });
  const files = extracted.flatMap(({ file }) => file ?? []);
  const container = archive.container === 'folder' ? 'zip' : archive.container;
  files.push({ name: MANIFEST_FILE, data: writeManifest({ container, lumps }) });
  if (originals.length === 0 || !options.convertWith) return files;
  const kept = newArchive(ORIGINALS_FILE, 'pwad', [
    ...originals,
    newLump('PLAYPAL', options.convertWith),
  ]);
  return [...files, { name: ORIGINALS_FILE, data: writeArchive(kept) }];
}

function restored(
  entry: ManifestEntry,
  data: Uint8Array,
  originals: Archive | undefined,
): Uint8Array {
  if (!entry.converted) return data;
  const original = originals?.lumps[entry.converted.original];
  const palette = originals?.lumps.at(-1);
  if (!original || !palette) throw new InputError(`${ORIGINALS_FILE} is needed to convert it back`);
  if (crc32(data) === entry.converted.crc32) return original.read();
  return replacementFor(original, entry.converted.from, data, palette.read());
}

/** In a WAD, a file in a folder such as `flats/` goes between that namespace's markers. */
function withUnlisted(archive: Archive, files: readonly NamedBytes[]): Archive {
  if (!isWad(archive)) return importFiles(archive, files, { folder: '' });
  const namespaces = new Set(files.map(({ name }) => namespaceOfPath(name)));
  return [...namespaces].reduce((result, namespace) => {
    const within = files.filter(({ name }) => namespaceOfPath(name) === namespace);
    return importFiles(result, within, { namespace });
  }, archive);
}

/**
 * The reverse of `extractArchive`. A file that has been deleted is left out, and a new one is
 * added. Unless `container` asks for the other kind, a WAD's files make a WAD and a zip's a zip.
 */
export function packFolder(
  name: string,
  files: readonly NamedBytes[],
  container: 'pwad' | 'zip' | undefined,
  notify: Notify,
): Archive {
  const byPath = new Map(files.map((file) => [file.name.normalize(), file]));
  const take = (path: string): Uint8Array | undefined => {
    const file = byPath.get(path.normalize());
    byPath.delete(path.normalize());
    return file?.data;
  };
  const [listed, kept] = [take(MANIFEST_FILE), take(ORIGINALS_FILE)];
  const manifest = listed ? readManifest(listed) : { container: container ?? 'pwad', lumps: [] };
  const originals = kept && readArchive(ORIGINALS_FILE, kept);
  const lumps = manifest.lumps.flatMap((entry) => {
    const data = entry.file === undefined ? NO_BYTES : take(entry.file);
    if (data)
      return newLump(
        entry.name,
        locating({ file: entry.file }, () => restored(entry, data, originals)),
      );
    notify(`${entry.file} is gone, so ${entry.name} is left out`);
    return [];
  });
  const unlisted = [...byPath.values()].filter((file) => !WINDOWS_LITTER.test(file.name));
  const archive = withUnlisted(newArchive(name, manifest.container, lumps), unlisted);
  if (!container || (container === 'pwad') === isWad(archive)) return archive;
  const ids = new Set(archive.lumps.map(({ id }) => id));
  return copyLumps(archive, { ids }, newArchive(name, container));
}
