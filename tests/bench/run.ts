/** `npm run bench [-- NAME...]` runs every NAME.bench.ts in this folder, or the named ones. */
import { readdirSync } from 'node:fs';
import { availableParallelism, cpus, devNull } from 'node:os';
import { FREEDOOM2, tool } from '../support/outside';
import { inTurns, runQuietly, type Benchmark } from './harness';

const SUFFIX = '.bench.ts';
const all = readdirSync(import.meta.dirname)
  .filter((file) => file.endsWith(SUFFIX))
  .map((file) => file.slice(0, -SUFFIX.length));
const wanted = process.argv.length > 2 ? process.argv.slice(2) : all;

/** Says how fast the machine is just now, without which plain milliseconds tell little. */
async function pace() {
  const peer = () => runQuietly(tool('zdbsp').path, '-R', '-o', devNull, FREEDOOM2.path);
  return Math.round((await inTurns({ peer }, 3)).peer);
}

console.log(`${cpus()[0].model}, ${availableParallelism()} cores, Node ${process.versions.node}`);
for (const name of wanted) {
  console.log(`\n${name}`);
  try {
    if (!all.includes(name)) throw new Error(`choose from ${all.join(', ')}`);
    const benchmark: Benchmark = (await import(`./${name}${SUFFIX}`)).default;
    const before = await pace();
    await benchmark();
    console.log(
      `  ZDBSP took ${before} ms on Freedoom 2 before this, and ${await pace()} ms after.`,
    );
  } catch (error) {
    console.log(`  did not run: ${error instanceof Error ? error.message : error}`);
    process.exitCode = 1;
  }
}
