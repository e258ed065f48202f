/** Settles which REJECT a map gets. The line-of-sight work itself is the kernel's. */
import { NO_BYTES } from '../base/bytes';
import { counted } from '../base/elements';
import { MAX_REJECT_SECTORS } from '../base/limits';
import type { Job } from './job';
import { lumpOf } from './lumps';
import type { BuildOptions } from './options';
import { rejectSize } from './read/reject';
import type { Progress } from './instance';

/**
 * Each is about a fifth of a second's work. Counts, unlike clocks, give the same file every time.
 */
const HURRIED = { beams: 1_000_000, sectors: 4000 };

export interface BuiltReject {
  /** Empty where the map is to have none. */
  readonly data: Uint8Array;
  /** `put-off` is a table of zeros in place of a full one that there was no time for. */
  readonly kind: 'full' | 'zero' | 'keep' | 'put-off';
}

/** A builder may pad the lump by a few bytes; any other size means that sectors came or went. */
function fits({ length }: Uint8Array, sectorCount: number): boolean {
  const size = rejectSize(sectorCount);
  return length === 0 || (length >= size && length <= size + 3);
}

function zeroTable({ map, plan, notices }: Job): Uint8Array {
  // Every engine that reads UDMF takes a missing table as all zeros.
  if (map.game.format === 'udmf') return NO_BYTES;
  const size = rejectSize(plan.sectorCount);
  if (plan.sectorCount <= MAX_REJECT_SECTORS) return new Uint8Array(size);
  notices.push(
    `The REJECT would take ${Math.round(size / 2 ** 20)} MiB, so it is left empty, which ports accept.`,
  );
  return NO_BYTES;
}

function fullTable(job: Job, isHurried: boolean, onProgress: Progress): BuiltReject {
  const { sectorCount } = job.plan;
  if (sectorCount > MAX_REJECT_SECTORS) {
    job.notices.push(
      `Lines of sight are not worked out for over ${counted(MAX_REJECT_SECTORS, 'sector')}.`,
    );
    return { data: zeroTable(job), kind: 'zero' };
  }
  const isWorthTrying = !isHurried || sectorCount <= HURRIED.sectors;
  const data =
    isWorthTrying &&
    job.kernel.reject(sectorCount, isHurried ? HURRIED.beams : Infinity, onProgress);
  return data ? { data, kind: 'full' } : { data: zeroTable(job), kind: 'put-off' };
}

export function buildReject(
  job: Job,
  { reject, isHurried = false }: BuildOptions,
  onProgress: Progress,
): BuiltReject {
  if (reject === 'full') return fullTable(job, isHurried, onProgress);
  const { sectorCount } = job.plan;
  if (reject === 'keep') {
    const data = lumpOf(job.map, 'REJECT');
    if (fits(data, sectorCount)) return { data, kind: 'keep' };
    job.notices.push(
      `The old REJECT was not made for ${counted(sectorCount, 'sector')}, so it now rejects nothing.`,
    );
  }
  return { data: zeroTable(job), kind: 'zero' };
}
