/** The release check against ZDBSP's node building, in turns, and what it costs the window. */
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { progressOf } from '@shared/checks/progress/progress';
import { bigMapWad } from '../support/bigMap';
import { wadwright } from '../support/cli';
import { startApp, type App } from '../support/launch';
import { FREEDOOM2, tool } from '../support/outside';
import { switchChain } from '../support/switchChain';
import { inTurns, report, runQuietly } from './harness';

const FRAME_MS = 16.7;
const ZDBSP = tool('zdbsp');

function check(...flags: string[]) {
  const { status, stderr } = wadwright('check', FREEDOOM2.path, ...flags);
  // Finding errors is a finished check too.
  if (status !== 0 && status !== 1) throw new Error(stderr);
}

async function againstZdbsp() {
  const absent = ZDBSP.absent ?? FREEDOOM2.absent;
  if (absent) return console.log(`  skipped: ${absent}`);
  const folder = mkdtempSync(join(tmpdir(), 'wadwright-bench-'));
  const contenders = {
    peer: () => runQuietly(ZDBSP.path, '-R', '-o', join(folder, 'out.wad'), FREEDOOM2.path),
    own: () => check('--no-limits'),
    alone: () => check('--no-limits', '--jobs', '1'),
    withLimits: () => check('--limits'),
  };
  const times = await inTurns(contenders, 5).finally(() => rmSync(folder, { recursive: true }));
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

async function chainOfSwitches() {
  const [short, long] = [switchChain(1000), switchChain(10_000)];
  const times = await inTurns({ short: () => progressOf(short), long: () => progressOf(long) });
  report({
    what: 'Playing a chain of 10,000 switches, against 1,000',
    value: times.long / times.short,
    unit: 'x',
    atMost: 15,
    detail: `${Math.round(times.long)} ms`,
  });
}

interface TraceEvent {
  readonly name: string;
  readonly pid: number;
  readonly tid: number;
  /** The thread's own time, in microseconds. */
  readonly tdur?: number;
  readonly args?: { readonly name?: string };
}

/** The longest task of the page's thread, in milliseconds, which is what an input could wait for. */
async function longestTask(app: App, work: () => Promise<unknown>) {
  const devtools = await app.page.context().newCDPSession(app.page);
  const events: TraceEvent[] = [];
  devtools.on('Tracing.dataCollected', ({ value }) => events.push(...(value as never[])));
  await devtools.send('Tracing.start', { categories: 'toplevel' });
  await work();
  const ended = new Promise((resolve) => devtools.once('Tracing.tracingComplete', resolve));
  await devtools.send('Tracing.end');
  await ended;
  const page = events.filter(({ args }) => args?.name === 'CrRendererMain');
  const tasks = events.filter((task) =>
    page.some(({ pid, tid }) => pid === task.pid && tid === task.tid),
  );
  if (tasks.length === 0) throw new Error('the page was not traced');
  return tasks.reduce((longest, { tdur = 0 }) => Math.max(longest, tdur), 0) / 1000;
}

async function inTheWindow() {
  const folder = mkdtempSync(join(tmpdir(), 'wadwright-bench-'));
  const file = join(folder, 'big.wad');
  writeFileSync(file, bigMapWad(100_000));
  const app = await startApp({ files: [file], preferences: { layout: '2d' } });
  try {
    await app.waitForMap();
    const isChecking = () => app.page.getByText('Checking…').first();
    const checked = () => longestTask(app, () => isChecking().waitFor({ state: 'detached' }));
    await app.page.getByRole('tab', { name: 'Problems' }).click();
    await isChecking().waitFor();
    await app.frames();
    const first = await checked();
    const longest: number[] = [];
    for (let round = 0; round < 3; round++) {
      await app.inMap(
        ({ document }, offsetx) =>
          document.edit('Shift', (edit) => edit.set('sidedef', 0, { offsetx })),
        200 + round,
      );
      await isChecking().waitFor();
      await app.frames();
      longest.push(await checked());
    }
    if ((await app.page.locator('[data-rule]').count()) === 0) throw new Error('the check failed');
    report({
      what: "The page's longest task in the first check of 100,000 linedefs",
      value: first,
      unit: 'ms',
      atMost: FRAME_MS,
    });
    report({
      what: 'The same in three checks after edits',
      value: Math.max(...longest),
      unit: 'ms',
      atMost: FRAME_MS,
      detail: longest.map((ms) => ms.toFixed(1)).join(', '),
    });
  } finally {
    await app.close();
    rmSync(folder, { recursive: true });
  }
}

export default async function () {
  await againstZdbsp();
  await chainOfSwitches();
  await inTheWindow();
}
