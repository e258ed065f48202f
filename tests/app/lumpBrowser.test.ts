import { expect, it } from 'vitest';
import { writeArchive } from '@shared/archive/container';
import { readInstruments } from '@shared/assets/sound/synthesizer';
import { decodeLatin1, encodeText } from '@shared/base/text';
import { IN_2D, launchApp, raiseDais, WINDOW } from '../support/app';
import { answer, button, dropFile, lumpIn, namesIn, roomWad, row } from '../support/browser';
import type { App } from '../support/launch';
import { archiveOf, MUS_SONG, patchOf, plainPng } from '../support/lumps';
import { describeWith } from '../support/outside';
import { scratchFile, scratchFolder } from '../support/scratch';
import { openArchive, openMap } from '../support/wads';

/** Drags with the real mouse, to the upper edge of a row. */
const dragAbove = (app: App, name: string, target: string) =>
  row(app, name).dragTo(row(app, target), { targetPosition: { x: 80, y: 3 } });

describeWith([WINDOW], 'the lump browser', () => {
  it("undoes an import from the map's tab, in its turn among the map's own steps", async () => {
    const folder = scratchFolder();
    const app = await launchApp({
      files: [scratchFile('a.wad', roomWad('MYWALL'), folder)],
      preferences: IN_2D,
    });
    await app.waitForMap();
    const state = () =>
      app.inMap((map) =>
        [
          map.document.get('sector', 1)?.heightfloor,
          map.resources.value.texture('MYWALL')?.width ?? 0,
        ].join(),
      );
    const importWall = async (width: number) => {
      await dropFile(
        app,
        scratchFile('mywall.png', plainPng(width, 128, [0, 0, 255]), folder),
        'a.wad',
      );
      await button(app, 'Import').click();
    };

    await raiseDais(app, 20);
    await importWall(64);
    await expect.poll(state).toBe('20,64');
    await raiseDais(app, 30);
    await importWall(32);
    await button(app, 'Replace').click();
    await expect.poll(state).toBe('30,32');
    expect((await namesIn(app)).match(/MYWALL/g)).toHaveLength(1);

    const states = [];
    for (const key of [...'zzzzzyyyy']) {
      await app.page.keyboard.press(`Control+${key}`);
      states.push(await state());
    }
    expect(states.join(' ')).toBe('30,64 20,64 20,0 16,0 16,0 20,0 20,64 30,64 30,32');
  });

  it('keeps the keys when deleting a lump brings the map to the front', async () => {
    const wad = scratchFile('a.wad', roomWad('OLD', [['ONE', '1']]));
    const app = await launchApp({ files: [wad], preferences: { ...IN_2D, lumpGrouping: 'order' } });
    await app.waitForMap();
    await raiseDais(app, 20);
    await row(app, 'ONE').click();
    await app.page.keyboard.press('Delete');
    await app.waitForMap();
    await raiseDais(app, 30);
    await app.page.keyboard.press('Control+z');
    await expect.poll(() => namesIn(app)).toContain('ONE');
    expect(await app.inMap((map) => map.document.get('sector', 1)?.heightfloor)).toBe(30);
  });

  it('renames, reorders, and copies between archives', async () => {
    const folder = scratchFolder();
    const sprites = ['TROOA1', 'TROOB1'].map((name) => [name, patchOf('1')] as const);
    const wad = scratchFile(
      'a.wad',
      roomWad('OLD', [['ONE', '1'], ['TWO', '2'], 'S_START', ...sprites, 'S_END']),
      folder,
    );
    const pk3 = scratchFile(
      'b.pk3',
      writeArchive(archiveOf(['lua/', ['lua/x.lua', 'x'], 'spare/', 'sprites/'], 'zip')),
      folder,
    );
    const app = await launchApp({
      files: [pk3, wad],
      preferences: { ...IN_2D, lumpGrouping: 'folder' },
    });
    const { keyboard } = app.page;
    await app.waitForMap();
    await raiseDais(app, 40);

    await row(app, 'MAP01').click();
    await keyboard.press('F2');
    await button(app, 'OK').waitFor();
    expect(await button(app, 'OK').isEnabled()).toBe(true);
    await answer(app, 'map05');
    await expect
      .poll(() => app.page.getByRole('tab').allTextContents())
      .toEqual(['MAP05', 'MAP05']);
    for (const key of ['Control+c', 'Control+v']) await keyboard.press(key);
    await button(app, 'Keep both').click();
    await row(app, 'MAP01').waitFor();

    await dragAbove(app, 'TWO', 'ONE');
    await dragAbove(app, 'MAP01', 'MAP05');
    await row(app, 'ONE').click();
    await keyboard.type('troob');
    await keyboard.press('Shift+ArrowUp');
    await keyboard.press('F2');
    await answer(app, 'imps*');
    await keyboard.press('Control+x');
    expect(await namesIn(app, 1)).toMatch(/^TWO ONE S_START S_END MAP01 THINGS .* MAP05 THINGS/);

    await row(app, 'b.pk3').click();
    await keyboard.press('Control+v');
    await row(app, 'spare').click();
    await keyboard.press('Delete');
    await row(app, 'lua').click();
    await keyboard.press('F2');
    await answer(app, 'imp');
    await row(app, 'imp').dragTo(row(app, 'sprites'));
    await expect
      .poll(() => namesIn(app, 0))
      .toBe('sprites/ sprites/IMPSA1.lmp sprites/IMPSB1.lmp sprites/imp/ sprites/imp/x.lua');

    // The File menu takes no focus from the editor, yet Save must include what was typed.
    await row(app, 'TWO').click();
    await app.page.locator('[data-lump=TWO] .cm-content').click();
    await keyboard.type('2');
    await app.save();
    expect(decodeLatin1(lumpIn(openArchive(wad), 'TWO'))).toBe('22');
    for (const name of ['MAP01', 'MAP05'])
      expect(openMap(wad, name).get('sector', 1)?.heightfloor).toBe(40);
  });

  it('plays a song that the filter found through a chosen SoundFont, which it remembers', async () => {
    const [folder, dataFolder] = [scratchFolder(), scratchFolder()];
    const fillers = Array.from({ length: 50 }, (_, i) => [`TEXT${i}`, 'text'] as const);
    const wad = scratchFile(
      'a.wad',
      writeArchive(archiveOf([...fillers, ['D_SONG', MUS_SONG]])),
      folder,
    );
    const choose = async (app: App, name: string, data: Uint8Array) => {
      await app.answerDialogs(scratchFile(name, data, folder));
      await app.page.locator('[data-tip^="The instruments"]').click();
      await app.page.getByRole('menuitem', { name: 'Choose a SoundFont' }).click();
    };
    const findSong = async (app: App) => {
      await app.page.getByLabel('Filter lumps').fill('song');
      await app.page.keyboard.press('Enter');
    };

    const first = await launchApp({ files: [wad], dataFolder });
    await findSong(first);
    await first.page.getByLabel('Filter lumps').fill('');
    expect(await row(first, 'D_SONG').getAttribute('aria-selected')).toBe('true');
    await choose(first, 'junk.sf2', encodeText('no instruments'));
    await expect
      .poll(() => first.notices())
      .toEqual([expect.stringMatching(/junk.sf2.*as a SoundFont/)]);
    await choose(first, 'mine.sf2', new Uint8Array(readInstruments().writeSF2()));
    await button(first, 'mine.sf2').waitFor();
    await first.page.getByRole('tree').press('Space');
    await expect.poll(() => first.page.getByRole('timer').textContent()).not.toMatch(/^0.00/);
    await first.close();

    const second = await launchApp({ files: [wad], dataFolder });
    await findSong(second);
    await button(second, 'mine.sf2').waitFor();
  });
});
