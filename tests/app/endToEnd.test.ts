import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { newLump } from '@shared/archive/archive';
import { newArchive, writeArchive } from '@shared/archive/container';
import { decodeText, encodeText } from '@shared/base/text';
import { verifyMap } from '@shared/builders/verify/verify';
import { packMap } from '@shared/formats/codec';
import { heightAt, withZ } from '@shared/geometry/plane';
import { planesOf } from '@shared/geometry/planes';
import { whyVertexHeightIgnored } from '@shared/geometry/slopes/explain';
import { launchApp, WINDOW } from '../support/app';
import { daisWad } from '../support/dais';
import {
  CHOCOLATE_DOOM,
  demoOf,
  DSDA_DOOM,
  playInChocolate,
  playInDsda,
  RUN,
  runAndUse,
  tics,
} from '../support/engines';
import type { App } from '../support/launch';
import { roomAt, vertexAt } from '../support/maps';
import { MapMouse } from '../support/mouse';
import { CORPUS, describeWith, FREEDOOM2 } from '../support/outside';
import { scratchFolder } from '../support/scratch';
import { MapSight } from '../support/sight';
import { openArchive, openMap } from '../support/wads';

const STILL = { 'view3d.animates': false };

function shareThatDiffers(one: Uint8Array, other: Uint8Array) {
  return one.filter((byte, i) => byte !== other[i]).length / one.length;
}

async function enter(app: App, field: string, text: string) {
  const input = app.page.locator(`[data-field=${field}] input`).first();
  await input.fill(text);
  await input.press('Enter');
}

describeWith([WINDOW, FREEDOOM2, DSDA_DOOM], 'Freedoom 2', () => {
  it('is opened, has a vertex dragged, is saved to a PWAD and is played', async () => {
    const { mtimeMs } = statSync(FREEDOOM2.path);
    const app = await launchApp({ files: [FREEDOOM2.path], preferences: STILL });
    await app.waitForMap('MAP01');
    const [mouse, sight] = [new MapMouse(app), new MapSight(app)];
    const before = await sight.pixels();
    expect(new Set(before).size).toBeGreaterThan(60);

    // The corner of a wall that the player sees from the start.
    const [from, to] = [
      [-32, -256],
      [-32, -224],
    ] as const;
    const corner = vertexAt(openMap(FREEDOOM2.path), ...from);
    await mouse.lookAt(from);
    await sight.stand({ x: -192, y: -192, z: 41, yawDegrees: -15, pitchDegrees: 0 });
    const facing = await sight.pixels();
    await mouse.press(from, 'v');
    await mouse.drag(from, to);
    expect(shareThatDiffers(facing, await sight.pixels())).toBeGreaterThan(0.01);

    const pwad = join(scratchFolder(), 'mine.wad');
    await app.answerDialogs(pwad);
    await app.page.keyboard.press('Control+s');
    await app.page.getByRole('button', { name: 'Save changes to a PWAD…' }).click();
    await expect
      .poll(() => app.inWorkspace(({ archives }) => archives.map(({ name }) => name)))
      .toEqual(['mine.wad']);

    const saved = openMap(pwad);
    expect(saved.get('vertex', corner)).toEqual({ x: to[0], y: to[1] });
    expect([openArchive(pwad).lumps.length, verifyMap(packMap(saved))]).toEqual([11, []]);
    expect(statSync(FREEDOOM2.path).mtimeMs).toBe(mtimeMs);
    const { finished, path } = playInDsda({ wad: pwad, demo: demoOf(tics(35, RUN)), draws: true });
    expect([finished, path.at(-1)!.x > path[0].x + 100]).toEqual([true, true]);
  });
});

