import { statSync } from 'node:fs';
import { isWad, type Archive } from '@shared/archive/archive';
import { writeArchiveInParts } from '@shared/archive/container';
import { contentOf } from '@shared/saving/content';
import { onDisk } from '../files/faults';
import { writeFileSafely } from '../files/write';
import { writeFolderSafely } from '../files/writeFolder';
import { printMessage } from './output';

/** What a file of this name is taken to be. */
export function containerNamed(path: string): 'pwad' | 'zip' | undefined {
  if (/\.(i?pk3|pke|zip)$/i.test(path)) return 'zip';
  return /\.i?wad$/i.test(path) ? 'pwad' : undefined;
}

/** Writes an archive to `-o`. A folder is written as a folder, or zipped if the name asks for it. */
export async function saveArchive(path: string, archive: Archive): Promise<void> {
  const named = containerNamed(path);
  if (isWad(archive)) {
    await writeFileSafely(path, writeArchiveInParts(archive));
  } else {
    const existing = await onDisk('write', path, () => statSync(path, { throwIfNoEntry: false }));
    const content = contentOf(archive, named === 'zip' && !existing?.isDirectory());
    if ('bytes' in content) await writeFileSafely(path, content.bytes);
    else await writeFolderSafely(path, content.files);
  }
  if (named && (named === 'pwad') !== isWad(archive)) {
    const kind = isWad(archive) ? 'WAD' : archive.container;
    printMessage(`wadwright: ${path} is a ${kind} like its source, whatever its name says`);
  }
}
