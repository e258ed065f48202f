import * as fs from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, it } from 'vitest';
import { IN_2D, launchApp, raiseDais, WINDOW } from '../support/app';
import { daisWad } from '../support/dais';
import type { App } from '../support/launch';
import { blankMap, roomWithDais, wadOfMap } from '../support/maps';
import { describeWith } from '../support/outside';
import { scratchFile, scratchFolder } from '../support/scratch';
import { openArchive, openMap } from '../support/wads';

const daisFile = (note?: string) => scratchFile('dais.wad', daisWad(undefined, note));

const daisHeight = (app: App) => app.inMap((map) => map?.document.get('sector', 1)?.heightfloor);
const savedHeight = (path: string) => openMap(path).get('sector', 1)?.heightfloor;
const choose = (app: App, name: string) =>
  app.page.getByRole('dialog').last().getByRole('button', { name, exact: true }).click();

function journalText(dataFolder: string) {
  const root = join(dataFolder, 'recovery');
  const manifests = (fs.existsSync(root) ? fs.readdirSync(root) : []).map((id) =>
    join(root, id, 'journal.json'),
  );
  return manifests
    .filter((path) => fs.existsSync(path))
    .map((path) => fs.readFileSync(path, 'utf8'))
    .join();
}

describeWith([WINDOW], 'no work is lost', () => {
  it('when the whole app is killed, and then when its page crashes', async () => {
    // Large enough for the journal to be sent in pieces.
    const note = 'Dais. '.repeat(200_000);
    const [path, dataFolder] = [daisFile(note), scratchFolder()];
    const first = await launchApp({ files: [path], dataFolder, preferences: IN_2D });
    await first.waitForMap();
    await first.inWorkspace(({ activeArchive }) =>
      activeArchive!.change('Rename README', (archive) => ({
        ...archive,
        lumps: archive.lumps.with(-1, { ...archive.lumps.at(-1)!, name: 'CREDITS' }),
      })),
    );
    await raiseDais(first, 41);
    await expect.poll(() => journalText(dataFolder)).toContain('"heightfloor": 41');
    await first.close();

    const app = await launchApp({ dataFolder });
    await choose(app, 'Recover');
    await app.waitForMap();
    expect([await daisHeight(app), savedHeight(path)]).toEqual([41, 16]);
    await raiseDais(app, 42);
    await expect.poll(() => journalText(dataFolder)).toContain('"heightfloor": 42');

    // The test driver cannot follow a page through a crash, so the main process works the new one.
    await app.electron.evaluate(async ({ BrowserWindow }) => {
      const { webContents } = BrowserWindow.getAllWindows()[0];
      const reloaded = new Promise((resolve) => webContents.once('did-finish-load', resolve));
      process.kill(webContents.getOSProcessId(), 'SIGKILL');
      await reloaded;
      const until = async (script: string) => {
        while (!(await webContents.executeJavaScript(`Boolean(${script})`)))
          await new Promise((done) => setTimeout(done, 50));
      };
      await until(`document.querySelector('dialog .primary')`);
      await webContents.executeJavaScript(`document.querySelector('dialog .primary').click()`);
      await until(`document.querySelector('.views') && !document.querySelector('dialog')`);
      webContents.send('event', { name: 'command', payload: 'file.save' });
    });
    await expect.poll(() => savedHeight(path)).toBe(42);
    const last = openArchive(path).lumps.at(-1)!;
    expect([last.name, Buffer.from(last.read()).toString() === note]).toEqual(['CREDITS', true]);
    await expect.poll(() => journalText(dataFolder)).toBe('');
  });

  it('when the app is killed in the middle of a word in a TEXTMAP', async () => {
    const path = scratchFile('text.wad', wadOfMap(roomWithDais(blankMap('udmf'))));
    const dataFolder = scratchFolder();
    const first = await launchApp({ files: [path], dataFolder, preferences: IN_2D });
    await first.waitForMap();
    await first.inWorkspace(({ activeArchive: open, showLump }) =>
      showLump(open!, open!.maps[0].lumps[0].id),
    );
    await first.page.locator('.cm-content').click();
    await first.page.keyboard.press('Control+End');
    await first.page.keyboard.insertText('thing { ty');
    await expect.poll(() => journalText(dataFolder)).toContain('TEXTMAP');
    await first.close();

    const app = await launchApp({ dataFolder });
    await choose(app, 'Recover');
    await expect.poll(() => app.notices()).toContainEqual(expect.stringContaining('TEXTMAP'));
    const text = await app.inWorkspace(({ activeArchive: open }) =>
      new TextDecoder().decode(open!.maps[0].lumps[0].read()),
    );
    expect(text).toMatch(/^namespace.*thing \{ ty$/s);
  });

  it("when another program edits a folder's script while its map is edited here", async () => {
    const path = daisFile();
    const script = scratchFile('zscript.txt', 'old', dirname(path));
    const app = await launchApp({ files: [dirname(path)], preferences: IN_2D });
    await app.waitForMap();
    await raiseDais(app, 30);
    fs.writeFileSync(script, 'theirs');
    await choose(app, 'Keep both');
    await expect
      .poll(() => app.inWorkspace((all) => all.activeArchive!.document.history.position))
      .toBe(1);
    await app.command('file.save');
    await expect.poll(() => savedHeight(path)).toBe(30);
    expect(fs.readFileSync(script, 'utf8')).toBe('theirs');
  });

  it('when the file changes, cannot be written, is restored or is closed', async () => {
    const path = daisFile();
    const app = await launchApp({ files: [path], preferences: IN_2D });
    await app.waitForMap();
    const writeFromOutside = (heightfloor: number) => {
      const theirs = roomWithDais();
      theirs.edit('Raise', (edit) => edit.set('sector', 1, { heightfloor }));
      fs.writeFileSync(path, daisWad(theirs));
    };

    writeFromOutside(20);
    await choose(app, 'Reload');
    await expect.poll(() => daisHeight(app)).toBe(20);

    await raiseDais(app, 30);
    writeFromOutside(21);
    await choose(app, 'Keep mine');
    await app.command('file.save');
    await choose(app, 'Replace');
    await expect.poll(() => savedHeight(path)).toBe(30);

    await app.command('file.backups');
    await choose(app, 'Restore');
    await expect.poll(() => daisHeight(app)).toBe(21);

    fs.chmodSync(path, 0o444);
    await app.command('file.save');
    await expect.poll(() => app.notices()).toContainEqual(expect.stringContaining('is read-only'));
    expect([await daisHeight(app), savedHeight(path)]).toEqual([21, 30]);
    fs.rmSync(dirname(path), { recursive: true });
    await app.command('file.save');
    await expect
      .poll(() => app.notices())
      .toContainEqual(expect.stringContaining('does not exist'));
    expect(await app.notices()).not.toContainEqual(expect.stringContaining('is read-only'));
    fs.mkdirSync(dirname(path));

    const closeWindow = () =>
      app.electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].close());
    await closeWindow();
    await choose(app, 'Cancel');
    expect(await daisHeight(app)).toBe(21);
    await closeWindow();
    await Promise.all([
      app.electron.waitForEvent('close', { timeout: 60_000 }),
      choose(app, 'Save'),
    ]);
    expect([savedHeight(path), journalText(app.dataFolder)]).toEqual([21, '']);
  });

  it('when a reload fails, or an edit is made during the save that closing began', async () => {
    const path = daisFile();
    const app = await launchApp({ files: [path], preferences: IN_2D });
    await app.waitForMap();
    await raiseDais(app, 30);
    fs.writeFileSync(path, 'half written');
    await choose(app, 'Reload');
    await expect.poll(() => app.notices()).toContainEqual(expect.stringContaining('dais.wad'));

    await app.command('file.close');
    await choose(app, 'Save');
    await app.page.getByRole('button', { name: 'Replace' }).waitFor();
    await raiseDais(app, 31);
    await choose(app, 'Replace');
    await app.page.getByText('Save the changes to dais.wad?').waitFor();
    expect(savedHeight(path)).toBe(30);
    await choose(app, 'Save');
    await expect.poll(() => app.inWorkspace(({ archives }) => archives.length)).toBe(0);
    expect(savedHeight(path)).toBe(31);
  });

  it("when an IWAD's map is edited while its changes go to a PWAD", async () => {
    const [path, pwad] = [daisFile(), join(scratchFolder(), 'mine.wad')];
    fs.writeFileSync(path, 'IWAD', { flag: 'r+' });
    const app = await launchApp({ files: [path], preferences: IN_2D });
    await app.waitForMap();
    await raiseDais(app, 30);
    const dialog = await app.electron.evaluateHandle(({ dialog }) => {
      const [asked, answer] = [Promise.withResolvers(), Promise.withResolvers()];
      dialog.showSaveDialog = () => (asked.resolve(0), answer.promise);
      return { asked, answer };
    });
    await app.command('file.save');
    await choose(app, 'Save changes to a PWAD…');
    await dialog.evaluate(({ asked }) => asked.promise);
    await raiseDais(app, 31);
    await dialog.evaluate(({ answer }, filePath) => answer.resolve({ filePath }), pwad);

    await expect.poll(() => app.notices()).toContainEqual(expect.stringContaining('stays open'));
    const open = await app.inWorkspace(({ archives }) =>
      archives.map(({ name, isUnsaved }) => `${name} ${isUnsaved}`),
    );
    expect([open, savedHeight(pwad)]).toEqual([['dais.wad true', 'mine.wad false'], 30]);
  });

  it('when a TEXTMAP is changed with the buttons of Find, or a field is being typed in', async () => {
    const path = scratchFile('text.wad', wadOfMap(roomWithDais(blankMap('udmf'))));
    const app = await launchApp({ files: [path], preferences: IN_2D });
    const { page } = app;
    await app.waitForMap();
    await app.inWorkspace(({ activeArchive: open, showLump }) =>
      showLump(open!, open!.maps[0].lumps[0].id),
    );
    await page.getByRole('button', { name: 'Find and replace' }).click();
    await page.locator('input[name=search]').pressSequentially('heightfloor = 16');
    await page.locator('input[name=replace]').pressSequentially('heightfloor = 24');
    await page.locator('button[name=replaceAll]').click();
    await page.keyboard.press('Control+s');
    await expect.poll(() => savedHeight(path)).toBe(24);

    await app.inWorkspace(async ({ activeArchive: open, showMap }) => {
      (await showMap(open!, open!.maps[0])).reveal([{ kind: 'sector', id: 1 }]);
    });
    await page.locator('[data-field=heightfloor] input').fill('32');
    // The driver would try to answer a browser's own question, which Electron never shows.
    page.on('dialog', () => {});
    await app.electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].close());
    await Promise.all([app.electron.waitForEvent('close'), choose(app, 'Save')]);
    expect(savedHeight(path)).toBe(32);
  });

  it('when Save is pressed during a Save As, which leaves the first file alone', async () => {
    const [path, copy] = [daisFile(), join(scratchFolder(), 'copy.wad')];
    const app = await launchApp({ files: [path], preferences: IN_2D });
    await app.waitForMap();
    await app.answerDialogs(copy);
    await app.inMap((map) => {
      map.document.edit('Move', (edit) => edit.set('vertex', 0, { x: -8 }));
      // The build's end falls between the choice of the file and its writing.
      const { document } = map.archive;
      const { takeBuilt } = document;
      document.takeBuilt = (base, built) => {
        document.takeBuilt = takeBuilt;
        document.takeBuilt(base, built);
        map.document.edit('Raise', (edit) => edit.set('sector', 1, { heightfloor: 30 }));
        dispatchEvent(new KeyboardEvent('keydown', { key: 's', code: 'KeyS', ctrlKey: true }));
      };
    });
    await app.command('file.save-as');
    await expect.poll(() => fs.existsSync(copy) && savedHeight(copy)).toBe(30);
    expect(savedHeight(path)).toBe(16);
  });
});
