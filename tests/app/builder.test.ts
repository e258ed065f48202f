import { expect, it } from 'vitest';
import { lumpOf } from '@shared/builders/lumps';
import { readTree } from '@shared/builders/read/tree';
import { verifyMap } from '@shared/builders/verify/verify';
import { packMap } from '@shared/formats/codec';
import { IN_2D, launchApp, WINDOW } from '../support/app';
import { build, packedMaps, wadOf, withLump } from '../support/building';
import type { App } from '../support/launch';
import { drawRoom, rectangle, roomWithDais, vertexAt } from '../support/maps';
import { MapMouse } from '../support/mouse';
import { describeWith } from '../support/outside';
import { scratchFile } from '../support/scratch';

/** MAP01 has a closet out of sight, and a corner that has moved since its nodes were built. */
function staleWad() {
  const map = roomWithDais();
  drawRoom(map, rectangle(640, 0, 768, 128));
  const built = build(map);
  const moved = lumpOf(built, 'VERTEXES').slice();
  new DataView(moved.buffer).setInt16(vertexAt(map, 512, 512) * 4, 600, true);
  return scratchFile(
    'stale.wad',
    wadOf(withLump(built, 'VERTEXES', moved), { ...packMap(roomWithDais()), name: 'MAP02' }),
  );
}

const rowOf = (app: App, name: string) => app.page.locator(`tbody[data-map=${name}]`);
const stateOf = (app: App, name: string) => rowOf(app, name).locator('td.state').innerText();

/** The next `count` workers that are handed a build end at once, or else never hear of it. */
function sabotageBuilds(app: App, count: number, how: 'die' | 'hang') {
  return app.electron.evaluate(
    (_, plan) => {
      const { prototype } = process.getBuiltinModule('node:worker_threads').Worker;
      const post = prototype.postMessage;
      prototype.postMessage = function (message) {
        if (message.name !== 'build' || plan.count-- <= 0) post.call(this, message);
        else if (plan.how === 'die') void this.terminate();
      };
    },
    { count, how },
  );
}

const moveCorner = (app: App, x: number) =>
  app.inMap((map, to) => map.document.edit('Move', (edit) => edit.set('vertex', 0, { x: to })), x);

describeWith([WINDOW], 'the Build panel', () => {
  it('shows where old nodes are wrong, builds all maps and explains the lumps', async () => {
    const path = staleWad();
    const app = await launchApp({ files: [path], preferences: IN_2D });
    const mouse = new MapMouse(app);
    const guide = app.page.getByRole('region', { name: 'Overlay' });
    await app.waitForMap('MAP01');

    await app.command('build.verify');
    await expect.poll(() => stateOf(app, 'MAP01')).toMatch(/faults?$/);
    await rowOf(app, 'MAP01').locator('.fault button').first().click();
    const selected = await app.inMap((map) =>
      map.selection.ids('linedef').flatMap((id) => map.document.endsOf(id)),
    );
    expect(selected).toContainEqual({ x: 600, y: 512 });

    await app.page.locator('[data-option=nodes]').selectOption('xgl3');
    await app.page.getByRole('button', { name: 'Build all' }).click();
    await expect
      .poll(() => Promise.all([stateOf(app, 'MAP01'), stateOf(app, 'MAP02')]))
      .toEqual(['Verified', 'Verified']);
    await app.save();
    const [first, second] = packedMaps(path);
    expect([verifyMap(first), readTree(second)?.format]).toEqual([[], 'xgl3']);
    const segs = await rowOf(app, 'MAP01').locator('[data-column=Segs]').innerText();
    expect(Number(segs)).toBe(readTree(first)?.segStarts.length);

    await moveCorner(app, -8);
    await expect.poll(() => stateOf(app, 'MAP01')).toBe('Edited since');
    await app.command('edit.undo');
    await expect.poll(() => stateOf(app, 'MAP01')).toBe('Verified');

    await mouse.lookAt([384, 256], 420);
    await app.command('build.show-tree');
    await expect.poll(() => guide.innerText()).toContain('the xgl3 root');
    while (!/^Subsector/m.test(await guide.innerText())) await mouse.click([256, 256]);
    expect(await guide.innerText()).toContain('4 segs in sector 1');
    await guide.getByRole('button', { name: 'Root' }).click();
    expect(await guide.innerText()).toContain('root');

    await app.command('build.show-blockmap');
    await mouse.click([30, 60]);
    await expect.poll(() => guide.innerText()).toContain('Block 0, 0 lists 2 linedefs');

    await app.command('build.show-reject');
    await mouse.click([256, 256]);
    await expect
      .poll(() => guide.innerText())
      .toMatch(/Sector 1\s+may see 1 other sector\s+and never 1/);
  });

  it('saves the edits whether a worker dies, a build is cancelled or nodes are kept', async () => {
    const path = staleWad();
    const app = await launchApp({
      files: [path],
      preferences: { ...IN_2D, panel: 'build', showsPanel: true },
    });
    await app.waitForMap('MAP01');
    const saved = () => packedMaps(path)[0];
    const savedX = () => new Int16Array(lumpOf(saved(), 'VERTEXES').slice().buffer)[0];

    await sabotageBuilds(app, 1, 'die');
    await moveCorner(app, -8);
    await app.save();
    expect([savedX(), readTree(saved())?.format, verifyMap(saved())]).toEqual([-8, 'vanilla', []]);
    expect(lumpOf(saved(), 'REJECT').some(Boolean)).toBe(true);

    await sabotageBuilds(app, 1, 'hang');
    await app.command('build.map');
    await app.page.getByRole('button', { name: 'Cancel MAP01' }).click();
    await expect.poll(() => stateOf(app, 'MAP01')).toBe('Cancelled');

    const nodes = lumpOf(saved(), 'NODES');
    await app.page.locator('[data-option=nodes]').selectOption('keep');
    await moveCorner(app, -16);
    await app.save();
    expect(savedX()).toBe(-16);
    expect(lumpOf(saved(), 'NODES')).toEqual(nodes);
    await app.page.locator('[data-option=nodes]').selectOption('auto');

    await sabotageBuilds(app, 2, 'die');
    await moveCorner(app, -24);
    await app.save();
    expect([savedX(), readTree(saved())]).toEqual([-24, undefined]);
    expect(await rowOf(app, 'MAP01').innerText()).toContain('the worker died');
  });
});
