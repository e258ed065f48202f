import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { launchApp, WINDOW } from '../support/app';
import type { App } from '../support/launch';
import { bareWalledLevel, scratchFile } from '../support/levels';
import { lineAt, wadOfMap } from '../support/maps';
import { MapMouse } from '../support/mouse';
import { describeWith } from '../support/outside';
import { scratchFolder } from '../support/scratch';

const PATIENT = { timeout: 20_000 };

const rowsOf = (app: App, rule: string) => app.page.locator(`[data-rule=${rule}]`);
const markersOf = (app: App) => app.inMap((map) => map.markers.get('problems')?.length ?? 0);
const stepsOf = (app: App) => app.inMap((map) => map.document.history.position);

async function press(app: App, rule: string, row: number, name: string) {
  await rowsOf(app, rule).nth(row).hover();
  await rowsOf(app, rule).nth(row).getByRole('button', { name, exact: true }).click();
}

/** How many pixels of the 2D view's overlay have paint on them. */
const paintedPixels = (app: App) =>
  app.page.evaluate(() => {
    const canvases = document.querySelectorAll<HTMLCanvasElement>('[aria-label="2D view"] canvas');
    const context = [...canvases].flatMap((canvas) => canvas.getContext('2d') ?? [])[0];
    const { data } = context.getImageData(0, 0, context.canvas.width, context.canvas.height);
    return data.filter((value, index) => index % 4 === 3 && value > 0).length;
  });

describeWith([WINDOW], 'the Problems panel', () => {
  it('finds, shows, ignores and fixes problems, follows the route and writes the report', async () => {
    const level = bareWalledLevel();
    const file = scratchFile('bare.wad', wadOfMap(level));
    const app = await launchApp({
      files: [file],
      preferences: { panelHeight: 300, 'problems.marksViews': true },
    });
    const { page } = app;
    const walls = rowsOf(app, 'missing-texture');
    await app.waitForMap();

    // Unasked, and with the panel closed.
    await expect.poll(() => markersOf(app), PATIENT).toBe(2);
    await page.keyboard.press('F4');
    await new MapMouse(app).lookAt([9000, 9000]);
    await walls.filter({ hasText: '0, 256' }).click();
    expect(await app.inMap((map) => map.selection.elements())).toEqual([
      { kind: 'linedef', id: lineAt(level, 0, 256) },
    ]);
    await expect.poll(() => app.inMap((map) => map.viewport.value?.x), PATIENT).toBeCloseTo(0);
    await expect.poll(() => app.inMap((map) => map.camera.value?.yawDegrees)).toBeCloseTo(180);

    await press(app, 'missing-texture', 1, 'Ignore');
    expect([await markersOf(app), await stepsOf(app)]).toEqual([1, 0]);
    const report = join(scratchFolder(), 'report.html');
    await app.answerDialogs(report);
    await app.command('check.archive');
    await page.getByRole('button', { name: 'Save as a web page…' }).click();
    await page.getByText('Wrote report.html').waitFor();
    await page
      .getByRole('dialog')
      .getByRole('button', { name: /MAP01.*A wall that shows/ })
      .click();
    expect(readFileSync(report, 'utf8').match(/class="mark error"/g)).toHaveLength(1);
    await page.getByRole('button', { name: '1 ignored' }).click();
    await press(app, 'missing-texture', 1, 'Restore');
    expect(await markersOf(app)).toBe(2);

    await press(app, 'missing-nodes', 0, 'Build');
    await rowsOf(app, 'missing-nodes').first().waitFor({ state: 'detached' });

    await press(app, 'missing-texture', 0, 'Fix all');
    await walls.first().waitFor({ state: 'detached' });
    expect([await markersOf(app), await stepsOf(app)]).toEqual([0, 1]);
    await app.command('edit.undo');
    await expect.poll(() => markersOf(app), PATIENT).toBe(2);

    const before = await paintedPixels(app);
    await page.getByRole('button', { name: 'Route' }).click();
    const route = page.getByRole('region', { name: 'Route' });
    await route.getByText('It can be finished.').waitFor();
    expect(await route.getByRole('button').allTextContents()).toEqual([
      expect.stringMatching(/1 Blue/),
      expect.stringMatching(/2 .*Exit/i),
    ]);
    await expect.poll(() => paintedPixels(app), PATIENT).toBeGreaterThan(before + 10_000);
  });
});
