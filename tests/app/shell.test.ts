import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { newLump } from '@shared/archive/archive';
import { newArchive, writeArchive } from '@shared/archive/container';
import { encodeText } from '@shared/base/text';
import { IN_2D, launchApp, WINDOW } from '../support/app';
import { daisWad } from '../support/dais';
import type { App } from '../support/launch';
import { describeWith } from '../support/outside';
import { ROOT } from '../support/paths';
import { scratchFile, scratchFolder } from '../support/scratch';

const openNames = (app: App) => app.inWorkspace(({ archives }) => archives.map(({ name }) => name));

async function dropFile(app: App, path: string) {
  const devtools = await app.page.context().newCDPSession(app.page);
  const data = { items: [], files: [path], dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'] as const) {
    await devtools.send('Input.dispatchDragEvent', { type, x: 700, y: 700, data });
  }
}

describeWith([WINDOW], 'the window', () => {
  it('opens by drop, dialog, recent list and second launch, and stays up on bad files', async () => {
    const textmap = { MAP07: '', TEXTMAP: 'namespace = "zdoom";\n\nthing { x = 1 }', ENDMAP: '' };
    const lumps = Object.entries(textmap).map(([name, text]) => newLump(name, encodeText(text)));
    const bad = [
      scratchFile('words.wad', 'no archive at all'),
      scratchFile('short.wad', daisWad().subarray(0, 300)),
      scratchFile('broken.wad', writeArchive(newArchive('broken.wad', 'pwad', lumps))),
    ];
    const before = bad.map((path) => readFileSync(path));
    const app = await launchApp({ preferences: IN_2D });

    await dropFile(app, scratchFile('dropped.wad', daisWad()));
    await app.waitForMap('MAP01');
    await app.command('file.close');
    await app.page.getByRole('region', { name: 'Recent' }).getByText('dropped.wad').click();
    await app.waitForMap('MAP01');

    await app.answerDialogs(...bad);
    await app.page.keyboard.press('Control+o');
    await expect
      .poll(() => app.notices())
      .toEqual([
        expect.stringMatching(/^words\.wad: .*not a WAD/),
        expect.stringMatching(/^short\.wad: .*cut short/),
        expect.stringMatching(/^broken\.wad: MAP07: TEXTMAP: line 3: /),
      ]);
    expect(bad.map((path) => readFileSync(path))).toEqual(before);

    const env = await app.electron.evaluate(() => ({ ...process.env }));
    const args = [
      ROOT,
      '--no-sandbox',
      `--user-data-dir=${app.dataFolder}`,
      scratchFile('second.wad', daisWad()),
    ];
    expect(await once(spawn(WINDOW.path, args, { env, stdio: 'ignore' }), 'exit')).toEqual([
      0,
      null,
    ]);
    await expect.poll(() => openNames(app)).toEqual(['dropped.wad', 'broken.wad', 'second.wad']);
  });

  it('runs one command from the palette, the menu and a key that the user chose', async () => {
    const dataFolder = scratchFolder();
    scratchFile('settings.json', '{ "version": 1, "prefer', dataFolder);
    const app = await launchApp({ files: [scratchFile('dais.wad', daisWad())], dataFolder });
    const { page } = app;
    await app.waitForMap();
    expect(await app.notices()).toEqual([
      expect.stringMatching(/^settings\.json could not be read.*set aside/),
    ]);
    const views = () => page.locator('.views > section').count();

    await page.keyboard.press('Control+k');
    await page.getByPlaceholder('Type a command').fill('2d only');
    await page.keyboard.press('Enter');
    await expect.poll(views).toBe(1);

    await app.electron.evaluate(({ Menu }) =>
      Menu.getApplicationMenu()!.getMenuItemById('view.layout-split')!.click({}),
    );
    await expect.poll(views).toBe(2);

    await page.keyboard.press('F1');
    await page.locator('[data-shortcut]').first().waitFor();
    const [everywhere, bothViews, ...panes] = await page
      .getByRole('dialog')
      .locator('section')
      .all()
      .then((scopes) => Promise.all(scopes.map((scope) => scope.locator('kbd').allTextContents())));
    const twice = (keys: string[]) => keys.filter((key, i) => keys.indexOf(key) !== i);
    expect(twice([...everywhere, ...bothViews])).toEqual([]);
    // These commands share a key on purpose: a stroke or a tool decides which is enabled.
    const shared = panes.map((keys) => [...new Set(twice([...everywhere, ...keys]))].sort());
    expect(shared).toEqual([['Backspace', 'Ctrl+Z'], ['Delete'], []]);
    await page.locator('[data-shortcut="view.layout-2d"]').getByLabel('Add a shortcut').click();
    await page.keyboard.press('Control+Alt+9');
    await page.keyboard.press('Escape');
    await page.getByRole('dialog').waitFor({ state: 'detached' });
    await page.keyboard.press('Control+Alt+9');
    await expect.poll(views).toBe(1);
    expect(JSON.parse(readFileSync(join(dataFolder, 'keys.json'), 'utf8'))).toEqual({
      version: 1,
      bindings: { 'view.layout-2d': ['Ctrl+1', 'Ctrl+Alt+9'] },
    });

    await page.keyboard.press('Shift+F1');
    await page.getByRole('option', { name: 'Architecture' }).click();
    await page.getByRole('link', { name: 'packages' }).click();
    await page.getByRole('heading', { name: 'Files, saving and recovery' }).waitFor();
    await page.keyboard.press('Escape');

    await app.inMap(({ document }) => {
      for (const x of [70, 80])
        document.edit(`Move to ${x}`, (edit) => edit.set('thing', 0, { x }));
    });
    await page.getByRole('tab', { name: 'History' }).click();
    const listed = page.getByRole('listbox', { name: 'History' }).getByRole('option');
    expect(await listed.first().innerText()).toBe('Start');
    await page.getByRole('option', { name: 'Move to 70' }).click();
    expect(await app.inMap(({ document }) => document.get('thing', 0)?.x)).toBe(70);
  });
});
