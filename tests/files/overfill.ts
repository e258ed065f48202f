/** Writes a megabyte in one of the app's ways, and prints what came of it. */
import * as z from 'zod';
import { ArchiveFile } from '../../electron/files/archiveFile';
import { Backups } from '../../electron/files/backups';
import { Store } from '../../electron/files/store';
import { writeFileSafely } from '../../electron/files/write';
import { writeFolderSafely } from '../../electron/files/writeFolder';

const [folder, backups, way] = process.argv.slice(2);
const path = `${folder}/file`;
const text = 'x'.repeat(2 ** 20);
const bytes = Buffer.from(text);
const format = { version: 1, schema: z.object({ text: z.string().optional() }) };

const WAYS: Record<string, () => Promise<unknown>> = {
  archive: () => new ArchiveFile(path, new Backups(backups), () => {}).save({ bytes }),
  folder: () => writeFolderSafely(folder, [{ name: 'file', data: bytes }]),
  text: () => writeFileSafely(path, text),
  settings: async () => new Store(path, format).update({ text }),
};

console.log(await WAYS[way]().then(() => 'written', String));
// A save that worked would go on watching its file.
process.exit();
