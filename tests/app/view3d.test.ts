import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { decodePng } from '@shared/assets/pictures/png';
import type { Kind } from '@shared/base/elements';
import { triangulateForSlopes } from '@shared/edit/slopes/triangulate';
import { launchApp, stepsOf, WINDOW } from '../support/app';
import type { App } from '../support/launch';
import {
  blankMap,
  drawRoom,
  faultsOf,
  floorAt,
  lineAt,
  rectangle,
  roomWithDais,
  wadOfMap,
  wadOfMaps,
} from '../support/maps';
import { copyOfMap } from '../support/mapCopy';
import { describeWith } from '../support/outside';
import { scratchFile, scratchFolder } from '../support/scratch';
import { MapSight } from '../support/sight';
import { openMap } from '../support/wads';

/** A field with a pillar, and east of it a ledge that a ramp can climb to. */
function field() {
  const map = blankMap('udmf');
  const sky = {
    heightceiling: 512,
    textureceiling: 'F_SKY1',
    texturefloor: 'GRASS1',
    lightlevel: 208,
  };
  drawRoom(map, rectangle(0, 0, 1024, 1024), sky);
  const pillar = drawRoom(map, rectangle(128, 768, 192, 832), { heightfloor: 128 });
  drawRoom(map, rectangle(1024, 256, 1280, 512), sky);
  drawRoom(map, rectangle(1280, 256, 1408, 512), { ...sky, heightfloor: 96 });
  map.edit('Start', (edit) => edit.add('thing', { type: 1, x: 64, y: 64 }));
  expect(pillar).toBe(1);
  return map;
}

const recordOf = (app: App, kind: Kind, id: number) =>
  app.inMap(({ document }, ref) => document.get(ref.kind, ref.id), { kind, id });

