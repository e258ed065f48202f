/** The lump browser in the real window, and `extract` beside DeuTex. */
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { writeArchive } from '@shared/archive/container';
import { CLI } from '../support/cli';
import { startApp, type App } from '../support/launch';
import { archiveOf, patchOf } from '../support/lumps';
import { inTurns, median, report, runQuietly } from './harness';
import { taskTimer } from './pageTimer';
import { FREEDOOM2, tool } from '../support/outside';

const FRAME_MS = 1000 / 60;
const ENTRIES = 50_000;

/** From the answer of the file dialog to the frame after the one that holds the first rows. */
async function openingMs(app: App, path: string) {
  await app.answerDialogs(path);
  await app.page.evaluate(`void (window.listed = new Promise((resolve) => {
    let start;
    window.wadwright.listen(() => (start ??= performance.now()));
    const look = () => document.querySelector('[role=treeitem][aria-level="2"]')
      ? resolve(performance.now() - start)
      : requestAnimationFrame(look);
    look();
  }))`);
  await app.command('file.open');
  return app.page.evaluate<number>('window.listed');
}

async function closeAll(app: App) {
  await app.waitForMap();
  await app.command('file.close');
  await app.until(`!document.querySelector('[role=tree]')`);
}

async function measureBrowsing(app: App, title: string) {
  const timed = await taskTimer(app);
  const filter = app.page.getByLabel('Filter lumps');
  const [filtering, scrolling]: number[][] = [[], []];
  await filter.focus();
  for (const key of ['s', 'p', '1', '2', '3', ...new Array(5).fill('Backspace')]) {
    filtering.push(await timed(() => app.page.keyboard.press(key)));
  }
  for (let step = 1; step <= 11; step++) {
    scrolling.push(
      await timed(() =>
        app.page.evaluate(`document.querySelector('[role=tree]').scrollTop = ${step * 90_001}`),
      ),
    );
  }
  for (const [what, times] of Object.entries({
    'a key in the filter': filtering,
    'a jump of the scroll bar': scrolling,
  })) {
    const detail = `main thread; worst ${Math.max(...times).toFixed(1)} ms`;
    report({
      what: `${title}: ${what}`,
      value: median(times),
      unit: 'ms',
      atMost: FRAME_MS,
      detail,
    });
  }
}

async function measureWindow(folder: string) {
  const picture = patchOf(...new Array(24).fill('123456789'.repeat(3)));
  const paths = Array.from(
    { length: ENTRIES },
    (_, i) => [`sprites/set${i % 50}/SP${i}.lmp`, picture] as const,
  );
  writeFileSync(join(folder, 'many.pk3'), writeArchive(archiveOf(paths, 'zip')));
  const app = await startApp();
  try {
    const times = [];
    for (let round = 0; round < 9; round++) {
      times.push(await openingMs(app, FREEDOOM2.path));
      await closeAll(app);
    }
    const detail = `first ${times[0].toFixed(0)} ms`;
    report({
      what: "Freedoom 2's list is there",
      value: median(times),
      unit: 'ms',
      atMost: 150,
      detail,
    });
    report({
      what: 'The list of a zip of 50,000 is there',
      value: await openingMs(app, join(folder, 'many.pk3')),
      unit: 'ms',
    });
    // In file order, every entry has a row.
    await app.page.getByLabel('Grouping').selectOption('order');
    await measureBrowsing(app, '50,000 entries');
    await app.command('lumps.grid');
    await measureBrowsing(app, '50,000 thumbnails');
  } finally {
    await app.close();
  }
}

async function measureExtracting(folder: string) {
  const wad = FREEDOOM2.path;
  const fresh = () => mkdtempSync(join(folder, 'out-'));
  const { ours, deutex } = await inTurns(
    {
      ours: () =>
        runQuietly(
          process.execPath,
          CLI,
          'extract',
          wad,
          '--convert',
          '-o',
          join(fresh(), 'lumps'),
        ),
      deutex() {
        const cwd = fresh();
        symlinkSync(FREEDOOM2.path, join(cwd, 'doom2.wad'));
        execFileSync(tool('deutex').path, ['-doom2', '.', '-png', '-xtract', 'doom2.wad'], {
          cwd,
          stdio: 'ignore',
        });
      },
    },
    3,
  );
  const detail = `${ours.toFixed(0)} ms, which flushes each file; ${deutex.toFixed(0)} ms`;
  report({ what: 'extract --convert, Freedoom 2', value: ours / deutex, unit: 'x DeuTex', detail });
}

export default async function lumps() {
  const folder = mkdtempSync(join(tmpdir(), 'wadwright-bench-'));
  try {
    await measureWindow(folder);
    await measureExtracting(folder);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
