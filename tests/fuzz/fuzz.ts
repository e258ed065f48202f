import { runInThisContext } from 'node:vm';
import { InputError } from '@shared/base/errors';
import { mutate, pick, seededDice } from './mutate';

/** A valid file, and all that the product would do with it. */
export interface Sample {
  readonly bytes: Uint8Array;
  use(bytes: Uint8Array): unknown;
}

export interface Target {
  readonly name: string;
  readonly isText?: boolean;
  samples(): Sample[];
}

export interface Find {
  readonly seed: number;
  readonly bytes: Uint8Array;
  readonly error: unknown;
}

/** Generous, since the machine may be busy: this is to catch hangs, not to measure. */
const HANG_MILLISECONDS = 20_000;

export const samplesFor = (use: Sample['use'], ...files: Uint8Array[]) =>
  files.map((bytes) => ({ bytes, use }));

/** Only a script that V8 itself runs can be stopped in the middle of a loop. */
function runOrGiveUp(work: () => unknown, timeout: number) {
  Object.assign(globalThis, { fuzzedWork: work });
  runInThisContext('fuzzedWork()', { timeout });
}

/**
 * Tries one damaged file for each seed. A parser may accept it or throw an InputError; any other
 * error, or a hang, is a find.
 */
export function fuzz(target: Target, seeds: Iterable<number>, timeout = HANG_MILLISECONDS) {
  const samples = target.samples();
  // A sample that is refused as it stands would test nothing past the first check.
  for (const sample of samples) sample.use(sample.bytes);
  const finds: Find[] = [];
  let accepted = 0;
  for (const seed of seeds) {
    const dice = seededDice(seed);
    const sample = pick(dice, samples);
    const bytes = mutate(sample.bytes, target.isText ?? false, dice);
    try {
      runOrGiveUp(() => sample.use(bytes), timeout);
      accepted++;
    } catch (error) {
      if (!(error instanceof InputError)) finds.push({ seed, bytes, error });
    }
  }
  return { finds, accepted };
}

/** Three lines: the seed and the error, then where it was thrown and from where that was called. */
export function describeFind({ seed, error }: Find) {
  const frames = (error as Error).stack?.match(/^ +at .*/gm) ?? [];
  return [`seed ${seed}: ${error}`, ...frames.slice(0, 2)].join('\n');
}
