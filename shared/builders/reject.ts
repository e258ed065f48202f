/** Settles which REJECT a map gets. The line-of-sight work itself is the kernel's. */
import { NO_BYTES } from '../base/bytes';
import { counted } from '../base/elements';
import { MAX_REJECT_SECTORS } from '../base/limits';
import type { Job } from './job';
import { lumpOf } from './lumps';
import type { BuildOptions } from './options';
import { rejectSize } from './read/reject';
import type { Progress } from './wasm';

/** Empty where the map is to have none. */
export function buildReject(
  job: Job,
  choice: NonNullable<BuildOptions['reject']>,
  onProgress: Progress,
): Uint8Array {
  const { sectorCount } = job.plan;
  const size = rejectSize(sectorCount);
  const old = lumpOf(job.map, 'REJECT');
  if (choice === 'keep') {
    // Builders pad the lump by a few bytes at most; any other size means that sectors came or went.
    if (old.length === 0 || (old.length >= size && old.length < rejectSize(sectorCount + 1) + 4))
      return old;
    job.notices.push(
      `The old REJECT was not made for ${counted(sectorCount, 'sector')}, so it now rejects nothing.`,
    );
  }
  // Every engine that reads UDMF takes a missing table as all zeros.
  if (choice !== 'full' && job.map.game.format === 'udmf') return NO_BYTES;
  if (sectorCount > MAX_REJECT_SECTORS) {
    job.notices.push(
      `A REJECT for ${counted(sectorCount, 'sector')} would take ${Math.round(size / 2 ** 20)} MiB, so it is left empty, which ports accept.`,
    );
    return NO_BYTES;
  }
  return choice === 'full' ? job.kernel.reject(sectorCount, onProgress) : new Uint8Array(size);
}
