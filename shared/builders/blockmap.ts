/** Chooses a BLOCKMAP's origin, and what to write when no origin makes it fit. */
import { NO_BYTES } from '../base/bytes';
import { InputError } from '../base/errors';
import { linedefCount } from './floorplan';
import type { Job } from './job';
import { BLOCK_SIZE } from './read/blockmap';
import { MOST_SIGNED, MOST_UNSIGNED } from './write/capacity';

/** Keeps the outermost walls off the edge of the grid. */
const USUAL_MARGIN = 8;
/** Further from the origin, a distance overflows the engine's 16.16 numbers. */
const MOST_BLOCKS_ACROSS = 256;
const SEARCH_STEP = 8;
/** No origin has been seen to save more than this share, so a larger excess is not searched. */
const MOST_SAVED = 0.15;

interface Origin {
  readonly marginX: number;
  readonly marginY: number;
  readonly largestOffset: number;
  readonly wordCount: number;
}

function tryOrigin({ kernel }: Job, marginX: number, marginY: number): Origin {
  const { words, largestOffset } = kernel.layOutBlockmap(marginX, marginY);
  return { marginX, marginY, largestOffset, wordCount: words.length };
}

/** The origin of the smallest lump, or the first that is good enough. */
function searchOrigins(job: Job, usual: Origin, isEnough: (origin: Origin) => boolean): Origin {
  let best = usual;
  for (let marginY = 0; marginY < BLOCK_SIZE && !isEnough(best); marginY += SEARCH_STEP) {
    for (let marginX = 0; marginX < BLOCK_SIZE; marginX += SEARCH_STEP) {
      const origin = tryOrigin(job, marginX, marginY);
      if (origin.largestOffset < best.largestOffset) best = origin;
    }
  }
  return best;
}

const fitsSigned = (origin: Origin): boolean => origin.largestOffset <= MOST_SIGNED;
/** Ports set aside a lump of 128 KiB or more, even if its offsets are in reach. */
const fitsUnsigned = (origin: Origin): boolean => origin.wordCount <= MOST_UNSIGNED;

function chooseOrigin(job: Job, usual: Origin): Origin {
  const isNear = (most: number): boolean => usual.largestOffset * (1 - MOST_SAVED) <= most;
  if (!isNear(MOST_UNSIGNED)) return usual;
  if (job.quality === 'best') return searchOrigins(job, usual, () => false);
  return searchOrigins(
    job,
    usual,
    job.rules.readsSigned && isNear(MOST_SIGNED) ? fitsSigned : fitsUnsigned,
  );
}

export function buildBlockmap(job: Job): Uint8Array {
  const { kernel, game, rules, notices } = job;
  const usual = tryOrigin(job, USUAL_MARGIN, USUAL_MARGIN);
  const origin = chooseOrigin(job, usual);
  const size = `${Math.ceil(origin.wordCount / 512)} KiB`;
  if (!fitsUnsigned(origin) || linedefCount(job.plan) > MOST_UNSIGNED) {
    const reason = `BLOCKMAP would take ${size}, more than its 16-bit numbers can reach`;
    if (!rules.canDoWithoutBlockmap)
      throw new InputError(`the ${reason}, and ${game.title} cannot do without one`);
    const who = rules.readsSigned
      ? `${game.title} cannot run the map, but ports build their own`
      : 'the engine builds its own';
    notices.push(`The ${reason}. It is left empty: ${who}.`);
    return NO_BYTES;
  }
  if (rules.readsSigned && !fitsSigned(origin)) {
    notices.push(
      `The BLOCKMAP takes ${size}, past the 64 KiB that ${game.title} can read, so the map needs a limit-removing port.`,
    );
  }
  const { words } = kernel.layOutBlockmap(origin.marginX, origin.marginY);
  const [, , columns, rows] = words;
  if (rules.readsSigned && Math.max(columns, rows) > MOST_BLOCKS_ACROSS) {
    notices.push(
      `The map is about 32,768 units or more across, so in ${game.title} the walls at its far edge stop nothing.`,
    );
  }
  return new Uint8Array(new Uint16Array(words).buffer);
}
