import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { encode as encodeJpeg } from 'jpeg-js';
import { expect, it } from 'vitest';
import { identifyLumps } from '@shared/archive/identify';
import { fallbackPalette } from '@shared/assets/palette';
import { encodePatch, patchSize } from '@shared/assets/pictures/patch';
import { encodeDmx } from '@shared/assets/sound/sound';
import { encodeWav } from '@shared/assets/sound/wav';
import { decodeLatin1, encodeText } from '@shared/base/text';
import { usageOf } from '@shared/workshop/usage';
import { IN_2D, launchApp, WINDOW } from '../support/app';
import { answer, button, dropFile, lumpIn, namesIn, roomWad, row } from '../support/browser';
import { demoOf, DSDA_DOOM, filmInDsda, tics } from '../support/engines';
import type { App } from '../support/launch';
import {
  drawn,
  flatOf,
  MUS_SONG,
  patchOf,
  plainPng,
  textureLumps,
  textureOf,
} from '../support/lumps';
import { blankMap } from '../support/maps';
import { describeWith, FREEDOOM2 } from '../support/outside';
import { scratchFile, scratchFolder } from '../support/scratch';
import { viewEveryLump } from '../support/viewing';
import { openArchive, openMap } from '../support/wads';

async function dragBy(app: App, selector: string, dx: number, dy: number) {
  await app.page.locator(selector).waitFor();
  const box = (await app.page.locator(selector).boundingBox())!;
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  await app.page.mouse.move(x, y);
  await app.page.mouse.down();
  await app.page.mouse.move(x + dx * box.width, y + dy * box.height);
  await app.page.mouse.up();
}

describeWith([WINDOW, FREEDOOM2, DSDA_DOOM], 'importing', () => {
  it('gives dsda-doom a picture, a texture and a sound that it shows and plays', async () => {
    const folder = scratchFolder();
    const wad = scratchFile('room.wad', roomWad('MYWALL'), folder);
    const tone = Float32Array.from({ length: 11025 }, (_, i) =>
      Math.sin((2 * Math.PI * 1000 * i) / 22050),
    );
    const app = await launchApp({ files: [wad], preferences: IN_2D });
    await app.waitForMap();
    const wallWidth = () => app.inMap((map) => map.resources.value.texture('MYWALL')?.width);
    expect(await wallWidth()).toBeUndefined();

    await dropFile(
      app,
      scratchFile('mywall.png', plainPng(64, 128, [0, 0, 255]), folder),
      'room.wad',
    );
    await button(app, 'Import').click();
    await expect.poll(wallWidth).toBe(64);

    await app.answerDialogs(
      scratchFile('stbar.png', plainPng(320, 32, [255, 0, 255]), folder),
      scratchFile(
        'dspistol.wav',
        encodeWav({ samplesPerSecond: 22050, bits: 16, channels: [tone, tone] }),
        folder,
      ),
    );
    await row(app, 'room.wad').click();
    await app.command('lumps.import');
    await app.page.getByLabel('Use as').selectOption('graphics');
    await button(app, 'Import').click();
    await button(app, 'Convert to DMX').click();
    await row(app, 'DSPISTOL').getByLabel('Overrides freedoom2.wad').waitFor();
    await app.save();

    const { frame, sound } = filmInDsda({
      wad,
      sounds: true,
      settings: ['screenblocks 10'],
      demo: demoOf([...tics(20), ...tics(2, { fire: true }), ...tics(25)]),
    });

    const share = (fits: (red: number, green: number, blue: number) => boolean) =>
      frame.filter((red, at) => at % 3 === 0 && fits(red, frame[at + 1], frame[at + 2])).length /
      (frame.length / 3);
    expect(share((red, green, blue) => blue > 60 && red + green < 20)).toBeGreaterThan(0.1);
    expect(share((red, green, blue) => red > 240 && blue > 240 && green < 20)).toBeGreaterThan(
      0.05,
    );
    const left = Array.from({ length: sound.length / 4 }, (_, i) => sound.readInt16LE(4 * i));
    const start = left.findIndex((sample) => Math.abs(sample) > 500);
    const tenth = left.slice(start, start + 4410);
    expect(tenth.filter((sample, i) => sample > 0 && tenth[i - 1] <= 0).length).toBeCloseTo(
      100,
      -1,
    );
  });
});

