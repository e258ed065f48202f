import { expect, it } from 'vitest';
import { MAP_FORMATS, type MapFormat } from '@shared/base/elements';
import { findMaps } from '@shared/formats/maps';
import { roomLumps } from '../formats/fixtures';
import { launchApp, WINDOW } from '../support/app';
import { rawWad } from '../support/bytes';
import { CORPUS, describeWith, FREEDOOM1, FREEDOOM2 } from '../support/outside';
import { scratchFile } from '../support/scratch';
import { corpusFiles, openArchive, openMap } from '../support/wads';

const roomFile = (format: MapFormat) => scratchFile(`${format}.wad`, rawWad(roomLumps(format)));

describeWith([WINDOW], 'map formats in the window', () => {
  it('opens, edits and saves a map of each', async () => {
    const files = MAP_FORMATS.map(roomFile);
    const app = await launchApp({ files });
    await expect.poll(() => app.inWorkspace(({ tabs }) => tabs.length)).toBe(files.length);
    for (const [index, path] of files.entries()) {
      await app.inWorkspace(({ tabs, activate }, i) => activate(tabs[i]), index);
      await app.inMap(({ document }) =>
        document.edit('Move', (edit) => edit.set('vertex', 1, { y: 300 })),
      );
      await app.save();
      const saved = openMap(path);
      expect([saved.format, saved.get('vertex', 1)]).toEqual([
        MAP_FORMATS[index],
        { x: 0, y: 300 },
      ]);
    }
  });

  it('converts a map that has outgrown its format, and lists what going back would lose', async () => {
    const path = roomFile('doom');
    const app = await launchApp({ files: [path] });
    await app.waitForMap();
    await app.inMap(({ document }) =>
      document.edit('Slope', (edit) => edit.set('vertex', 1, { zfloor: 9 })),
    );
    await app.command('map.convert');
    await app.page.getByText('Nothing is lost.').waitFor();
    await app.page.getByRole('button', { name: 'Convert', exact: true }).click();
    await expect.poll(() => app.inMap((map) => map.document.format)).toBe('udmf');
    await app.save();
    expect(openMap(path).get('vertex', 1)).toEqual({ x: 0, y: 256, zfloor: 9 });

    await app.command('map.convert');
    await app.page.getByLabel('To format').selectOption('doom');
    await expect
      .poll(() => app.page.locator('.losses li').allTextContents())
      .toEqual(['zfloor is dropped1 vertex']);
    await app.page.getByRole('button', { name: '1 vertex' }).click();
    expect(await app.inMap((map) => map.selection.has('vertex', 1))).toBe(true);
  });
});

describeWith([WINDOW, CORPUS, FREEDOOM1, FREEDOOM2], 'real maps in the window', () => {
  it('every one opens', { timeout: 600_000 }, async () => {
    const files = [...corpusFiles(), FREEDOOM1.path, FREEDOOM2.path];
    const app = await launchApp({ size: [800, 600] });
    await app.answerDialogs(...files);
    await app.command('file.open');
    const opened = () => app.inWorkspace(({ archives }) => archives.length);
    await expect.poll(opened, { timeout: 300_000 }).toBe(files.length);
    const shown = await app.inWorkspace(async (workspace) => {
      const names = [];
      for (const archive of workspace.archives) {
        for (const entry of archive.maps) {
          const { document } = await workspace.showMap(archive, entry);
          if (document.count('linedef') > 0) names.push(document.name);
        }
      }
      return names;
    });
    await app.frames();
    const maps = files.flatMap((path) => findMaps(openArchive(path)));
    expect(shown).toEqual(maps.map((entry) => entry.name));
    expect(await app.notices()).toEqual([]);
  });
});
