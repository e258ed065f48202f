import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from 'playwright-core';
import { expect, it, onTestFinished } from 'vitest';
import { verifyMap } from '@shared/builders/verify/verify';
import { packMap } from '@shared/formats/codec';
import { WINDOW } from '../support/app';
import { daisWad } from '../support/dais';
import { startDisplay } from '../support/display';
import { vertexAt } from '../support/maps';
import { describeWith } from '../support/outside';
import { ROOT } from '../support/paths';
import { scratchFolder } from '../support/scratch';
import { openMap } from '../support/wads';

/** The fuses shut the door that the usual driver comes in by, so this one uses only the page. */
async function startPackaged(program: string, args: string[], cwd: string) {
  const display = await startDisplay();
  const flags = [
    '--no-sandbox',
    '--remote-debugging-port=0',
    `--user-data-dir=${join(cwd, 'data')}`,
  ];
  const env = { ...process.env, ...display.env, ELECTRON_RUN_AS_NODE: '1' };
  const app = spawn(program, [...flags, '--inspect=0', ...args], { cwd, env });
  let log = '';
  app.stderr.on('data', (text) => (log += text));
  onTestFinished(async () => {
    if (app.kill('SIGKILL')) await once(app, 'exit');
    display.stop();
  });
  const address = () => /DevTools listening on (\S+)/.exec(log)?.[1];
  await expect.poll(address, { timeout: 60_000 }).toBeDefined();
  const [context] = (await chromium.connectOverCDP(address()!)).contexts();
  return { page: context.pages()[0] ?? (await context.waitForEvent('page')), log };
}

describeWith([WINDOW], 'the packaged Linux folder', () => {
  it.runIf(process.platform === 'linux')(
    'opens, edits, builds and saves from outside the checkout',
    { timeout: 300_000 },
    async () => {
      const folder = scratchFolder();
      execFileSync(process.execPath, [
        join(ROOT, 'build/package.mjs'),
        '--linux',
        'dir',
        `-c.directories.output=${folder}`,
      ]);
      const program = join(folder, 'linux-unpacked/wadwright');
      const fuses = spawnSync(
        process.execPath,
        [join(ROOT, 'node_modules/@electron/fuses/dist/bin.js'), 'read', '--app', program],
        {
          encoding: 'utf8',
          env: { ...process.env, FORCE_COLOR: '0' },
        },
      ).stdout;
      expect(fuses).toContain('OnlyLoadAppFromAsar is Enabled');
      expect(fuses).toContain('EnableNodeOptionsEnvironmentVariable is Disabled');

      const path = join(folder, 'dais.wad');
      writeFileSync(path, daisWad());
      const { page, log } = await startPackaged(program, ['dais.wad'], folder);
      // It came up as the app although asked to run as Node, and with no debugger in the main process.
      expect(log).not.toContain('Debugger listening');
      await page.locator('.view3d canvas[data-frames]').waitFor();

      // The view is centred on the room, and so on the dais.
      await page.locator('.map2d .surface').hover();
      await page.keyboard.press('s');
      const { x, y, width, height } = (await page.locator('.map2d .surface').boundingBox())!;
      await page.mouse.move(x + width / 2 + 1, y + height / 2);
      await page.mouse.down({ button: 'right' });
      await page.mouse.move(x + width / 2 + 50, y + height / 2, { steps: 3 });
      await page.mouse.up({ button: 'right' });
      await page.keyboard.press('Control+s');
      await page.getByText('Saved dais.wad').waitFor();

      const saved = openMap(path);
      expect([saved.count('sector'), vertexAt(saved, 192, 192)]).toEqual([2, -1]);
      expect(saved.origin.lumps.find((lump) => lump.name === 'NODES')?.data.length).toBeGreaterThan(
        0,
      );
      expect(verifyMap(packMap(saved))).toEqual([]);
    },
  );
});
