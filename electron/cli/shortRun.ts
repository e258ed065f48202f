import { setFlagsFromString } from 'node:v8';

const FLAGS = [
  '--max-inlined-bytecode-size-cumulative=150',
  '--no-turbo-inline-array-builtins',
  '--no-turbo-loop-peeling',
  '--semi-space-growth-factor=16',
];

/** For much code that runs briefly: compiling it fully, or growing the heap by steps, never pays. */
export function tuneForShortRun(): void {
  for (const flag of FLAGS) setFlagsFromString(flag);
}
