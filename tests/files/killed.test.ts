import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { buildSync } from 'esbuild';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { scratchFolder } from '../support/scratch';

const SIZE = 512 * 1024;
const MOMENTS_MS = fc.sample(fc.integer({ min: 0, max: 20 }), { seed: 1994, numRuns: 200 });

/** Kills a saving process at each moment in turn, and yields whether the file was left whole. */
async function* killings(way: 'safely' | 'carelessly') {
  const folder = scratchFolder();
  const [script, path] = [join(folder, 'save.mjs'), join(folder, 'map.wad')];
  const entryPoints = [join(import.meta.dirname, 'saveForEver.ts')];
  buildSync({ entryPoints, outfile: script, bundle: true, platform: 'node', format: 'esm' });
  for (const moment of MOMENTS_MS) {
    const saver = spawn(process.execPath, [
      script,
      path,
      join(folder, 'backups'),
      String(SIZE),
      way,
    ]);
    await once(saver.stdout, 'data');
    await sleep(moment);
    saver.kill('SIGKILL');
    await once(saver, 'exit');
    const bytes = readFileSync(path);
    yield bytes.length > 0 && bytes.equals(Buffer.alloc(SIZE, bytes[0]));
  }
}

it(
  'leaves the file wholly old or wholly new at each of 200 kills',
  { timeout: 300_000 },
  async () => {
    const outcomes = [];
    for await (const isWhole of killings('safely')) outcomes.push(isWhole);
    expect(outcomes).toEqual(Array(200).fill(true));
  },
);

it('would catch a save that writes in place', async () => {
  for await (const isWhole of killings('carelessly')) if (!isWhole) return;
  expect.unreachable('no kill tore the file');
});
