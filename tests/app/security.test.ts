import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { REQUEST_NAMES } from '@shared/bridge/bridge';
import { IN_2D, launchApp, WINDOW } from '../support/app';
import { daisWad } from '../support/dais';
import { loopbackServer } from '../support/loopback';
import { describeWith } from '../support/outside';
import { scratchFolder } from '../support/scratch';

describeWith([WINDOW], 'the page', () => {
  it('is sandboxed, stays where it is, and reaches neither the network nor unchosen files', async () => {
    const folder = scratchFolder();
    const [chosen, iwad] = [join(folder, 'dais.wad'), join(folder, 'doom2.wad')];
    for (const path of [chosen, iwad]) writeFileSync(path, daisWad());
    const { url, requests } = await loopbackServer();
    const app = await launchApp({
      files: [chosen],
      env: { DOOMWADDIR: folder },
      preferences: IN_2D,
    });
    await app.waitForMap();
    const inPage = (script: string) => app.page.evaluate(script);
    const refusal = (call: string) =>
      inPage(`wadwright.${call}.then(({ error }) => error?.reason ?? error?.message)`);

    const preferences = await app.electron.evaluate(({ BrowserWindow }) =>
      BrowserWindow.getAllWindows()[0].webContents.getLastWebPreferences(),
    );
    expect(preferences).toMatchObject({
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      webSecurity: true,
      webviewTag: false,
    });
    expect(await inPage('[typeof require, typeof process]')).toEqual(['undefined', 'undefined']);
    expect(await inPage('Object.keys(wadwright)')).toEqual([
      ...REQUEST_NAMES,
      'adoptDropped',
      'deliver',
      'listen',
    ]);

    // A timer takes the code out of the debugger's own evaluation, which no policy binds.
    const blocked = await inPage(`new Promise((done) => setTimeout(async () => {
      const script = document.head.appendChild(document.createElement('script'));
      script.text = 'window.ran = true';
      const fails = async (work) => { try { await work(); return false; } catch { return true; } };
      done({
        inline: !window.ran,
        evaluated: await fails(() => eval('1')),
        fetched: await fails(() => fetch('${url}')),
        opened: open('${url}') === null,
        notified: (await Notification.requestPermission()) === 'denied',
      });
    }))`);
    expect(Object.entries(blocked as object).filter(([, isBlocked]) => !isBlocked)).toEqual([]);

    expect(
      await refusal(`startReading({ handle: ${JSON.stringify(iwad)}, purpose: 'file' })`),
    ).toContain('Invalid request');
    expect(await refusal(`startReading({ handle: 9999, purpose: 'file' })`)).toBe(
      'no such file was chosen',
    );
    expect(await refusal('deliver({ id: 9999, size: 1 })')).toBe('No such file is being read');
    expect(await refusal(`dropJournal('../../x')`)).toContain('Invalid request');
    expect(await inPage(`wadwright.adoptDropped([new File([], ${JSON.stringify(iwad)})])`)).toEqual(
      { value: [] },
    );
    const [own, found] = await app.inWorkspace(({ activeArchive: archive }) => [
      archive!.file.value!.handle,
      archive!.resourceFilesFor(archive!.game)[0].handle,
    ]);
    const bytes = 'new Uint8Array(1)';
    for (const call of [
      `saveArchive({ handle: ${found}, content: { bytes: ${bytes} }, overwrite: true })`,
      `writeFile({ handle: ${found}, bytes: ${bytes} })`,
      `writeFiles({ handle: ${own}, files: [{ name: 'x', data: ${bytes} }] })`,
    ]) {
      expect(await refusal(call)).toBe('it was not chosen for writing');
    }
    expect([readdirSync(folder), new Uint8Array(readFileSync(iwad))]).toEqual([
      ['dais.wad', 'doom2.wad'],
      daisWad(),
    ]);

    const fromOutside = await app.electron.evaluate(
      async ({ app: electron, BrowserWindow, net }, { address, read }) => {
        const { webContents } = BrowserWindow.getAllWindows()[0];
        const preload = `${electron.getAppPath()}/dist/node/preload.cjs`;
        const other = new BrowserWindow({ show: false, webPreferences: { preload } });
        await other.loadURL('data:text/html,other');
        const reply = await other.webContents.executeJavaScript('wadwright.startup()');
        const unread = await other.webContents.executeJavaScript(read);
        other.destroy();
        const refused = new Promise((resolve) => webContents.once('will-frame-navigate', resolve));
        await webContents.executeJavaScript(`location.href = '${address}'; 0`);
        await refused;
        const fetched = await net.fetch(address).then(
          () => true,
          () => false,
        );
        return { reply, unread, fetched, url: webContents.getURL() };
      },
      { address: url, read: `wadwright.startReading({ handle: ${own}, purpose: 'file' })` },
    );
    expect(fromOutside).toMatchObject({
      reply: { error: { message: 'The sender is not our page' } },
      unread: { error: { message: 'The sender is not our page' } },
      fetched: false,
      url: 'app://wadwright/index.html',
    });
    expect(requests).toEqual([]);
    const logged = app.errors.splice(0);
    expect(logged.filter((error) => !error.includes('Content Security Policy'))).toEqual([]);
  });
});