describeWith([WINDOW, CORPUS], "an SRB2 map's terrain", () => {
  it('follows one zfloor in the picture and in the saved TEXTMAP, and undo restores both', async () => {
    const path = join(scratchFolder(), 'MAPKB.WAD');
    writeFileSync(path, readFileSync(join(CORPUS.path, 'srb2-udmf/murder__MAPKB.WAD')));
    const textmap = () => decodeText(openArchive(path).lumps[1].read()).text.split('\n');
    const [original, map] = [textmap(), openMap(path)];
    const id = map
      .ids('vertex')
      .find(
        (id) =>
          map.need('vertex', id).zfloor &&
          !whyVertexHeightIgnored(map, id, 'floor') &&
          map.linesAtVertex(id).length >= 6,
      )!;
    const { x, y, zfloor } = map.need('vertex', id);
    const spot = { x: x - 160, y };
    const eye = withZ(
      spot,
      Math.max(zfloor!, heightAt(planesOf(map).floor(roomAt(map, spot.x, y)), spot)) + 100,
    );

    const app = await launchApp({ files: [path], preferences: STILL });
    await app.waitForMap();
    const sight = new MapSight(app);
    const pictureOfIt = async () => {
      await app.inMap((open) => open.selection.clear());
      await app.page.mouse.move(0, 0);
      await sight.stand({ ...eye, yawDegrees: 0, pitchDegrees: -30 });
      return sight.pixels();
    };
    const before = await pictureOfIt();
    const mouse = new MapMouse(app);
    await mouse.lookAt([x, y]);
    await mouse.press([x, y], 'v');
    await mouse.click([x, y]);
    await enter(app, 'zfloor', '++64');
    expect(shareThatDiffers(before, await pictureOfIt())).toBeGreaterThan(0.005);
    await app.save();
    expect(textmap().filter((line, i) => line !== original[i])).toEqual([
      expect.stringContaining(`zfloor = ${zfloor! + 64}`),
    ]);

    await app.command('edit.undo');
    expect(shareThatDiffers(before, await pictureOfIt())).toBe(0);
    await app.save();
    expect(textmap()).toEqual(original);
  });
});

describeWith([WINDOW, FREEDOOM2, DSDA_DOOM, CHOCOLATE_DOOM], 'the room with the dais', () => {
  it('is given an exit switch in the inspector, built, and walked to its exit in two engines', async () => {
    const path = join(scratchFolder(), 'dais.wad');
    writeFileSync(path, daisWad());
    const app = await launchApp({ files: [path], preferences: { layout: '2d' } });
    await app.waitForMap();
    const mouse = new MapMouse(app);
    await mouse.press([64, 64], 't');
    await mouse.drag([64, 64], [64, 256]);
    await mouse.click([64, 256]);
    await enter(app, 'angle', '0');
    await mouse.press([64, 256], 'c', 'v');
    await mouse.drag([320, 320], [352, 352]);
    await mouse.lookAt([512, 256], 256);
    await mouse.press([512, 128], 'c', 'l');
    await mouse.click([512, 128]);
    await enter(app, 'special', '11');
    await app.save();
    const play = { wad: path, demo: runAndUse(), draws: true };
    expect([playInDsda(play).exited, playInChocolate(play).exited]).toEqual([true, true]);
  });
});

describeWith([WINDOW], 'a PK3 that another program rewrites', () => {
  it('is saved with no entry holding foreign bytes', async () => {
    const path = join(scratchFolder(), 'mod.pk3');
    const entries = [
      newLump('notes.txt', encodeText('ours '.repeat(99))),
      newLump('maps/MAP01.wad', daisWad()),
    ];
    writeFileSync(path, writeArchive(newArchive('mod.pk3', 'zip', entries)));
    const app = await launchApp({ files: [path], preferences: { layout: '2d' } });
    await app.waitForMap();
    await app.inMap(({ document }) =>
      document.edit('Move', (edit) => edit.set('vertex', 0, { x: -64 })),
    );
    const theirs = [
      newLump('first.txt', encodeText('theirs '.repeat(500))),
      ...entries.toReversed(),
    ];
    writeFileSync(path, writeArchive(newArchive('mod.pk3', 'zip', theirs)));
    await app.page.getByRole('button', { name: 'Keep mine' }).click();
    await app.command('file.save');
    await app.page.getByRole('button', { name: 'Replace' }).click();
    await app.page.getByText('Saved mod.pk3').waitFor();
    expect(openArchive(path).lumps.map(({ name }) => name)).toEqual([
      'notes.txt',
      'maps/MAP01.wad',
    ]);
    expect(openArchive(path).lumps[0].read()).toEqual(entries[0].read());
    expect([
      openMap(path).get('vertex', 0)?.x,
      readFileSync(path, 'latin1').includes('first.txt'),
    ]).toEqual([-64, false]);
  });
});