describeWith([WINDOW], 'the 3D view', () => {
  it('lifts the camera out of ground that a stroke has raised over it', async () => {
    const map = field();
    map.edit('Cut', (edit) => triangulateForSlopes(edit, [0], { spacing: 128 }));
    const app = await launchApp({
      files: [scratchFile('test.wad', wadOfMap(map))],
      preferences: { layout: '3d', showsSidebar: false },
      size: [800, 500],
    });
    const sight = new MapSight(app);
    await sight.stand({ x: 512, y: 512, z: 3, yawDegrees: 90, pitchDegrees: -10 });
    await sight.point([512, 530, 0]);
    await app.page.keyboard.press('3');
    await app.page.mouse.down();
    await app.page.mouse.up();
    const floor = floorAt(await copyOfMap(app), 512, 512);
    expect(floor).toBeGreaterThan(3);
    expect((await sight.camera()).z).toBeGreaterThan(floor);
  });

  it('triangulates a room, sculpts it, drags a handle, makes ramps, saves and reopens it', async () => {
    const file = scratchFile('test.wad', wadOfMap(field()));
    const app = await launchApp({
      files: [file],
      preferences: { layout: '3d', showsSidebar: false },
      size: [1000, 600],
    });
    const { keyboard, mouse } = app.page;
    const sight = new MapSight(app);
    await sight.stand({ x: 640, y: -200, z: 700, yawDegrees: 90, pitchDegrees: -44 });
    const flat = await sight.pixels();

    await sight.point([512, 512, 0]);
    await keyboard.press('3');
    await expect.poll(() => sight.readout.textContent()).toContain('not a triangle');
    await keyboard.press('1');
    await sight.click([512, 512, 0]);
    await keyboard.press('Alt+T');
    await app.page.getByLabel('Length of a side').fill('128');
    await keyboard.press('Enter');
    await expect.poll(() => stepsOf(app)).toEqual(['Triangulate 1 sector']);

    await sight.point([500, 500, 0]);
    await keyboard.press('3');
    await mouse.down();
    const highest = () =>
      app.inMap(({ document }) =>
        Math.max(...document.table('vertex').map((vertex) => vertex?.zfloor ?? 0)),
      );
    await expect.poll(highest).toBeGreaterThan(48);
    await mouse.down({ button: 'right' });
    await mouse.up();
    await expect.poll(() => stepsOf(app)).toEqual(['Triangulate 1 sector', 'Raise floor']);
    await mouse.up({ button: 'right' });
    const hill = await highest();

    await keyboard.press('2');
    await keyboard.press('o');
    await sight.drag([0, 1024, 0], [0, 1024, 130]);
    const corner = await app.inMap(({ selection }) => selection.ids('vertex')[0]);
    const zfloor = 128;
    expect(await recordOf(app, 'vertex', corner)).toMatchObject({ zfloor });
    await sight.point([0, 1024, zfloor]);
    await expect.poll(() => sight.readout.textContent()).toContain(`zfloor ${zfloor}`);
    await keyboard.press('Delete');
    expect(await recordOf(app, 'vertex', corner)).toEqual({ x: 0, y: 1024 });
    await keyboard.press('Control+z');
    await keyboard.press('o');
    await keyboard.press('Escape');

    await sight.stand({ x: 1100, y: 60, z: 420, yawDegrees: 80, pitchDegrees: -48 });
    await keyboard.press('6');
    await sight.click([1088, 320, 0]);
    await sight.click([1088, 448, 0]);
    await sight.drag([1216, 384, 0], [1216, 384, 40]);
    expect((await recordOf(app, 'sector', 2))?.floorplane_a).toBeLessThan(-0.1);
    await keyboard.press('Control+z');
    for (const key of ['5', '4']) {
      await keyboard.press(key);
      await sight.click([1040, 384, 0]);
      await sight.click([1264, 384, 0]);
      expect((await stepsOf(app)).at(-1)).toBe(key === '5' ? 'Make arch' : 'Make ramp');
      if (key === '5') await keyboard.press('Control+z');
    }
    await keyboard.press('1');
    await keyboard.press('h');
    await sight.stand({ x: 640, y: -200, z: 700, yawDegrees: 90, pitchDegrees: -44 });
    const shaped = Buffer.from(await sight.pixels());
    expect(shaped.equals(flat)).toBe(false);

    await app.save();
    const saved = openMap(file);
    expect(faultsOf(saved)).toEqual([]);
    expect(saved.count('sector')).toBeGreaterThan(100);
    expect(floorAt(saved, 500, 500)).toBeGreaterThan(hill / 2);
    expect(floorAt(saved, 1152, 384)).toBeCloseTo(48);
    await app.command('file.close');
    await app.answerDialogs(file);
    await app.command('file.open');
    await app.waitForMap('MAP01');
    await sight.stand({ x: 640, y: -200, z: 700, yawDegrees: 90, pitchDegrees: -44 });
    expect(await stepsOf(app)).toEqual([]);
    expect(shaped.equals(await sight.pixels())).toBe(true);
  });

  it('acts on all that is selected, and only where the game allows', async () => {
    const room = roomWithDais();
    const app = await launchApp({
      files: [scratchFile('test.wad', wadOfMap(room))],
      preferences: { layout: '3d', showsSidebar: false },
      size: [1000, 600],
    });
    const { keyboard, mouse } = app.page;
    const sight = new MapSight(app);
    await sight.stand({ x: 256, y: 24, z: 90, yawDegrees: 90, pitchDegrees: -12 });
    const [dais, wall] = [
      [256, 256, 16],
      [200, 512, 90],
    ] as const;

    await sight.point([...dais]);
    await keyboard.press('Control+c');
    await sight.click([...wall], 'middle');
    await expect
      .poll(() => app.notices())
      .toContainEqual(expect.stringContaining('only on floors'));
    expect(await stepsOf(app)).toEqual([]);

    await sight.click([...wall]);
    await sight.point([...dais]);
    await keyboard.press('u');
    expect(await recordOf(app, 'linedef', lineAt(room, 256, 512))).toMatchObject({
      dontpegtop: true,
    });
    await keyboard.press('Escape');

    await sight.click([...dais]);
    await app.inMap(({ selection }) => selection.add('sector', [0]));
    await mouse.wheel(0, -100);
    await expect
      .poll(() =>
        app.inMap(({ document }) => document.table('sector').map((each) => each!.heightfloor)),
      )
      .toEqual([8, 24]);

    // A list that was chosen from gives the keys back, and function keys work even in a field.
    await app.page.locator('[data-field=heightfloor] input').first().focus();
    await keyboard.press('F6');
    const reject = app.page.locator('[data-option=reject]');
    await reject.focus();
    await sight.point([...wall]);
    expect(await reject.evaluate((list) => list === document.activeElement)).toBe(false);
  });

  it('edits surfaces by Doom Builder’s keys, walks, rests, recovers and lets go', async () => {
    const room = roomWithDais();
    const barrel = room.edit('Add', (edit) => edit.add('thing', { type: 2035, x: 400, y: 320 }));
    const app = await launchApp({
      files: [scratchFile('test.wad', wadOfMaps({ MAP01: room, MAP02: field() }))],
      preferences: { layout: '3d', showsSidebar: false },
      size: [900, 560],
    });
    const { keyboard, mouse } = app.page;
    const sight = new MapSight(app);
    expect(await sight.camera()).toMatchObject({ x: 64, y: 64, z: 41, yawDegrees: 45 });
    const home = { x: 256, y: 24, z: 90, yawDegrees: 90, pitchDegrees: -12 };
    await sight.stand(home);

    await sight.point([256, 256, 16]);
    await mouse.wheel(0, -100);
    await expect.poll(() => recordOf(app, 'sector', 1)).toMatchObject({ heightfloor: 24 });
    const { lightlevel } = room.need('sector', 1);
    await keyboard.down('Control');
    await mouse.wheel(0, 100);
    await keyboard.up('Control');
    await expect
      .poll(() => recordOf(app, 'sector', 1))
      .toMatchObject({ lightlevel: lightlevel! - 8 });

    const north = lineAt(room, 256, 512);
    const northSide = () => recordOf(app, 'sidedef', room.need('linedef', north).sidefront);
    const eastSide = () =>
      recordOf(app, 'sidedef', room.need('linedef', lineAt(room, 512, 256)).sidefront);
    await sight.point([200, 512, 90]);
    for (const key of ['Shift+ArrowLeft', 'ArrowUp', 'l', 'Control+a']) await keyboard.press(key);
    expect(await northSide()).toMatchObject({ offsetx: 8, offsety: 1 });
    expect(await recordOf(app, 'linedef', north)).toMatchObject({ dontpegbottom: true });
    expect(await eastSide()).toMatchObject({ offsetx: 8 });
    await mouse.dblclick(
      ...(Object.values(await sight.pixelOf([200, 512, 90])) as [number, number]),
    );
    await app.page.locator('dialog input').first().fill('BRICK7');
    await keyboard.press('Enter');
    await expect.poll(northSide).toMatchObject({ texturemiddle: 'BRICK7' });
    await sight.point([210, 512, 90]);
    await keyboard.press('Control+c');
    await keyboard.press('Escape');
    await keyboard.down('Shift');
    await sight.click([512, 480, 90], 'middle');
    await keyboard.up('Shift');
    await expect.poll(eastSide).toMatchObject({ texturemiddle: 'BRICK7' });
    await sight.drag([400, 320, 12], [400, 256, 12]);
    expect(await recordOf(app, 'thing', barrel)).toMatchObject({ x: 400, y: 256 });

    await mouse.move(0, 0);
    const unmarked = Buffer.from(await sight.pixels());
    await app.inMap(
      (map) => void map.markers.set('test', [{ at: { x: 128, y: 300 }, severity: 'error' }]),
    );
    expect(unmarked.equals(await sight.pixels())).toBe(false);
    await app.inMap((map, id) => map.reveal([{ kind: 'thing', id }]), barrel);
    await sight.point([400, 256, 16]);
    await expect.poll(() => sight.readout.textContent()).toContain(`thing ${barrel}`);
    await keyboard.press('Escape');

    await sight.stand({ ...home, x: 64 });
    await keyboard.press('g');
    await keyboard.down('w');
    await expect.poll(() => sight.readout.textContent()).toContain(`Stopped by linedef ${north}`);
    await keyboard.up('w');
    expect(await sight.camera()).toMatchObject({ y: expect.closeTo(496, 0), z: 41 });
    await keyboard.press('g');
    await mouse.move(0, 0);
    await sight.stand(home);

    const before = Buffer.from(await sight.pixels());
    const { frames } = await sight.counts();
    await app.frames(20);
    expect((await sight.counts()).frames).toBe(frames);

    await sight.canvas.evaluate(async (canvas: HTMLCanvasElement) => {
      const context = canvas.getContext('webgl2')!.getExtension('WEBGL_lose_context')!;
      context.loseContext();
      await new Promise((resolve) =>
        canvas.addEventListener('webglcontextlost', () => setTimeout(resolve)),
      );
      context.restoreContext();
    });
    await expect.poll(async () => (await sight.counts()).frames).toBeGreaterThan(frames);
    expect(before.equals(await sight.pixels())).toBe(true);

    const picture = join(scratchFolder(), 'view.png');
    await app.answerDialogs(picture);
    await app.command('view3d.screenshot');
    await expect.poll(() => app.notices()).toContain('Wrote view.png');
    expect(decodePng(readFileSync(picture)).width).toBe((await sight.canvas.boundingBox())!.width);

    const held = await watchGpuObjects(sight);
    await app.inWorkspace(
      async ({ activeArchive, showMap }) =>
        void (await showMap(activeArchive!, activeArchive!.maps[1])),
    );
    await app.frames();
    const forSecond = await held.evaluate((all) => all.length);
    expect(forSecond).toBeGreaterThan(2);
    await app.inWorkspace((workspace) => workspace.closeTab(workspace.activeTab!));
    await app.frames();
    expect(
      await held.evaluate(
        (all, count) => all.slice(0, count).filter((isLive) => isLive()).length,
        forSecond,
      ),
    ).toBe(0);
  });
});

/** For each buffer and texture that the view makes from now on, a test of whether it still exists. */
function watchGpuObjects(sight: MapSight) {
  return sight.canvas.evaluateHandle((canvas: HTMLCanvasElement) => {
    const gl = canvas.getContext('webgl2')!;
    const all: (() => boolean)[] = [];
    for (const kind of ['Buffer', 'Texture'] as const) {
      const create = gl[`create${kind}`].bind(gl);
      gl[`create${kind}`] = () => {
        const made = create();
        all.push(() => gl[`is${kind}`](made));
        return made;
      };
    }
    return all;
  });
}
