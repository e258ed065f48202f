import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { validateBytes } from 'gltf-validator';
import { expect, it } from 'vitest';
import { dxf, heightmap, LOOSE_DAIS } from '../exchange/support';
import { launchApp, WINDOW } from '../support/app';
import { describeWith } from '../support/outside';
import { scratchFolder } from '../support/scratch';

describeWith([WINDOW], 'importing, comparing and exporting', () => {
  it('takes a drawing and a heightmap to a map, its differences and a model', async () => {
    const folder = scratchFolder();
    const at = (name: string) => join(folder, name);
    writeFileSync(at('dais.dxf'), dxf(LOOSE_DAIS));
    writeFileSync(at('hills.png'), heightmap(17, 17, 8).png);
    const app = await launchApp({ preferences: { layout: '2d' } });
    const { page } = app;
    const dialog = page.locator('dialog');
    const sectorCount = () => app.inMap((map) => map.document.count('sector'));
    const finish = async () => {
      await dialog.getByRole('button', { name: 'Import', exact: true }).click();
      await dialog.waitFor({ state: 'detached' });
    };

    await app.answerDialogs(at('dais.dxf'));
    await app.command('import.drawing');
    await dialog.getByText('2 sectors, 8 linedefs').waitFor();
    await dialog.getByLabel('Layer DAIS').selectOption('ignore');
    await dialog.getByText('1 sector, 4 linedefs').waitFor();
    await dialog.getByLabel('Close gaps up to').fill('0');
    await dialog
      .getByText(/the nearest gap is/)
      .first()
      .waitFor();
    expect(await dialog.getByRole('button', { name: 'Import', exact: true }).isDisabled()).toBe(
      true,
    );
    await dialog.getByLabel('Close gaps up to').fill('');
    await dialog.getByLabel('Layer DAIS').selectOption('outlines');
    await dialog.getByLabel('Game').selectOption('ZDoom (UDMF)');
    await finish();
    await app.waitForMap('MAP01');
    expect(await sectorCount()).toBe(2);
    await app.save(at('plan.wad'));

    await app.command('compare.saved');
    await page.getByText('Nothing differs from the saved file.').waitFor();
    await app.inMap((map) =>
      map.document.edit('Raise', (edit) => edit.set('sector', 1, { heightfloor: 8 })),
    );
    await page.getByRole('option', { name: /heightfloor 0 → 8/ }).click();
    await expect.poll(() => app.inMap((map) => map.selection.ids('sector'))).toEqual([1]);
    await app.frames();
    const coloured = await page.screenshot({ clip: { x: 300, y: 120, width: 700, height: 300 } });
    await app.command('compare.stop');
    await page.getByRole('listbox', { name: 'Differences' }).waitFor({ state: 'detached' });
    expect(
      await page.screenshot({ clip: { x: 300, y: 120, width: 700, height: 300 } }),
    ).not.toEqual(coloured);

    await app.answerDialogs(at('hills.png'));
    await app.command('import.terrain');
    await dialog.getByLabel('Error').fill('1');
    await finish();
    expect(await sectorCount()).toBeGreaterThan(10);

    await app.answerDialogs(at('plan.glb'));
    await app.command('export.glb');
    await page.getByText('Wrote plan.glb').waitFor();
    expect((await validateBytes(readFileSync(at('plan.glb')))).issues.numErrors).toBe(0);

    await app.answerDialogs(at('dais.dxf'));
    await app.command('import.drawing');
    await dialog.getByLabel('Into').selectOption('MAP01, beside what is there');
    const before = await sectorCount();
    await finish();
    expect(await sectorCount()).toBe(before + 2);
    await app.inMap((map) => map.document.travelTo(1));
    expect(await sectorCount()).toBe(2);
  });
});
