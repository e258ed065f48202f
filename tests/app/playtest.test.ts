import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, it } from 'vitest';
import { tiledHall } from '../checks/limits/halls';
import { launchApp, WINDOW } from '../support/app';
import { demoOf, DSDA_DOOM, pathOfGhost, tics } from '../support/engines';
import { wadOfMap } from '../support/maps';
import { MapMouse } from '../support/mouse';
import { describeWith, FREEDOOM2 } from '../support/outside';
import { scratchFolder } from '../support/scratch';

const SOON = { timeout: 60_000 };

/** A port that notes its arguments and is dsda-doom, but with a demo in place of a player. */
function writePort(folder: string) {
  const path = join(folder, 'my port');
  const script = [
    '#!/bin/sh',
    `printf '%s\\n' "$@" > arguments.txt`,
    `"${DSDA_DOOM.path}" "$@" -nosound -nodraw -fastdemo demo.lmp -export_ghost ghost`,
  ];
  writeFileSync(path, script.join('\n'), { mode: 0o755 });
  writeFileSync(join(folder, 'demo.lmp'), demoOf(tics(2)));
  return path;
}

/** Where that port's player stood in the first tic, once it has said so. */
function startIn(folder: string) {
  const path = join(folder, 'ghost.gst');
  const [start] = existsSync(path) ? pathOfGhost(readFileSync(path)) : [];
  return start ? [start.x, start.y] : [];
}

describeWith([WINDOW, DSDA_DOOM, FREEDOOM2], 'trying a map out', () => {
  it('plays it in a port, and shows where it is past the vanilla limits', async () => {
    const folder = scratchFolder();
    const [file, bytes] = [join(folder, 'my hall.wad'), wadOfMap(tiledHall(72))];
    writeFileSync(file, bytes);
    const env = { HOME: folder, SDL_VIDEODRIVER: 'dummy', SDL_AUDIODRIVER: 'dummy' };
    const app = await launchApp({ files: [file], env });
    const { page } = app;
    const mouse = new MapMouse(app);
    await app.waitForMap();

    await app.command('edit.preferences');
    const row = page.locator('[data-port=dsda]');
    await row.getByText(DSDA_DOOM.path).waitFor();
    await app.answerDialogs(writePort(folder));
    await row.getByText('Choose…').click();
    await row.getByText('my port').waitFor();
    await page.getByLabel('Skill').selectOption('2');
    await page.keyboard.press('Escape');

    await mouse.move([300, 200]);
    await page.keyboard.press('Control+F9');
    const notes = join(folder, 'arguments.txt');
    await expect.poll(() => existsSync(join(folder, 'ghost.gst')), SOON).toBe(true);
    const [, iwad, , copy, ...rest] = readFileSync(notes, 'utf8').split('\n');
    expect([iwad, copy]).toEqual([FREEDOOM2.path, expect.stringMatching(/my hall\.wad$/)]);
    expect(rest.join(' ')).toContain('-warp 1 -skill 2');
    await expect.poll(() => existsSync(dirname(copy)), SOON).toBe(false);
    const [x, y] = startIn(folder);
    expect(Math.hypot(x - 300, y - 200)).toBeLessThan(8);
    expect(new Uint8Array(readFileSync(file))).toEqual(bytes);
    expect(await app.inMap((map) => map.archive.isUnsaved)).toBe(false);
    expect(await page.getByRole('dialog').count()).toBe(0);

    await app.command('limits.measure');
    const worst = page.getByRole('group', { name: 'Worst spots' }).getByRole('button').first();
    await worst.waitFor();
    const words = await worst.innerText();
    const [count, ...place] = words.match(/-?\d+/g)!.map(Number);
    expect(count).toBeGreaterThan(128);
    await mouse.click([place[0], place[1]]);
    const camera = () =>
      app.inMap(({ camera: { value } }) =>
        [value!.x, value!.y, (value!.yawDegrees + 360) % 360].map(Math.round),
      );
    await expect.poll(camera, SOON).toEqual(place);

    // From the camera, while the 3D view has the keys.
    rmSync(join(folder, 'ghost.gst'));
    await page.getByLabel('3D view').hover();
    await page.keyboard.press('Control+F9');
    await expect.poll(() => startIn(folder), SOON).toEqual(place.slice(0, 2));

    await page.getByLabel('Every').selectOption('16');
    await page.locator('.toolbar').getByRole('button', { name: 'Cancel' }).click();
    await page.getByText('Measuring views').waitFor({ state: 'detached' });
    await page.getByRole('button', { name: 'Cancel' }).waitFor({ state: 'detached' });
    expect([await worst.innerText(), await app.notices()]).toEqual([words, []]);

    // The port as it was found, on a map that it refuses.
    await app.command('edit.preferences');
    await row.getByText('Forget').click();
    await row.getByText(DSDA_DOOM.path).waitFor();
    await page.keyboard.press('Escape');
    await app.inMap(({ document }) => document.edit('Remove', (edit) => edit.remove('thing', 0)));
    await page.getByRole('button', { name: 'Test', exact: true }).click();
    const failure = page.getByRole('dialog', { name: /dsda-doom stopped/ });
    expect(await failure.getByLabel('Output').innerText()).toMatch(/no things in level/);
  });
});
