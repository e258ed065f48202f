import { copyFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { IN_2D, launchApp, WINDOW } from '../support/app';
import { demoOf, DSDA_DOOM, frameInDsda, tics } from '../support/engines';
import { plainPng } from '../support/lumps';
import { MapMouse } from '../support/mouse';
import { describeWith, FREEDOOM2 } from '../support/outside';
import { scratchFolder } from '../support/scratch';
import { openMap } from '../support/wads';

/** How much of the picture is blue when the player turns right at the start of MAP01. */
function blueShare(wad?: string) {
  const frame = frameInDsda({ wad, demo: demoOf([{ turn: -64 }, ...tics(2)]) });
  let blue = 0;
  for (let at = 0; at < frame.length; at += 3) {
    if (frame[at] + frame[at + 1] < 8 && frame[at + 2] > 32) blue++;
  }
  return blue / (frame.length / 3);
}

describeWith([WINDOW, FREEDOOM2, DSDA_DOOM], 'a room and a texture added to an IWAD', () => {
  it('are released as a PWAD that an engine draws', async () => {
    const [iwad, png, pwad] = ['freedoom2.wad', 'mywall.png', 'mine.wad'].map((name) =>
      join(scratchFolder(), name),
    );
    copyFileSync(FREEDOOM2.path, iwad);
    writeFileSync(png, plainPng(64, 128, [0, 0, 255]));
    const app = await launchApp({ files: [iwad], preferences: IN_2D });
    const { page } = app;
    const mouse = new MapMouse(app);
    await app.waitForMap('MAP01');

    await app.answerDialogs(png);
    await app.command('lumps.import');
    await page.getByRole('button', { name: 'Import', exact: true }).click({ trial: true });
    await page.keyboard.press('Enter');
    await page.getByRole('dialog').waitFor({ state: 'detached' });

    await mouse.lookAt([-128, -320], 200);
    await mouse.press([-128, -320], 'Control+Shift+d');
    await mouse.drag([-224, -256], [-32, -384], { button: 'left' });
    await mouse.press([-128, -320], 'l');
    await mouse.click([-128, -384]);
    await page.locator('[data-field=texturemiddle] input').fill('MYWALL');
    await page.keyboard.press('Enter');

    await app.answerDialogs(pwad);
    await page.keyboard.press('Control+s');
    await page.getByRole('button', { name: 'Save changes to a PWAD…' }).click();
    await expect
      .poll(() => app.inWorkspace(({ archives }) => archives.map(({ name }) => name)))
      .toEqual(['mine.wad']);
    expect(blueShare()).toBeLessThan(0.01);
    expect(blueShare(pwad)).toBeGreaterThan(0.1);

    await app.command('check.archive');
    await page.getByRole('button', { name: 'Save as a web page…' }).click();
    await page.getByText('mine.wad: it is open here').waitFor({ state: 'attached' });
    expect(openMap(pwad).name).toBe('MAP01');
  });
});
