import { createHash, randomBytes } from 'node:crypto';
import { mkdirSync, readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { writeArchive } from '@shared/archive/container';
import { launchApp, WINDOW } from '../support/app';
import { archiveOf } from '../support/lumps';
import { describeWith } from '../support/outside';
import { scratchFolder } from '../support/scratch';

const digestOf = (path: string) => createHash('sha1').update(readFileSync(path)).digest('hex');

describeWith([WINDOW], 'reading in pieces', () => {
  it('brings a large file and a folder whole, and names a file that is empty or gone', async () => {
    const folder = scratchFolder();
    const [large, copy, project, empty, gone] = [
      'large.wad',
      'copy.wad',
      'project',
      'empty.wad',
      'gone.wad',
    ].map((name) => join(folder, name));
    // More pieces than may be under way at once, and a short one at the end.
    writeFileSync(large, writeArchive(archiveOf([['NOISE', randomBytes(20_000_001)]])));
    writeFileSync(empty, '');
    mkdirSync(project);
    writeFileSync(join(project, 'notes.txt'), 'Hello');

    const app = await launchApp();
    await app.answerDialogs(project, empty, gone, large);
    await app.command('file.open');
    await app.page.getByRole('treeitem', { name: 'NOISE' }).waitFor();
    expect(await app.page.getByRole('treeitem', { name: 'notes.txt' }).count()).toBe(1);
    expect(await app.notices()).toEqual([
      expect.stringMatching(/empty\.wad.*the file is empty/),
      expect.stringMatching(/gone\.wad.*does not exist/),
    ]);
    await app.save(copy);
    expect(digestOf(copy)).toBe(digestOf(large));
  });

  it('refuses a drawing by its size on the disk', async () => {
    const drawing = join(scratchFolder(), 'huge.dxf');
    writeFileSync(drawing, '');
    truncateSync(drawing, 1500 * 2 ** 20);
    const app = await launchApp();
    await app.answerDialogs(drawing);
    await app.command('import.drawing');
    await expect
      .poll(() => app.notices())
      .toEqual([expect.stringMatching(/huge\.dxf.*more than the limit of 134,217,728/)]);
  });
});