describeWith([WINDOW], 'the lump workshop', () => {
  it('edits text, arranges lumps and maps, and undoes each change', async () => {
    const folder = scratchFolder();
    const damaged = patchOf('12', '34').slice(0, -3);
    const wad = scratchFile(
      'a.wad',
      roomWad('OLD', [
        ['NOTES', encodeText('caf\xe9\r\n<b>bold</b>\r\n', 'latin1')],
        ['<i>x</i>', damaged],
        'S_START',
        ['VILE\\1', patchOf('12', '34')],
        'S_END',
      ]),
      folder,
    );
    const app = await launchApp({ files: [wad], preferences: IN_2D });
    const { page } = app;
    const editor = page.locator('.cm-content');
    await app.waitForMap();

    await row(app, '<i>x</i>').click();
    expect(await page.getByRole('alert').textContent()).toMatch('column 1 runs past the end');
    await page.getByLabel('Bytes').waitFor();

    await app.command('lumps.search');
    await page.getByLabel('Search in text', { exact: true }).fill('BOLD');
    await page.getByText('line 2').click();
    await editor.focus();
    await page.keyboard.type('plain');
    await app.command('lumps.search');
    await page.getByLabel('Filter lumps').fill('');

    await row(app, 'NOTES').click();
    await app.command('lumps.new');
    await answer(app, 'fresh');
    await page.locator('[data-lump=FRESH] .cm-content').click();
    await page.keyboard.type('typed');
    await row(app, 'FRESH').click();
    for (const command of ['edit.undo', 'edit.undo']) await app.command(command);
    expect(await namesIn(app)).not.toMatch('FRESH');
    for (const command of ['edit.redo', 'edit.redo']) await app.command(command);
    await row(app, 'FRESH').click();
    await expect.poll(() => editor.textContent()).toBe('typed');

    await page.keyboard.press('Alt+ArrowUp');
    await page.keyboard.press('F2');
    await answer(app, 'first');
    await row(app, 'VILE\\1').click();
    await dragBy(app, '.stage canvas', 1, -1.5);

    await row(app, 'MAP01').click();
    await page.keyboard.press('Control+d');
    await answer(app, 'MAP07');
    await row(app, 'MAP01').click();
    await page.keyboard.press('Delete');
    await app.save();
    const saved = openArchive(wad);
    expect(
      saved.lumps
        .map(({ name }) => name)
        .slice(0, 8)
        .join(' '),
    ).toBe('FIRST NOTES <i>x</i> S_START VILE\\1 S_END MAP07 THINGS');
    expect(decodeLatin1(lumpIn(saved, 'NOTES'))).toBe('caf\xe9\r\nplain\r\n');
    expect(lumpIn(saved, '<i>x</i>')).toEqual(damaged);
    expect(patchSize(lumpIn(saved, 'VILE\\1'))).toMatchObject({ left: -2, top: 3 });

    await app.command('file.new-map');
    await page.getByLabel('Game', { exact: true }).selectOption('srb2');
    const note = page.getByText('A file remembers one game');
    expect(await note.count()).toBe(1);
    await page.getByLabel('Put it in').selectOption('zip');
    expect(await note.count()).toBe(0);
    await button(app, 'Create').click();
    await app.waitForMap('MAP01');
    expect(await app.inMap((map) => map.document.game.key.id)).toBe('srb2');
    await row(app, 'VILE\\1').dragTo(row(app, 'Untitled.pk3'));
    await expect.poll(() => namesIn(app, 1)).toBe('maps/MAP01.wad sprites/VILE^1.lmp');
    await row(app, 'VILE^1.lmp').click();
    await app.answerDialogs(join(folder, 'vile.png'));
    await button(app, 'PNG').click();
    await page.getByText('Wrote vile.png').waitFor();
    expect(readFileSync(join(folder, 'vile.png')).includes('grAb')).toBe(true);
  });

  it('shows, plays and converts each kind of lump', async () => {
    const folder = scratchFolder();
    const wad = scratchFile(
      'a.wad',
      roomWad('OLD', [
        ['PLAYPAL', fallbackPalette()],
        ['COLORMAP', new Uint8Array(34 * 256)],
        ['ENDOOM', new Uint8Array(4000)],
        ['LIGHTS', new Uint8Array(8)],
        ['SWITCHES', new Uint8Array(20)],
        ...textureLumps(textureOf('OLD', 2, 2, ['PIC', 0, 0])),
        ['PIC', encodePatch({ ...drawn('12', '34'), left: 5 })],
        ['SQUARE', plainPng(64, 64, [255, 255, 255])],
        [
          'DSHUM',
          encodeWav({ samplesPerSecond: 8000, bits: 16, channels: [new Float32Array(80_000)] }),
        ],
        ['D_SONG', MUS_SONG],
        ['CUT', 'OggS\0'],
      ]),
      folder,
    );
    const app = await launchApp({ files: [wad], preferences: IN_2D });
    await app.waitForMap();
    expect(await viewEveryLump(app)).toEqual([
      expect.stringMatching(/^CUT: .*cannot be decoded as Ogg/),
    ]);

    for (const [name, command] of [
      ['DSHUM', 'lumps.convert-sounds'],
      ['D_SONG', 'lumps.convert-music'],
    ]) {
      await row(app, name).click();
      await app.command(command);
      await button(app, 'Play').click();
      await expect.poll(() => app.page.getByRole('timer').textContent()).not.toMatch(/^0.00/);
    }
    await row(app, 'SQUARE').click();
    await app.command('lumps.convert-pictures');
    await app.page.getByLabel('Format').selectOption('flat');
    await button(app, 'Convert').click();
    await row(app, 'PIC').click();
    await app.answerDialogs(scratchFile('new.png', plainPng(3, 1, [0, 0, 0]), folder));
    await app.command('lumps.replace');
    await app.page.getByText('3 × 1').waitFor();
    await app.save();
    const saved = openArchive(wad);
    expect([9, 10].map(identifyLumps(saved))).toEqual(['dmx', 'midi']);
    expect(lumpIn(saved, 'SQUARE')).toEqual(flatOf(31));
    expect(patchSize(lumpIn(saved, 'PIC'))).toMatchObject({ width: 3, left: 5 });
  });

  it('replaces lumps in their own formats, imports many files, and keeps house only with an IWAD', async () => {
    const folder = scratchFolder();
    const silence = (samples: number) =>
      ({ samplesPerSecond: 11025, bits: 8, channels: [new Float32Array(samples)] }) as const;
    const lumps = [
      ['PIC', encodePatch({ ...drawn('12', '34'), left: 5 })],
      ['DSHUM', encodeDmx(silence(100))],
    ] as const;
    // A game whose data is not kept where IWADs are looked for.
    const wad = scratchFile(
      'a.wad',
      roomWad('OLD', [...lumps], blankMap('udmf', 'ringracers')),
      folder,
    );
    const app = await launchApp({ files: [wad], preferences: IN_2D });
    await app.waitForMap();
    const steps = () =>
      app.inWorkspace(({ activeArchive }) => activeArchive!.document.history.position);

    const jpeg = encodeJpeg({ width: 9, height: 3, data: new Uint8Array(9 * 3 * 4).fill(200) });
    const notes = Array.from({ length: 150 }, (_, n) => `NOTE${n}`);
    const changes = [
      ['PIC', 'lumps.replace', [scratchFile('new.jpg', jpeg.data, folder)]],
      ['DSHUM', 'lumps.replace', [scratchFile('new.wav', encodeWav(silence(500)), folder)]],
      ['DSHUM', 'lumps.import', notes.map((name) => scratchFile(`${name}.txt`, name, folder))],
    ] as const;
    for (const [done, [name, command, files]] of changes.entries()) {
      await row(app, name).click();
      await app.answerDialogs(...files);
      await app.command(command);
      await expect.poll(steps).toBe(done + 1);
    }
    await app.save();
    const saved = openArchive(wad);
    expect(patchSize(lumpIn(saved, 'PIC'))).toMatchObject({ width: 9, left: 5 });
    expect(lumpIn(saved, 'DSHUM')).toEqual(encodeDmx(silence(500)));
    expect(notes.map((name) => decodeLatin1(lumpIn(saved, name)))).toEqual(notes);

    await app.command('lumps.housekeeping');
    await button(app, 'Unused').click();
    await app.page.getByText("The game's own data is not loaded").waitFor();
  });

  it('edits textures, links tables to the map, and keeps house', async () => {
    const textures =
      '// mine\nTexture OLD, 4, 4 { Patch P, 0, 0 }\nTexture NEW, 2, 2 { Patch P, 0, 0 }\n';
    const wad = scratchFile(
      'a.wad',
      roomWad(
        'OLD',
        [
          ['ZSCRIPT', 'version "4.0"'],
          ['TEXTURES', textures],
          'P_START',
          ['P', patchOf('12', '34')],
          'P_END',
          'F_START',
          ['IDLE', flatOf(1)],
          'F_END',
        ],
        blankMap('hexen', 'zdoom'),
      ),
    );
    const app = await launchApp({ files: [wad], preferences: IN_2D });
    const { page } = app;
    await app.waitForMap();

    await row(app, 'TEXTURES').click();
    await dragBy(app, '[data-patch=P]', 1, 0.5);
    await page.getByLabel('X scale').fill('1,2');
    await page.keyboard.press('Enter');

    await row(app, 'MAP01').click();
    for (const key of ['ArrowRight', 'ArrowDown', 'ArrowDown']) await page.keyboard.press(key);
    await page
      .getByRole('grid', { name: 'LINEDEFS' })
      .getByRole('rowheader', { name: '3', exact: true })
      .click();
    await button(app, 'Show bytes').click();
    await page.getByText('Offset 48').waitFor();
    await button(app, 'Table').click();
    await button(app, 'Show on map').click();
    await app.waitForMap();
    await expect.poll(() => app.inMap((map) => map.selection.ids('linedef'))).toEqual([3]);
    expect(await app.inMap((map) => map.resources.value.sizeOf('texture', 'OLD')?.scaleX)).toBe(
      1.2,
    );

    await app.command('lumps.housekeeping');
    await page.getByRole('option', { name: 'OLD', exact: true }).click();
    await button(app, 'Replace everywhere…').click();
    await page.getByLabel('Filter textures', { exact: true }).fill('NEW');
    await page.getByRole('option', { name: 'NEW', exact: true }).dblclick();
    await button(app, 'Unused').click();
    await page.getByRole('checkbox', { name: /^IDLE/ }).check();
    await page.getByRole('button', { name: /^Remove 1/ }).click();
    await page.keyboard.press('Escape');
    await app.save();
    const saved = openArchive(wad);
    expect(decodeLatin1(lumpIn(saved, 'TEXTURES'))).toBe(
      textures.replace(
        /Texture OLD.*/,
        'Texture "OLD", 4, 4\n{\n\tXScale 1.2\n\tPatch "P", 2, 1\n}',
      ),
    );
    expect([...usageOf(openMap(wad)).texture.keys()]).toEqual(['NEW']);
    expect(saved.lumps.map(({ name }) => name)).not.toContain('IDLE');
  });
});
