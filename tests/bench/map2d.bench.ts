/** What editing costs in the real window, on a small map and on a huge one. */
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { bigMapWad } from '../support/bigMap';
import { startApp, type App } from '../support/launch';
import { MapMouse, type Spot } from '../support/mouse';
import { countUploads } from '../support/uploads';
import { median, report } from './harness';
import { scriptTimer } from './pageTimer';

const ROUNDS = 11;
const BUDGET_MS = 8;
const JOURNALLED_WITHIN_MS = 5000;
const QUIET_MS = 5;
const CENTRE: Spot = [0, 0];

/** A map's first journal and first check are sent in the background, and are no part of any action. */
async function settle(app: App) {
  const timed = await scriptTimer(app);
  await sleep(JOURNALLED_WITHIN_MS);
  for (let tries = 0; tries < 60; tries++) {
    if ((await timed(() => sleep(500))) <= QUIET_MS) return;
  }
  throw new Error('the window never fell quiet');
}

async function measure(app: App) {
  const { keyboard, mouse: rawMouse } = app.page;
  const mouse = new MapMouse(app);
  const timed = await scriptTimer(app);
  const times = {
    hover: [] as number[],
    'drag step': [] as number[],
    commit: [] as number[],
    undo: [] as number[],
  };
  const timeMove = async (to: Spot) => {
    const { x, y } = await mouse.pixelOf(to);
    return timed(() => rawMouse.move(x, y));
  };
  const stepCount = () => app.inMap((map) => map.document.history.position);

  await app.inMap((map) => map.reveals.tell({ box: { minX: 1e5, minY: 0, maxX: 1e5, maxY: 0 } }));
  await mouse.lookAt(CENTRE, 320);
  await mouse.press(CENTRE, 's');
  await settle(app);
  for (let i = 0; i < ROUNDS; i++) times.hover.push(await timeMove([i * 40 - 280, (i % 2) * 150]));

  await mouse.press(CENTRE, 'v');
  const corner = await app.inMap(({ document }) => {
    const [id] = document.near('vertex', { minX: -64, minY: -64, maxX: 64, maxY: 64 });
    return document.need('vertex', id);
  });
  await mouse.move([corner.x, corner.y]);
  await rawMouse.down({ button: 'right' });
  for (let i = 0; i < ROUNDS; i++)
    times['drag step'].push(await timeMove([corner.x + 32, corner.y + (i % 2) * 64 - 32]));
  await rawMouse.up({ button: 'right' });
  if ((await stepCount()) !== 1) throw new Error('the drag changed nothing');

  await settle(app);

  for (let i = 0; i < ROUNDS; i++) {
    await mouse.press(CENTRE, 'Control+d');
    await mouse.clickEach([-192, -96], [-192, 96], [64, 96], [64, -96]);
    await mouse.move([-192, -96]);
    await rawMouse.down();
    times.commit.push(await timed(() => rawMouse.up()));
    if ((await stepCount()) !== 2) throw new Error('the stroke changed nothing');
    times.undo.push(await timed(() => keyboard.press('Control+z')));
  }

  const uploads = await countUploads(app);
  await mouse.press(CENTRE, 'ArrowLeft', 'ArrowUp', 'Home');
  await mouse.wheel(CENTRE, 8);
  await app.frames();
  const medians = Object.entries(times).map(([what, all]) => [what, median(all)] as const);
  return { medians: new Map(medians), uploads: await uploads() };
}

async function measureOn(linedefs: number, layout: string) {
  const folder = mkdtempSync(join(tmpdir(), 'wadwright-bench-'));
  const file = join(folder, 'big.wad');
  writeFileSync(file, bigMapWad(linedefs));
  const app = await startApp({ files: [file], preferences: { layout, showsSidebar: false } });
  try {
    await app.waitForMap();
    return await measure(app);
  } finally {
    await app.close();
    rmSync(folder, { recursive: true });
  }
}

export default async function () {
  for (const [layout, title] of [
    ['2d', '2D alone'],
    ['split', '2D and 3D'],
  ]) {
    const small = await measureOn(1000, layout);
    const large = await measureOn(100_000, layout);
    for (const [what, value] of large.medians) {
      const base = small.medians.get(what)!;
      const detail = `${base.toFixed(2)} ms on 1,000`;
      report({
        what: `${title}: ${what}, 100,000 linedefs`,
        value,
        unit: 'ms of script',
        atMost: BUDGET_MS,
      });
      report({
        what: `${title}: ${what}, against 1,000 linedefs`,
        value: value / base,
        unit: 'x',
        atMost: 2,
        detail,
      });
    }
    report({
      what: `${title}: buffer uploads to pan and zoom`,
      value: large.uploads,
      unit: '',
      atMost: 0,
    });
  }
}
