import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { launchApp, WINDOW } from '../support/app';
import { loopbackServer } from '../support/loopback';
import { roomWithDais, wadOfMap } from '../support/maps';
import { describeWith } from '../support/outside';
import { scratchFolder } from '../support/scratch';

describeWith([WINDOW], 'Run Script', () => {
  it('makes one undo step, and lets no script harm the map or reach beyond it', async () => {
    const folder = scratchFolder();
    const [wad, script] = [join(folder, 'room.wad'), join(folder, 'edit.js')];
    writeFileSync(wad, wadOfMap(roomWithDais()));
    const app = await launchApp({ files: [wad] });
    await app.waitForMap();
    await app.answerDialogs(script);
    const start = async (source: string, command = 'script.run-again') => {
      writeFileSync(script, source);
      await app.command(command);
    };
    const noticed = (text: string) => app.page.locator('.notice', { hasText: text }).waitFor();
    const state = () =>
      app.inMap(({ document }) => ({
        sectors: document.count('sector'),
        steps: document.history.all.map((step) => step.label),
      }));

    await start('export default (map) => { map.draw([[0, 0], [512, 512]]); }', 'script.run');
    await noticed('edit.js changed');
    const afterDrawing = { sectors: 4, steps: ['Run edit.js'] };
    expect(await state()).toEqual(afterDrawing);

    await start('export default (map) => {\n map.remove("sector", [0]);\n throw Error("oops"); }');
    await noticed('edit.js: line 3: oops');

    await start(`export default (map) => [0, 9].forEach(async (id) => {
      map.set('sector', id, { lightlevel: 1 });
    });`);
    await noticed('edit.js: line 2: ');
    expect(await state()).toEqual(afterDrawing);

    await start('export default (map) => {\n\n\n map.draw(;\n }');
    await noticed('edit.js: line 4: SyntaxError');

    await start('export default () => { const a = []; a.push(a); console.log(a, new Set([7])); }');
    await noticed('[object] [7]');

    await start('export default (map) => { map.remove("sector", [0]); for (;;); }');
    await app.page.getByRole('button', { name: 'Cancel' }).click();
    expect(await state()).toEqual(afterDrawing);

    const { url: address, requests } = await loopbackServer();
    await start(`export default async () => {
      const tried = await Promise.allSettled([fetch('${address}'), import('${address}')]);
      const seen = [typeof window, typeof require, typeof indexedDB, typeof navigator];
      console.log(...tried.map(({ status }) => status), ...new Set(seen));
    }`);
    await noticed('rejected rejected undefined');
    expect(requests).toEqual([]);
    // Chromium logs each refusal as an error.
    app.errors.splice(0, Infinity, ...app.errors.filter((error) => !error.includes(address)));
  });
});
