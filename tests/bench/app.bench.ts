/** Launch time and memory, each beside a blank Electron window that is started the same way. */
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { _electron, type ElectronApplication } from 'playwright-core';
import { findElectron } from '../../build/electron.mjs';
import { bigMapWad } from '../support/bigMap';
import { startDisplay } from '../support/display';
import { startApp } from '../support/launch';
import { FREEDOOM2 } from '../support/outside';
import { ROOT } from '../support/paths';
import { median, report } from './harness';

const ROUNDS = 9;
const SETTLE_MS = 1500;
/** Long enough for the first background check of the large map. */
const WATCHED_MS = 10_000;

const BLANK_APP = `const { app, BrowserWindow } = require('electron');
app.whenReady().then(() => new BrowserWindow({ width: 1440, height: 900 }).loadURL('about:blank'));`;

const NEXT_FRAME = 'new Promise(requestAnimationFrame)';
/** Reading a pixel back waits until the GPU has really drawn it. */
const BOTH_VIEWS_DRAWN = `(async () => {
  const drawn = () => [...document.querySelectorAll('canvas[data-frames]')];
  while (drawn().length < 2) await ${NEXT_FRAME};
  for (const gl of drawn().map((canvas) => canvas.getContext('webgl2'))) {
    gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
  }
})()`;
/** A huge map gets its 2D floors in a second frame, and fills in from the camera outwards in 3D. */
const ALL_OF_IT_DRAWN = `(async () => {
  while (document.querySelector('canvas[aria-busy=true]')) await ${NEXT_FRAME};
  await ${BOTH_VIEWS_DRAWN};
})()`;

/** Proportional set size over all of an app's processes, so that shared pages count once. */
async function mebibytesOf(electron: ElectronApplication, afterMs = SETTLE_MS) {
  await sleep(afterMs);
  const pids = await electron.evaluate(({ app }) => app.getAppMetrics().map(({ pid }) => pid));
  const kibibytes = pids.map((pid) =>
    Number(/^Pss:\s+(\d+)/m.exec(readFileSync(`/proc/${pid}/smaps_rollup`, 'utf8'))![1]),
  );
  return kibibytes.reduce((sum, each) => sum + each) / 1024;
}

async function watchMemory(electron: ElectronApplication) {
  const readings = [];
  for (const end = Date.now() + WATCHED_MS; Date.now() < end;) {
    readings.push(await mebibytesOf(electron, 250));
  }
  return { peak: Math.max(...readings), last: readings[readings.length - 1] };
}

async function launches(folder: string) {
  writeFileSync(join(folder, 'blank.cjs'), BLANK_APP);
  writeFileSync(join(folder, 'big.wad'), bigMapWad(100_000));
  const display = await startDisplay();
  const launch = async (name: string, args: string[], ready: string, isWatched = false) => {
    const start = performance.now();
    const electron = await _electron.launch({
      executablePath: findElectron(),
      args: [...args, `--user-data-dir=${join(folder, name)}`],
      env: { ...(process.env as Record<string, string>), ...display.env },
    });
    const page = await electron.firstWindow();
    await page.waitForLoadState('domcontentloaded');
    await page.evaluate(ready);
    const ms = performance.now() - start;
    const whole = page
      .evaluate(name === 'blank' ? '0' : ALL_OF_IT_DRAWN)
      .then(() => performance.now() - start);
    const mebibytes = await mebibytesOf(electron);
    const result = {
      ms,
      mebibytes,
      wholeMs: await whole,
      later: isWatched && (await watchMemory(electron)),
    };
    await electron.close();
    return result;
  };
  const rounds = [];
  // The first round fills the caches that every later launch finds, and is left out.
  for (let round = 0; round <= ROUNDS; round++) {
    rounds.push({
      blank: await launch('blank', [join(folder, 'blank.cjs')], NEXT_FRAME),
      freedoom: await launch('ours', [ROOT, FREEDOOM2.path], BOTH_VIEWS_DRAWN),
      big: await launch(
        'ours',
        [ROOT, join(folder, 'big.wad')],
        BOTH_VIEWS_DRAWN,
        round === ROUNDS,
      ),
    });
  }
  display.stop();
  const typical = (name: 'blank' | 'freedoom' | 'big', of: 'ms' | 'wholeMs' | 'mebibytes') =>
    median(rounds.slice(1).map((round) => round[name][of]));
  for (const [name, what, times, more] of [
    ['freedoom', "Freedoom 2's MAP01", 2, 200],
    ['big', '100,000 sloped linedefs', 4.5, 600],
  ] as const) {
    const [ms, blankMs] = [typical(name, 'ms'), typical('blank', 'ms')];
    const [held, blankHeld] = [typical(name, 'mebibytes'), typical('blank', 'mebibytes')];
    report({
      what: `Launch to ${what} in both views`,
      value: ms / blankMs,
      unit: 'x blank',
      atMost: times,
      detail: `${ms.toFixed(0)} ms; blank ${blankMs.toFixed(0)} ms`,
    });
    report({
      what: '  memory then',
      value: held - blankHeld,
      unit: 'MiB more',
      atMost: more,
      detail: `${held.toFixed(0)} MiB; blank ${blankHeld.toFixed(0)} MiB`,
    });
  }
  const wholeRatio = typical('big', 'wholeMs') / typical('blank', 'ms');
  report({
    what: '  until all its sectors are in both views',
    value: wholeRatio,
    unit: 'x blank',
  });
  const { later } = rounds[ROUNDS].big;
  if (!later) return;
  const [peak, last] = [later.peak, later.last].map((held) => held - typical('blank', 'mebibytes'));
  report({ what: '  memory at the height of its first check', value: peak, unit: 'MiB more' });
  report({ what: '  memory after that', value: last, unit: 'MiB more', atMost: 600 });
}

async function openingAndClosing() {
  const app = await startApp({ files: [FREEDOOM2.path] });
  await app.waitForMap();
  const devtools = await app.page.context().newCDPSession(app.page);
  const afterTour = async () => {
    for (let index = 0; index < 32; index++) {
      await app.inWorkspace(async (workspace, at) => {
        workspace.closeTab(workspace.tabs[0]);
        await new Promise(requestAnimationFrame);
        await workspace.showMap(workspace.activeArchive!, workspace.activeArchive!.maps[at!]);
      }, index);
      await app.page.evaluate(BOTH_VIEWS_DRAWN);
    }
    await devtools.send('HeapProfiler.collectGarbage');
    return mebibytesOf(app.electron);
  };
  const [first, second, third] = [await afterTour(), await afterTour(), await afterTour()];
  await app.close();
  report({
    what: 'Growth for each further tour of 32 maps, opened and closed',
    value: (third - first) / 2,
    unit: 'MiB',
    atMost: 16,
    detail: [first, second, third].map((each) => each.toFixed(0)).join(', '),
  });
}

export default async function () {
  const folder = mkdtempSync(join(tmpdir(), 'wadwright-bench-'));
  try {
    await launches(folder);
    await openingAndClosing();
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
