const MOST_IDLE_BYTES = 128 * 2 ** 20;
const IDLE_AFTER_MS = 250;

let timer: NodeJS.Timeout | undefined;
/** Loading a job's code leaves garbage too, so the first time is always worth it. */
let isFresh = true;

/** An idle worker collects no garbage, and one job on a huge map leaves hundreds of megabytes. */
export function tidyWhenIdle(): void {
  clearTimeout(timer);
  timer = setTimeout(tidy, IDLE_AFTER_MS).unref();
}

async function tidy(): Promise<void> {
  const { heapTotal, external } = process.memoryUsage();
  if (!isFresh && heapTotal + external <= MOST_IDLE_BYTES) return;
  isFresh = false;
  const [v8, vm] = await Promise.all([import('node:v8'), import('node:vm')]);
  v8.setFlagsFromString('--expose-gc');
  // Any milder kind, like ending the worker, leaves the freed pages in V8's own pool.
  vm.runInNewContext('gc')({ type: 'major', execution: 'sync', flavor: 'last-resort' });
}
