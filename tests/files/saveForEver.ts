/** Saves one file again and again, each time filled with another byte, until it is killed. */
import { writeFileSync } from 'node:fs';
import { ArchiveFile } from '../../electron/files/archiveFile';
import { Backups } from '../../electron/files/backups';

const [path, backupFolder, size, way] = process.argv.slice(2);
const file = new ArchiveFile(path, new Backups(backupFolder), () => {});

for (let round = 0; round < 10_000; round++) {
  const bytes = new Uint8Array(Number(size)).fill(1 + ((process.pid + round) % 250));
  if (way === 'carelessly') writeFileSync(path, bytes);
  else await file.save({ bytes });
  if (round === 0) console.log('saving');
}
