import { spawnSync } from 'node:child_process';

/** What a `NAME.bench.ts` file exports by default. It prints its rows with `report`. */
export type Benchmark = () => void | Promise<void>;

export function median(values: readonly number[]) {
  const sorted = values.toSorted((a, b) => a - b);
  return sorted[sorted.length >> 1];
}

export async function milliseconds(work: () => unknown) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** Median milliseconds of each contender. They run in turns, so that noise falls on all alike. */
export async function inTurns<Name extends string>(
  contenders: Record<Name, () => unknown>,
  rounds = 5,
) {
  const names = Object.keys(contenders) as Name[];
  const times = names.map((): number[] => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, name] of names.entries()) {
      // What one contender leaves unwritten would be paid for by the next one's flush.
      spawnSync('sync');
      times[index].push(await milliseconds(contenders[name]));
    }
  }
  const medians = names.map((name, index) => [name, median(times[index])]);
  return Object.fromEntries(medians) as Record<Name, number>;
}

/** Runs a whole process with its output discarded, and throws if it fails. */
export function runQuietly(program: string, ...args: string[]) {
  const { status, error } = spawnSync(program, args, { stdio: 'ignore' });
  if (status !== 0) throw new Error(`${program} ${args.join(' ')}: ${error ?? `exit ${status}`}`);
}

export interface Row {
  readonly what: string;
  readonly value: number;
  /** Such as "ms" or "x ZDBSP". */
  readonly unit: string;
  readonly atMost?: number;
  readonly atLeast?: number;
  /** The measurements behind a ratio. */
  readonly detail?: string;
}

export function report({ what, value, unit, atMost, atLeast, detail }: Row) {
  const number = (n: number) =>
    n.toLocaleString('en-US', { maximumFractionDigits: n < 100 ? 2 : 0 });
  const isMet = value <= (atMost ?? Infinity) && value >= (atLeast ?? -Infinity);
  const bound = atMost ?? atLeast;
  const direction = atMost === undefined ? 'at least' : 'at most';
  const target =
    bound === undefined ? '' : `${isMet ? 'met' : 'MISSED'}: ${direction} ${number(bound)}`;
  const figure = `${number(value)} ${unit}`;
  console.log(
    `  ${what.padEnd(62)} ${figure.padEnd(20)} ${target.padEnd(26)} ${detail ?? ''}`.trimEnd(),
  );
}
