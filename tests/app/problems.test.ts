import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { BACK } from '@shared/base/elements';
import { launchApp, WINDOW } from '../support/app';
import type { App } from '../support/launch';
import { bareWalledLevel } from '../support/levels';
import { lineAt, wadOfMap } from '../support/maps';
import { MapMouse } from '../support/mouse';
import { describeWith, FREEDOOM2 } from '../support/outside';
import { scratchFile, scratchFolder } from '../support/scratch';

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

describeWith([WINDOW, FREEDOOM2], 'the Problems panel', () => {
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
    await expect.poll(() => markersOf(app)).toBe(2);
    await page.keyboard.press('F4');
    await new MapMouse(app).lookAt([9000, 9000]);
    await walls.filter({ hasText: '0, 256' }).click();
    expect(await app.inMap((map) => map.selection.elements())).toEqual([
      { kind: 'linedef', id: lineAt(level, 0, 256) },
    ]);
    await expect.poll(() => app.inMap((map) => map.viewport.value?.x)).toBeCloseTo(0);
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
    await expect.poll(() => markersOf(app)).toBe(2);

    const before = await paintedPixels(app);
    await page.getByRole('button', { name: 'Route' }).click();
    const route = page.getByRole('region', { name: 'Route' });
    await route.getByText('It can be finished.').waitFor();
    expect(await route.getByRole('button').allTextContents()).toEqual([
      expect.stringMatching(/1 Blue/),
      expect.stringMatching(/2 .*Exit/i),
    ]);
    await expect.poll(() => paintedPixels(app)).toBeGreaterThan(before + 10_000);
  });

  it('fixes one finding, heeds its toggles, and still ignores after a restart', async () => {
    const level = bareWalledLevel();
    level.edit('Shift', (edit) => edit.setSide(lineAt(level, 192, 256), BACK, { offsetx: 5 }));
    const files = [scratchFile('bare.wad', wadOfMap(level))];
    const dataFolder = scratchFolder();
    const preferences = { panelHeight: 300, 'problems.marksViews': true };
    let app = await launchApp({ files, dataFolder, preferences });
    const button = (name: RegExp) => app.page.getByRole('button', { name });
    const walls = () => rowsOf(app, 'missing-texture');
    await app.waitForMap();
    await app.page.keyboard.press('F4');

    await press(app, 'missing-texture', 1, 'Fix');
    await expect.poll(() => walls().count()).toBe(2);
    expect([await markersOf(app), await stepsOf(app)]).toEqual([1, 1]);
    await app.command('edit.undo');
    await expect.poll(() => walls().count()).toBe(3);

    await button(/errors$/).click();
    expect([await walls().count(), await markersOf(app)]).toEqual([0, 0]);
    await button(/errors$/).click();
    await app.command('check.markers');
    expect([await walls().count(), await markersOf(app)]).toEqual([3, 0]);
    await button(/Optional rules/).click();
    await app.page.getByText('A texture does not run on').click();
    await rowsOf(app, 'misaligned-texture').first().waitFor();
    await press(app, 'missing-texture', 1, 'Ignore');
    const remaining = await walls().nth(1).innerText();
    await button(/notes$/).click();

    const closed = app.electron.waitForEvent('close');
    await app.command('file.quit').catch(() => undefined);
    await closed;
    app = await launchApp({ files, dataFolder });
    await app.waitForMap();
    await app.page.keyboard.press('F4');
    await button(/1 ignored/).waitFor();
    expect(await walls().count()).toBe(2);
    expect(remaining).toContain(await walls().nth(1).locator('span').first().innerText());
    expect(await rowsOf(app, 'misaligned-texture').count()).toBe(0);
    await button(/notes$/).click();
    await rowsOf(app, 'misaligned-texture').first().waitFor();
  });
});
