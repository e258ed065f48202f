import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { ROOT } from './paths';

export const CLI = join(ROOT, 'dist/node/wadwright.cjs');

/** Runs the built command line. */
export function wadwright(...args: string[]) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [CLI, ...args], {
    encoding: 'utf8',
    maxBuffer: 1 << 28,
    timeout: 110_000,
  });
  return { status, stdout, stderr };
}

/** The `--json` result of a command that is expected to succeed. */
export function wadwrightJson(...args: string[]) {
  const { status, stdout, stderr } = wadwright(...args, '--json');
  if (status !== 0) throw new Error(`wadwright ${args.join(' ')} exited ${status}: ${stderr}`);
  return JSON.parse(stdout);
}
