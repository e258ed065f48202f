import { expect, it } from 'vitest';
import { newArchive, writeArchive } from '@shared/archive/container';
import { writeMap } from '@shared/formats/codec';
import { addMap } from '@shared/formats/maps';
import { slabsIn } from '@shared/geometry/slabs';
import { launchApp, WINDOW } from '../support/app';
import { blankMap, drawRoom, lineAt, rectangle, roomAt } from '../support/maps';
import { describeWith } from '../support/outside';
import { scratchFile } from '../support/scratch';
import { MapSight } from '../support/sight';
import { openMap } from '../support/wads';

const TRANSLUCENT_WATER = 121;

/** A binary map in a PK3: a field beside a pool. */
function fieldWithPool() {
  const map = blankMap('doom', 'srb2');
  drawRoom(map, rectangle(0, 0, 1024, 1024));
  drawRoom(map, rectangle(1024, 0, 1280, 1024), { id: 1, heightfloor: -64 });
  drawRoom(map, rectangle(2048, 0, 2112, 64), { heightfloor: -64, heightceiling: -8 });
  map.edit('Flood', (edit) =>
    edit.set('linedef', lineAt(map, 2048, 32), { special: TRANSLUCENT_WATER, id: 1 }),
  );
  return scratchFile(
    'zone.pk3',
    writeArchive(addMap(newArchive('zone.pk3', 'zip'), 'MAP01', writeMap(map))),
  );
}

describeWith([WINDOW], 'a binary SRB2 map in a PK3', () => {
  it('is converted on the way to sculpting, and saved there with its water', async () => {
    const path = fieldWithPool();
    const app = await launchApp({
      files: [path],
      preferences: { layout: '3d' },
      size: [1000, 600],
    });
    const { page } = app;
    const sight = new MapSight(app);
    const camera = { x: 512, y: -200, z: 480, yawDegrees: 90, pitchDegrees: -35 };
    await sight.stand(camera);
    await sight.point([512, 512, 0]);
    await page.keyboard.press('3');
    await page.getByRole('button', { name: 'Convert…' }).click();
    await page.getByText('Nothing is lost.').waitFor();
    await page.getByRole('button', { name: 'Convert', exact: true }).click();
    await expect.poll(() => app.notices()).toEqual(['MAP01 is now in the UDMF format.']);
    await page.getByRole('tab', { name: 'MAP01' }).getByLabel('Unsaved').waitFor();

    await sight.stand(camera);
    await sight.click([512, 512, 0]);
    await page.keyboard.press('Alt+T');
    await page.getByLabel('Length of a side').fill('256');
    await page.keyboard.press('Enter');
    await page.getByRole('dialog').waitFor({ state: 'detached' });
    await sight.point([500, 500, 0]);
    await page.keyboard.press('3');
    await page.mouse.down();
    const isRaised = () =>
      app.inMap(({ document }) => document.table('vertex').some((each) => each?.zfloor));
    await expect.poll(isRaised).toBe(true);
    await page.mouse.up();
    await app.save();

    const saved = openMap(path);
    expect(saved.table('vertex').some((vertex) => vertex?.zfloor)).toBe(true);
    expect(slabsIn(saved, roomAt(saved, 1100, 500))).toMatchObject([
      { top: { z0: -8 }, style: { isSolid: false, opacity: 128 / 255 } },
    ]);
  });
});
