import { statSync } from 'node:fs';
import { isWad, type Archive } from '@shared/archive/archive';
import { writeArchiveInParts } from '@shared/archive/container';
import { contentOf } from '@shared/saving/content';
import { writeFileSafely, writeFolderSafely } from '../files/write';

export function isZipName(path: string): boolean {
  return /\.(i?pk3|pke|zip)$/i.test(path);
}

/** Writes an archive to `-o`. A folder is written as a folder, or zipped if the name asks for it. */
export async function saveArchive(path: string, archive: Archive): Promise<void> {
  if (isWad(archive)) return writeFileSafely(path, writeArchiveInParts(archive));
  const isFolder = statSync(path, { throwIfNoEntry: false })?.isDirectory();
  const content = contentOf(archive, !isFolder && isZipName(path));
  if ('bytes' in content) await writeFileSafely(path, content.bytes);
  else await writeFolderSafely(path, content.files);
}
