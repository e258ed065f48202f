import { bytesOf, newLump, type Archive } from '../archive/archive';
import { newArchive, readArchive, writeArchive } from '../archive/container';
import type { NamedBytes } from '../base/bytes';
import { locating } from '../base/errors';

/** An archive as it lies on the disk: one file, or a folder's files. `Bytes` stands for the file. */
export type ArchiveContent<Bytes = Uint8Array> =
  { readonly bytes: Bytes } | { readonly files: readonly NamedBytes[] };

export function archiveFrom(name: string, content: ArchiveContent): Archive {
  if ('bytes' in content) return locating({ file: name }, () => readArchive(name, content.bytes));
  const lumps = content.files.map((file) => newLump(file.name, file.data));
  return newArchive(name, 'folder', lumps);
}

/** A folder becomes a zip. */
export function oneFileOf(archive: Archive): Uint8Array {
  const { name, container, lumps } = archive;
  return locating({ file: name }, () =>
    writeArchive(container === 'folder' ? newArchive(name, 'zip', lumps) : archive),
  );
}

/** A folder stays a folder, unless `asOneFile` asks for it as a zip. */
export function contentOf(archive: Archive, asOneFile = false): ArchiveContent {
  if (asOneFile || archive.container !== 'folder') return { bytes: oneFileOf(archive) };
  return locating({ file: archive.name }, () => ({ files: bytesOf(archive.lumps) }));
}
