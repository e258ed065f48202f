/** The release check against ZDBSP's node building, in turns. Times are wall-clock medians. */
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { wadwright } from '../support/cli';
import { FREEDOOM2, tool } from '../support/outside';
import { inTurns, report, runQuietly } from './harness';

const ZDBSP = tool('zdbsp');

function check(...flags: string[]) {
  const { status, stderr } = wadwright('check', FREEDOOM2.path, ...flags);
  // Finding errors is a finished check too.
  if (status !== 0 && status !== 1) throw new Error(stderr);
}

export default async function () {
  const absent = ZDBSP.absent ?? FREEDOOM2.absent;
  if (absent) return console.log(`  skipped: ${absent}`);
  const folder = mkdtempSync(join(tmpdir(), 'wadwright-bench-'));
  const contenders = {
    peer: () => runQuietly(ZDBSP.path, '-R', '-o', join(folder, 'out.wad'), FREEDOOM2.path),
    own: () => check('--no-limits'),
    alone: () => check('--no-limits', '--jobs', '1'),
    withLimits: () => check('--limits'),
  };
  const times = await inTurns(contenders, 3).finally(() => rmSync(folder, { recursive: true }));
  const row = (what: string, own: number, atMost?: number) =>
    report({
      what,
      value: own / times.peer,
      unit: 'x ZDBSP',
      atMost,
      detail: `${Math.round(own)} ms against ${Math.round(times.peer)} ms`,
    });
  row('Freedoom 2, all rules but the heat map, whole process', times.own, 4);
  row('The same on one thread', times.alone);
  row('With the vanilla limits too', times.withLimits);
}
