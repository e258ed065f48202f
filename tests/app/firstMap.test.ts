import { join } from 'node:path';
import { expect, it } from 'vitest';
import { launchApp, WINDOW } from '../support/app';
import { demoOf, DSDA_DOOM, playInDsda, RUN, tics } from '../support/engines';
import { faultsOf, roomAt } from '../support/maps';
import { MapMouse, type Spot } from '../support/mouse';
import { describeWith, FREEDOOM2 } from '../support/outside';
import { scratchFolder } from '../support/scratch';
import { openMap } from '../support/wads';

const KEY: Spot = [-288, 0];

/** Runs east to the door, opens it, runs on up the stairs, and presses the far wall. */
const DEMO = demoOf([
  ...tics(50, RUN),
  { use: true },
  ...tics(40),
  ...tics(90, RUN),
  { use: true },
  ...tics(10),
]);

describeWith([WINDOW, FREEDOOM2, DSDA_DOOM], 'a first map, as docs/first-map.md makes it', () => {
  it('is drawn with mouse and keyboard, saved, and finished in dsda-doom', async () => {
    const folder = scratchFolder();
    const app = await launchApp({
      size: [1100, 700],
      preferences: { layout: '2d', showsSidebar: false },
    });
    const { page } = app;
    page.setDefaultTimeout(30_000);
    const mouse = new MapMouse(app);

    async function saveAs(name: string) {
      await app.answerDialogs(join(folder, name));
      await page.keyboard.press('Control+Shift+s');
      await page.locator('.notice.success', { hasText: name }).waitFor();
      return join(folder, name);
    }

    async function choose(search: string) {
      await page.getByRole('dialog').getByLabel('Search').waitFor();
      await page.keyboard.type(search);
      await page.keyboard.press('Enter');
      await page.getByRole('dialog').waitFor({ state: 'detached' });
    }

    await page.keyboard.press('Control+n');
    await page.getByRole('button', { name: 'Create' }).click();
    await app.waitForMap('MAP01');

    // Two rooms, and a doorway between them.
    await mouse.click([-448, -128], { button: 'right' });
    await mouse.clickEach([-448, 128], [-192, 128], [-192, -128], [-448, -128]);
    await page.keyboard.press('Control+Shift+d');
    await mouse.drag([-160, -128], [96, 128], { button: 'left' });
    await page.keyboard.press('Control+Shift+d');
    await mouse.clickEach([-192, -64], [-160, 64]);

    await mouse.press([-176, 0], 's', 'Shift+d');
    await page.getByLabel('Lock').selectOption('Blue key');
    await page.getByRole('button', { name: 'Apply' }).click();

    // Stairs out of the middle of the east wall, and a third room at their head.
    await mouse.press([96, -64], 'v', 'Insert');
    await mouse.click([96, 64], { button: 'right' });
    await mouse.press([96, 0], 'l', 'Shift+s', 'Enter', 'Control+Shift+d');
    await mouse.clickEach([224, -128], [448, 128]);

    await mouse.click([448, 0], { button: 'right' });
    await page.locator('[data-field=special] input').click();
    await page.keyboard.type('11\nt');

    await mouse.press([-384, 0], 'Insert');
    await mouse.click(KEY, { button: 'right' });
    await choose('blue card');

    const wad = await saveAs('first.wad');
    const map = openMap(wad);
    expect(faultsOf(map)).toEqual([]);
    const floorAt = (x: number) => map.get('sector', roomAt(map, x, 0))!.heightfloor ?? 0;
    expect([-320, 0, 112, 144, 176, 208, 320].map(floorAt)).toEqual([0, 0, 16, 32, 48, 64, 64]);
    const played = playInDsda({ wad, demo: DEMO, draws: true });
    expect(played).toMatchObject({ finished: true, exited: true });
    expect(played.path.some(({ x, z }) => x > 400 && z === 64)).toBe(true);

    // Without its key, the same demo gets no further than the door.
    await mouse.press(KEY, 'c', 'Delete');
    const locked = playInDsda({ wad: await saveAs('locked.wad'), demo: DEMO });
    expect(locked).toMatchObject({ finished: true, exited: false });
    expect(Math.max(...locked.path.map(({ x }) => x))).toBeLessThan(-192);
  });
});
