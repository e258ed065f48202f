/** `npm run bench [-- NAME...]` runs every NAME.bench.ts in this folder, or the named ones. */
import { readdirSync } from 'node:fs';
import { availableParallelism, cpus } from 'node:os';
import type { Benchmark } from './harness';

const SUFFIX = '.bench.ts';
const all = readdirSync(import.meta.dirname)
  .filter((file) => file.endsWith(SUFFIX))
  .map((file) => file.slice(0, -SUFFIX.length));
const wanted = process.argv.length > 2 ? process.argv.slice(2) : all;

console.log(`${cpus()[0].model}, ${availableParallelism()} cores, Node ${process.versions.node}`);
for (const name of wanted) {
  console.log(`\n${name}`);
  try {
    if (!all.includes(name)) throw new Error(`choose from ${all.join(', ')}`);
    const benchmark: Benchmark = (await import(`./${name}${SUFFIX}`)).default;
    await benchmark();
  } catch (error) {
    console.log(`  did not run: ${error instanceof Error ? error.message : error}`);
    process.exitCode = 1;
  }
}
