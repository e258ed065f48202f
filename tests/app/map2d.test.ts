import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Kind } from '@shared/base/elements';
import { addThing } from '@shared/edit/things';
import {
  afterAll,
  afterEach,
  beforeAll,
  beforeEach,
  describe,
  expect,
  it,
  onTestFinished,
} from 'vitest';
import { IN_2D, stepsOf, WINDOW } from '../support/app';
import { startApp, type App } from '../support/launch';
import {
  areaOf,
  blankMap,
  drawRoom,
  faultsOf,
  lineAt,
  rectangle,
  roomAt,
  vertexAt,
  wadOfMaps,
} from '../support/maps';
import { copyOfMap } from '../support/mapCopy';
import { MapMouse, type Spot } from '../support/mouse';
import { describeWith } from '../support/outside';
import { countUploads } from '../support/uploads';

const IMP = 3001;
const [WEST, MIDDLE, EAST]: Spot[] = [
  [128, 128],
  [384, 128],
  [640, 128],
];
const VOID: Spot = [384, -160];

/** Three rooms in a row, 256 square. A switch in the west one works the east one. */
function threeRooms(format: 'doom' | 'udmf') {
  const map = blankMap(format);
  drawRoom(map, rectangle(0, 0, 256, 256), { lightlevel: 128 });
  drawRoom(map, rectangle(256, 0, 512, 256), { lightlevel: 128 });
  drawRoom(map, rectangle(512, 0, 768, 256), { lightlevel: 192, heightfloor: 32, id: 7 });
  map.edit('Furnish', (edit) => {
    addThing(edit, { x: 64, y: 64, type: 1 });
    addThing(edit, { x: 704, y: 192, type: IMP, skill1: undefined, skill2: undefined });
    edit.set('linedef', lineAt(map, 0, 128), format === 'doom' ? { special: 23, id: 7 } : {});
  });
  return map;
}

describeWith([WINDOW], 'the 2D editor', () => {
  let app: App;
  let mouse: MapMouse;
  let folder: string;

  const shown = () => copyOfMap(app);
  const steps = () => stepsOf(app);
  const selected = (kind: Kind) => app.inMap((map, of) => map.selection.ids(of), kind);
  const viewport = async () => (await app.inMap((map) => map.viewport.value))!;
  const option = (label: string) => app.page.locator('.map2d .options').getByLabel(label);
  const press = (...chords: string[]) => mouse.press(VOID, ...chords);

  async function picture() {
    // An earlier test's notices lie over the view's corner until they time out.
    await app.page
      .getByLabel('Dismiss')
      .evaluateAll((buttons) => buttons.forEach((button) => button.click()));
    await app.frames();
    return (await mouse.surface.screenshot()).toString('base64');
  }

  /** Whether the canvas over the map has anything within two pixels of a point. */
  async function isInkedAt(spot: Spot) {
    await app.frames();
    return mouse.surface.evaluate(
      (surface: HTMLCanvasElement, { x, y }) => {
        const { left, top } = surface.getBoundingClientRect();
        return surface
          .getContext('2d')!
          .getImageData(x - left - 2, y - top - 2, 5, 5)
          .data.some(Boolean);
      },
      await mouse.pixelOf(spot),
    );
  }

  /** Brings the Doom (0) or the UDMF (1) map to the front, as it was saved. */
  async function showAfresh(index: number) {
    await app.inWorkspace(async ({ showMap, activeArchive }, at) => {
      await showMap(activeArchive!, activeArchive!.maps[at]);
    }, index);
    await app.command('2d.mode-linedef');
    await app.inMap((map) => {
      map.selection.clear();
      map.document.travelTo(0);
      map.reveals.tell({ box: { minX: 9000, minY: 9000, maxX: 9000, maxY: 9000 } });
    });
    await mouse.lookAt(MIDDLE, 400);
  }

  beforeAll(async () => {
    folder = mkdtempSync(join(tmpdir(), 'wadwright-2d-'));
    const rooms = wadOfMaps({ MAP01: threeRooms('doom'), MAP02: threeRooms('udmf') });
    writeFileSync(join(folder, 'rooms.wad'), rooms);
    app = await startApp({
      files: [join(folder, 'rooms.wad')],
      size: [1000, 700],
      preferences: { ...IN_2D, showsSidebar: false },
    });
    app.page.setDefaultTimeout(15_000);
    await app.waitForMap();
    mouse = new MapMouse(app);
  });

  beforeEach(() => showAfresh(0));

  afterEach(async () => {
    expect(faultsOf(await shown())).toEqual([]);
    expect(app.errors.splice(0)).toEqual([]);
  });

  afterAll(async () => {
    await app.close();
    rmSync(folder, { recursive: true });
  });

  describe('selecting', () => {
    it('names what is under the pointer, and says what the buttons do', async () => {
      await mouse.press(EAST, 's');
      const status = app.page.locator('footer.status');
      await expect
        .poll(() => status.textContent())
        .toMatch(/Sector 2 · 32 to 128 · light 192 · tag 7/);
      await expect.poll(() => status.textContent()).toMatch(/Right drag move/);
    });

    it('toggles with clicks, and carries the selection between modes', async () => {
      await press('s');
      await mouse.clickEach(WEST, EAST, WEST);
      expect(await selected('sector')).toEqual([2]);
      await press('v');
      expect(await selected('vertex')).toHaveLength(4);
      await press('l', 't');
      expect(await selected('thing')).toEqual([1]);
      await press('c');
      expect(await selected('thing')).toEqual([]);
    });

    it('selects, adds and subtracts with a box', async () => {
      await press('v');
      await mouse.drag([-64, -64], [300, 64], { button: 'left' });
      expect(await selected('vertex')).toHaveLength(2);
      await mouse.drag([700, 320], [840, -64], { button: 'left', keys: ['Shift'] });
      expect(await selected('vertex')).toHaveLength(4);
      await mouse.drag([-64, -64], [840, 64], { button: 'left', keys: ['Control'] });
      expect(await selected('vertex')).toEqual([vertexAt(await shown(), 768, 256)]);
    });

    it('paints a selection in order, and grades along it', async () => {
      await press('s');
      await mouse.drag(EAST, WEST, { button: 'middle' });
      expect(await selected('sector')).toEqual([2, 1, 0]);
      await press('g', 'Control+g');
      expect((await shown()).get('sector', 1)).toMatchObject({ lightlevel: 160, heightfloor: 16 });
    });

    it('passes over things that the filter hides', async () => {
      await press('t', 'Shift+t');
      await app.page.getByLabel('Thing filter').getByLabel('Skill').selectOption('skill1');
      await mouse.click(VOID);
      await press('Control+a');
      expect(await selected('thing')).toEqual([0]);
      await app.page.getByRole('button', { name: 'Show all' }).click();
      await press('Escape', 'Control+a');
      expect(await selected('thing')).toEqual([0, 1]);
    });
  });

  describe('dragging', () => {
    it('snaps a vertex to the grid, as one named step that undo takes back', async () => {
      await press('v');
      await mouse.drag([0, 256], [-70, 315]);
      expect(vertexAt(await shown(), -64, 320)).not.toBe(-1);
      expect(await steps()).toEqual(['Move 1 vertex']);
      await press('Control+z');
      expect(vertexAt(await shown(), 0, 256)).not.toBe(-1);
    });

    it('takes a sector and its things along, with the left button once selected', async () => {
      await press('s');
      await mouse.click(EAST);
      await mouse.drag(EAST, [704, 128], { button: 'left' });
      const map = await shown();
      expect(map.get('thing', 1)).toMatchObject({ x: 768, y: 192 });
      expect(areaOf(map, 1)).toBe(320 * 256);
    });

    it('merges a vertex into the one that it is dropped on', async () => {
      await press('v');
      await mouse.drag([0, 256], [250, 252]);
      const map = await shown();
      expect(map.ids('vertex')).toHaveLength(7);
      expect(areaOf(map, 0)).toBe(128 * 256);
    });

    it('gives the selection back when a drag or a door of something else is cancelled', async () => {
      await press('s');
      await mouse.press(MIDDLE, 'Shift+d', 'Escape');
      expect(await selected('sector')).toEqual([]);
      await mouse.click(WEST);
      await mouse.move(EAST);
      await app.page.mouse.down({ button: 'right' });
      await mouse.move([704, 128], 2);
      await app.page.keyboard.press('Escape');
      await app.page.mouse.up({ button: 'right' });
      expect(await selected('sector')).toEqual([0]);
    });

    it('gives back surfaces that were chosen in 3D when a drag is cancelled', async () => {
      const floor = { kind: 'sector', id: 0, part: 'floor' } as const;
      await mouse.press(EAST, 's');
      await app.inMap((map, surface) => map.selection.setElements([surface]), floor);
      await app.page.mouse.down({ button: 'right' });
      await mouse.move([704, 128], 2);
      await app.page.keyboard.press('Escape');
      await app.page.mouse.up({ button: 'right' });
      expect(await app.inMap((map) => map.selection.surfaces)).toEqual([floor]);
    });

    it('scrolls the view while the pointer is outside it', async () => {
      const { x } = await viewport();
      const box = (await mouse.surface.boundingBox())!;
      await mouse.press([64, 64], 't');
      await app.page.mouse.down({ button: 'right' });
      await app.page.mouse.move(box.x + box.width + 60, box.y + 200, { steps: 2 });
      await expect.poll(async () => (await viewport()).x).toBeGreaterThan(x + 100);
      await app.page.mouse.up({ button: 'right' });
      const stopped = await viewport();
      await app.frames(4);
      expect(await viewport()).toEqual(stopped);
    });

    it('snaps to half units in UDMF, and to whole ones elsewhere', async () => {
      const size = () => app.page.getByLabel('Grid size').innerText();
      onTestFinished(() => press(...Array(5).fill('[')));
      await showAfresh(1);
      await press('v', ...Array(6).fill(']'));
      await mouse.move([0, 256]);
      await mouse.wheel([0, 256], 16);
      await mouse.drag([0, 256], [-2.5, 258.5]);
      expect((await shown()).table('vertex')).toContainEqual({ x: -2.5, y: 258.5 });
      expect(await app.page.getByLabel('Pointer', { exact: true }).innerText()).toBe('-2.5, 258.5');
      await showAfresh(0);
      expect((await size()).trim()).toBe('1');
    });

    it.each([
      ['Escape', () => app.page.keyboard.press('Escape')],
      ['lost focus', () => app.page.evaluate(`window.dispatchEvent(new Event('blur'))`)],
    ])('is cancelled by %s', async (_, interrupt) => {
      await mouse.press([64, 64], 't');
      await app.page.mouse.down({ button: 'right' });
      await mouse.move([160, 160], 2);
      expect((await shown()).get('thing', 0)).toMatchObject({ x: 160, y: 160 });
      await interrupt();
      await mouse.move([192, 192]);
      await app.page.mouse.up({ button: 'right' });
      expect((await shown()).get('thing', 0)).toMatchObject({ x: 64, y: 64 });
      expect(await steps()).toEqual([]);
    });
  });

  describe('drawing', () => {
    it('closes a stroke along the walls, less the point that was taken back', async () => {
      await mouse.press([64, 256], 'Control+d');
      await mouse.clickEach([64, 256], [64, 384], [400, 448]);
      await press('Backspace');
      await mouse.clickEach([192, 384], [192, 256]);
      await mouse.click(VOID, { button: 'right' });
      const map = await shown();
      expect(areaOf(map, roomAt(map, 128, 320))).toBe(128 * 128);
      expect(await steps()).toEqual(['Draw 3 linedefs']);
    });

    it('goes on with a stroke after a look at another tab', async () => {
      await mouse.press([64, 256], 'Control+d');
      await mouse.clickEach([64, 256], [64, 384]);
      for (const tab of [1, 0]) {
        await app.inWorkspace(async ({ showMap, activeArchive }, at) => {
          await showMap(activeArchive!, activeArchive!.maps[at]);
        }, tab);
        await app.frames();
      }
      await mouse.clickEach([192, 384], [192, 256]);
      await mouse.click(VOID, { button: 'right' });
      expect(await steps()).toEqual(['Draw 3 linedefs']);
    });

    it('keeps a stroke through the keys of modes and other tools', async () => {
      await mouse.press([64, 256], 'Control+d');
      await mouse.clickEach([64, 256], [64, 384], [192, 384]);
      await press('v', 'Shift+d', 'Control+Shift+d');
      await app.page.locator('.notice', { hasText: 'Finish the stroke' }).first().waitFor();
      await mouse.click([192, 256]);
      await press('Enter');
      expect(await steps()).toEqual(['Draw 3 linedefs']);
    });

    it('keeps a tab open while a stroke is half drawn in it', async () => {
      const tabCount = () => app.inWorkspace(({ tabs }) => tabs.length);
      const before = await tabCount();
      await mouse.press([64, 256], 'Control+d');
      await mouse.clickEach([64, 256], [64, 384], [192, 384]);
      await press('Control+w');
      await mouse.click([192, 256]);
      await app.page.getByLabel('Close MAP01').click();
      expect(await tabCount()).toBe(before);
      await app.page.keyboard.press('Enter');
      expect(await steps()).toEqual(['Draw 3 linedefs']);
    });

    it('lets neither the Undo button nor closing the file spoil a stroke', async () => {
      await mouse.press(EAST, 's', 'Delete');
      await mouse.press([64, 256], 'Control+d');
      await mouse.clickEach([64, 256], [64, 384], [192, 384]);
      await app.page.locator('[data-command="edit.undo"]').click();
      await app.command('file.close');
      await app.page.getByText('Drop the half-drawn stroke in MAP01?').waitFor();
      await app.page.getByRole('dialog').getByRole('button', { name: 'Cancel' }).click();
      await mouse.click([192, 256]);
      await press('Enter');
      expect(await steps()).toEqual(['Delete 1 sector', 'Draw 3 linedefs']);
    });

    it('finishes a rectangle at the pointer on Enter', async () => {
      await mouse.press([64, 256], 'Control+Shift+d');
      await mouse.click([64, 256]);
      await mouse.press([192, 384], 'Enter');
      const map = await shown();
      expect(areaOf(map, roomAt(map, 128, 320))).toBe(128 * 128);
    });

    it('starts on a right click, locks the angle with Alt, and closes an outline', async () => {
      await mouse.click([0, -256], { button: 'right' });
      await mouse.click([140, -118], { keys: ['Alt'] });
      await mouse.click([256, -256]);
      await press('Enter');
      const map = await shown();
      expect(areaOf(map, roomAt(map, 128, -200))).toBe(128 * 128);
    });

    it('snaps and pans by whichever keys they are bound to', async () => {
      const row = (name: string) => app.page.locator(`[data-shortcut="2d.hold-${name}"]`);
      const rebound = { 'grid-snap': 'Alt', pan: 'b' };
      // Alt is taken from the third.
      const restoreButtons = [...Object.keys(rebound), 'constrain'].map((name) =>
        row(name).getByLabel('Restore the default'),
      );
      onTestFinished(async () => {
        // A failure may have left the sheet open, and waiting for a key.
        await press('Escape', 'Escape', 'F1');
        await row('pan').waitFor();
        for (const button of restoreButtons) if (await button.isVisible()) await button.click();
        await app.page.keyboard.press('Escape');
      });
      await press('F1');
      for (const [name, key] of Object.entries(rebound)) {
        await row(name).locator('.chord').click();
        await row(name).getByLabel('Add a shortcut').click();
        await app.page.keyboard.press(key);
        await row(name).locator('.chord').waitFor();
      }
      for (const button of restoreButtons) await button.waitFor();
      await app.page.keyboard.press('Escape');
      await press('Control+Shift+d');
      await mouse.click([74, 74], { keys: ['Shift'] });
      await mouse.click([202, 202], { keys: ['Alt'] });
      const map = await shown();
      const box = map.boxOf('sector', roomAt(map, 128, 128))!;
      expect(box).toMatchObject({ minX: 64, minY: 64 });
      expect(Math.abs(box.maxX - 202)).toBeLessThan(3);

      const { x } = await viewport();
      for (const key of ['Space', 'b']) {
        expect((await viewport()).x).toBe(x);
        await mouse.move(WEST);
        await app.page.keyboard.down(key);
        await mouse.move(MIDDLE);
        await app.page.keyboard.up(key);
      }
      expect((await viewport()).x).toBeCloseTo(x - 256, -1);
    });

    it('draws a rectangle by dragging, and an ellipse and a grid with their options', async () => {
      await press('Control+Shift+d');
      await mouse.drag([64, 128], [192, 192], { button: 'left' });
      await press('Alt+Shift+d');
      await option('Sides').fill('6');
      await mouse.clickEach([320, 64], [448, 192]);
      await press('Control+Alt+g');
      await option('Columns').fill('3');
      await option('Triangles').check();
      await mouse.clickEach([0, 320], [384, 576]);
      const map = await shown();
      expect(areaOf(map, roomAt(map, 128, 160))).toBe(128 * 64);
      expect(map.linesOfSector(roomAt(map, ...MIDDLE))).toHaveLength(6);
      expect(map.ids('sector')).toHaveLength(3 + 2 + 3 * 4 * 2);
    });

    it('draws a curve through its points', async () => {
      await press('Control+Alt+d');
      await mouse.clickEach([0, 256], [256, 448], [512, 256]);
      await press('Enter');
      const map = await shown();
      expect(vertexAt(map, 256, 448)).not.toBe(-1);
      expect(map.linesOfSector(roomAt(map, 256, 320)).length).toBeGreaterThan(16);
    });

    it('fills a deleted sector again in make-sector mode', async () => {
      await press('Control+Shift+d');
      await mouse.clickEach([320, 64], [448, 192]);
      await mouse.press(MIDDLE, 's', 'Delete');
      expect(roomAt(await shown(), ...MIDDLE)).toBe(-1);
      await press('m');
      await mouse.click(MIDDLE);
      const map = await shown();
      expect(areaOf(map, roomAt(map, ...MIDDLE))).toBe(128 * 128);
    });
  });

  describe('changing', () => {
    it('turns the wheel into heights, light and angles', async () => {
      await press('s');
      await mouse.wheel(WEST, 2, ['Control', 'Alt']);
      await mouse.wheel(WEST, -1, ['Shift']);
      await mouse.wheel(WEST, 1, ['Control']);
      await press('t');
      await mouse.wheel([64, 64], -1, ['Control', 'Shift']);
      const map = await shown();
      expect(map.get('sector', 0)).toMatchObject({
        heightfloor: 16,
        heightceiling: 120,
        lightlevel: 136,
      });
      expect(map.get('thing', 0)!.angle).toBe(315);
    });

    it('undoes a spin of the wheel in one go, sector by sector', async () => {
      await press('s');
      for (const spot of [WEST, MIDDLE]) {
        await mouse.move(spot);
        await mouse.surface.evaluate(
          (surface, { x: clientX, y: clientY }) => {
            const notch = { shiftKey: true, deltaY: -120, wheelDeltaY: 120, clientX, clientY };
            for (let i = 0; i < 3; i++) surface.dispatchEvent(new WheelEvent('wheel', notch));
          },
          await mouse.pixelOf(spot),
        );
      }
      const ceilings = async () => {
        const map = await shown();
        return [0, 1].map((id) => map.need('sector', id).heightceiling);
      };
      expect(await ceilings()).toEqual([152, 152]);
      await press('Control+z');
      expect(await ceilings()).toEqual([152, 128]);
      expect(await steps()).toEqual(['Raise the ceiling of 1 sector']);
    });

    it('flips, splits, dissolves and merges', async () => {
      const [before] = (await shown()).endsOf(lineAt(await shown(), 256, 128))!;
      await mouse.press([256, 128], 'f');
      expect((await shown()).endsOf(lineAt(await shown(), 256, 128))![1]).toEqual(before);
      await mouse.press([128, 0], 'k');
      await mouse.press([128, 0], 'v', 'Backspace', 's');
      await mouse.clickEach(WEST, MIDDLE);
      await press('Shift+j');
      expect(areaOf(await shown(), 0)).toBe(512 * 256);
      expect(await steps()).toEqual([
        'Flip 1 linedef',
        'Split 1 linedef',
        'Dissolve 1 vertex',
        'Merge 2 sectors',
      ]);
    });

    it('joins sectors, keeping the line between them, and swaps the sides of a line', async () => {
      await press('s');
      await mouse.clickEach(EAST, MIDDLE);
      await press('j', 'c', 'l');
      const joined = await shown();
      expect([joined.ids('sector'), areaOf(joined, 2)]).toEqual([[0, 2], 512 * 256]);
      expect(lineAt(joined, 512, 128)).not.toBe(-1);

      const line = lineAt(joined, 256, 128);
      const { sidefront, sideback, ...rest } = joined.need('linedef', line);
      await mouse.press([256, 128], 'Shift+f');
      const swapped = (await shown()).need('linedef', line);
      expect(swapped).toEqual({ ...rest, sidefront: sideback, sideback: sidefront });
      await press('Control+z');
    });

    it('says why a wall is not flipped', async () => {
      await mouse.press([128, 0], 'f');
      await app.page.locator('.notice', { hasText: 'A wall has no back' }).waitFor();
      expect(await steps()).toEqual([]);
    });

    it('cuts a sector with its things, and pastes them elsewhere', async () => {
      await mouse.press(EAST, 's', 'Control+x');
      const cut = await shown();
      expect([roomAt(cut, ...EAST), cut.ids('thing')]).toEqual([-1, [0]]);
      await mouse.press([384, -192], 'Control+v', 'Enter');
      const map = await shown();
      expect(map.get('sector', roomAt(map, 384, -192))).toMatchObject({ heightfloor: 32, id: 7 });
      expect(map.table('thing').at(-1)).toMatchObject({ type: IMP, x: 448, y: -128 });
      expect(await steps()).toEqual(['Cut 1 sector', 'Paste 1 sector']);
    });

    it('carries a paste to another mode, where the next click still replaces it', async () => {
      await mouse.press(EAST, 's', 'Control+c');
      await mouse.press([384, -192], 'Control+v', 'Enter', 'l');
      expect(await selected('linedef')).toHaveLength(4);
      await mouse.click([0, 128]);
      expect(await selected('linedef')).toEqual([lineAt(await shown(), 0, 128)]);
    });

    it('turns each thing to face the pointer', async () => {
      await press('t', 'Control+a');
      await mouse.press([704, 64], 'Shift+l');
      const map = await shown();
      expect([0, 1].map((id) => map.need('thing', id).angle)).toEqual([0, 270]);
    });

    it('previews a curve, and leaves nothing behind on Escape', async () => {
      await mouse.press([128, 256], 'Shift+c');
      await option('Pieces').fill('5');
      expect((await shown()).linesOfSector(0)).toHaveLength(8);
      await app.page.keyboard.press('Escape');
      expect((await shown()).linesOfSector(0)).toHaveLength(4);
      expect(await steps()).toEqual([]);
    });

    it('drops a preview on Escape over the 3D view, and keeps the selection', async () => {
      onTestFinished(() => app.command('view.layout-2d'));
      await mouse.click([128, 256]);
      await press('Shift+s');
      await app.command('view.layout-split');
      await app.page.locator('.view3d canvas[data-frames]').hover();
      expect((await shown()).count('sector')).toBeGreaterThan(3);
      await app.page.keyboard.press('Escape');
      expect((await shown()).count('sector')).toBe(3);
      expect(await selected('linedef')).toHaveLength(1);
      expect(await steps()).toEqual([]);
    });

    it('goes on adding to a selection after transforming it, unless it was only pointed at', async () => {
      await mouse.press(EAST, 's', 'e', 'Enter');
      await mouse.click(WEST);
      expect(await selected('sector')).toEqual([0]);
      await press('e', 'Enter');
      await mouse.click(EAST);
      expect(await selected('sector')).toEqual([0, 2]);
    });

    it('stretches by a handle as one step', async () => {
      await mouse.press(EAST, 's', 'e');
      await mouse.drag([768, 128], [896, 128], { button: 'left' });
      await press('Enter');
      expect(areaOf(await shown(), 2)).toBe(384 * 256);
      expect(await steps()).toEqual(['Transform 1 sector']);
    });

    it('keeps a preview when the lumps need the map, rather than leave it out', async () => {
      await mouse.press(EAST, 's', 'e');
      await option('Width %').fill('50');
      await app.inMap((map) => void map.archive.withEdits());
      expect(await steps()).toEqual(['Transform 1 sector']);
    });

    it('gives the mode and the selection back when a paste is cancelled', async () => {
      await mouse.press(EAST, 's', 'Control+c', 't', 'Control+a');
      const things = await selected('thing');
      await press('Control+v', 'Escape');
      expect([await app.inMap((map) => map.mode.value), await selected('thing')]).toEqual([
        'thing',
        things,
      ]);
    });

    it('lets the palette act on what was pointed at', async () => {
      await mouse.press(EAST, 's', 'Control+k');
      await app.page.getByRole('dialog').locator('input').fill('raise floor by');
      await app.page.mouse.move(5, 5);
      await app.page.keyboard.press('Enter');
      await expect.poll(steps).toEqual(['Raise the floor of 1 sector']);
    });

    it('turns things by dragging outside the frame, and Undo drops a preview', async () => {
      await press('t', 'Control+a', 'e');
      await mouse.drag([832, 128], [390, 480], { button: 'left' });
      expect((await shown()).get('thing', 0)).toMatchObject({ x: 448, y: -192, angle: 90 });
      await press('Control+z');
      expect((await shown()).get('thing', 0)).toMatchObject({ x: 64, y: 64 });
      expect(await steps()).toEqual([]);
    });

    it('pastes under the pointer, to be turned, mirrored and retagged', async () => {
      await mouse.press(EAST, 's', 'Control+c');
      await mouse.press([384, -192], 'Control+v');
      await mouse.drag([640, -192], [384, 64], { button: 'left' });
      await app.page.getByRole('button', { name: 'Mirror top to bottom' }).click();
      await option('New tags').check();
      await mouse.click([0, -192]);
      const map = await shown();
      expect(map.table('thing').at(-1)).toMatchObject({ type: IMP, x: 320, y: -256 });
      const pasted = map.get('sector', roomAt(map, 384, -192))!;
      expect(pasted.heightfloor).toBe(32);
      expect([0, 7, undefined]).not.toContain(pasted.id);
    });

    it('inserts a thing like the last one selected, as it has since been changed', async () => {
      await mouse.press([704, 192], 't');
      await mouse.click([704, 192]);
      await mouse.wheel([704, 192], 2, ['Control', 'Shift']);
      await mouse.press([380, 130], 'c', 'Insert');
      const added = (await shown()).table('thing').at(-1)!;
      expect(added).toMatchObject({ type: IMP, x: 384, y: 128, angle: 90, skill4: true });
      expect(added.skill1).toBeUndefined();
    });

    it('copies properties', async () => {
      await mouse.press(EAST, 's', 'Control+Shift+c');
      await mouse.press(WEST, 'Control+Alt+v');
      expect((await shown()).get('sector', 0)).toMatchObject({ heightfloor: 32, id: 7 });
    });

    it('says why a wall pasted into the void is left out', async () => {
      await mouse.press([128, 0], 'Control+c');
      await press('Control+v', 'Enter');
      await app.page.locator('.notice', { hasText: 'Nothing was pasted' }).waitFor();
    });

    it('shows a paste in the inspector at once, so that typing there spares the original', async () => {
      await press('s');
      await mouse.click(EAST);
      await press('Control+c');
      const headline = await app.inMap(async () => {
        dispatchEvent(new KeyboardEvent('keydown', { key: 'v', code: 'KeyV', ctrlKey: true }));
        await new Promise((resolve) => setTimeout(resolve));
        return document.querySelector('.inspector h2')?.textContent;
      });
      expect(headline).toBe(`Sector ${(await selected('sector'))[0]}`);
      await press('Escape');
    });

    it.each([
      ['Alt', () => app.page.keyboard.press('Alt')],
      ['the pointer', () => app.page.mouse.move(500, -10)],
    ])('has the menu up to date when %s reaches for it', async (_, reach) => {
      const undoTitle = () =>
        app.electron.evaluate(
          ({ Menu }) => Menu.getApplicationMenu()!.getMenuItemById('edit.undo')!.label,
        );
      await expect.poll(undoTitle, { timeout: 10_000 }).toBe('Undo');
      await mouse.press([256, 128], 'f');
      await reach();
      await app.frames(4);
      expect(await undoTitle()).toBe('Undo Flip 1 linedef');
    });

    it('leaves a mode ticked when it is chosen again from the menu', async () => {
      const isTicked = (isClicked: boolean) =>
        app.electron.evaluate(({ Menu }, clicks) => {
          const item = Menu.getApplicationMenu()!.getMenuItemById('2d.mode-linedef')!;
          if (clicks) item.click({});
          return item.checked;
        }, isClicked);
      await expect.poll(() => isTicked(false), { timeout: 10_000 }).toBe(true);
      expect(await isTicked(true)).toBe(true);
    });

    it('splits both halves of a selected line again', async () => {
      await mouse.click([128, 0]);
      await press('k', 'k');
      expect((await shown()).linesOfSector(0)).toHaveLength(7);
    });

    it('builds stairs on the other side of a two-sided line', async () => {
      await mouse.press([256, 128], 'Shift+s');
      const isBuiltWest = async () => roomAt(await shown(), 240, 128) !== 0;
      const wasWest = await isBuiltWest();
      await option('Other side').check();
      expect(await isBuiltWest()).toBe(!wasWest);
      await press('Escape');
    });

    it('replaces in what is selected now, by a relative amount', async () => {
      await press('s');
      await mouse.click(WEST);
      await press('F3');
      await app.page.getByLabel('Look among').selectOption('sector');
      await app.page.getByLabel('Field', { exact: true }).selectOption('lightlevel');
      await app.page.getByLabel('Find', { exact: true }).fill('*');
      await app.page.getByLabel('In selection').check();
      await app.inMap((map) => map.selection.set('sector', [2]));
      await app.page.getByLabel('Replace with').fill('++16');
      await app.page.getByRole('button', { name: 'Replace all' }).click();
      const map = await shown();
      expect([0, 2].map((id) => map.need('sector', id).lightlevel)).toEqual([128, 208]);
      await app.command('view.panel');
    });

    it('finds, selects and replaces', async () => {
      await press('F3');
      await app.page.getByLabel('Look among').selectOption('sector');
      await app.page.getByLabel('Field', { exact: true }).selectOption('lightlevel');
      await app.page.getByLabel('Find', { exact: true }).fill('<150');
      await app.page.getByRole('button', { name: 'Select 2' }).click();
      expect(await selected('sector')).toEqual([0, 1]);
      await app.page.getByLabel('Replace with').fill('200');
      await app.page.getByRole('button', { name: 'Replace all' }).click();
      expect((await shown()).table('sector').flatMap((sector) => sector?.lightlevel ?? [])).toEqual(
        [200, 200, 192],
      );
      await app.command('view.panel');
    });
  });

  describe('looking', () => {
    it('zooms about the pointer, and pans with Space or two fingers', async () => {
      const [before, pixel] = [await viewport(), await mouse.pixelOf(WEST)];
      await mouse.wheel(WEST, 1);
      const zoomed = await viewport();
      expect(zoomed.pixelsPerUnit).toBeGreaterThan(before.pixelsPerUnit);
      expect(Math.abs((await mouse.pixelOf(WEST)).x - pixel.x)).toBeLessThan(1);
      await app.page.mouse.move(300, 300);
      await app.page.keyboard.down('Space');
      await app.page.mouse.move(350, 300);
      await app.page.keyboard.up('Space');
      await app.page.mouse.wheel(13, 7);
      await app.frames();
      const panned = await viewport();
      expect(panned.pixelsPerUnit).toBe(zoomed.pixelsPerUnit);
      expect((zoomed.x - panned.x) * panned.pixelsPerUnit).toBeCloseTo(50 - 13);
    });

    it('zooms for a pinch, which must not be taken for Ctrl and the wheel', async () => {
      await mouse.press(WEST, 's');
      const [before, pixel] = [await viewport(), await mouse.pixelOf(WEST)];
      const pinch = { ctrlKey: true, deltaY: -20, clientX: pixel.x, clientY: pixel.y };
      await mouse.surface.evaluate(
        (surface, init) => surface.dispatchEvent(new WheelEvent('wheel', init)),
        pinch,
      );
      expect((await viewport()).pixelsPerUnit).toBeGreaterThan(before.pixelsPerUnit);
      expect(await steps()).toEqual([]);
    });

    it('points from a switch to its sector, and marks the 3D camera', async () => {
      await mouse.move(VOID);
      expect(await isInkedAt(MIDDLE)).toBe(false);
      await mouse.move([0, 64]);
      expect(await isInkedAt(MIDDLE)).toBe(true);
      await app.inMap((map) => {
        map.camera.value = { x: 384, y: 384, z: 0, yawDegrees: 180, pitchDegrees: 0 };
      });
      expect([await isInkedAt([350, 384]), await isInkedAt([418, 384])]).toEqual([true, false]);
    });

    it('shows a different picture in each view, and the same one after an undo', async () => {
      const pictures = [];
      for (const key of ['2', '3', '4', '5', '1']) {
        await press(key);
        pictures.push(await picture());
      }
      expect(new Set(pictures).size).toBe(5);
      await mouse.press(EAST, 's', 'Delete', 'l');
      await mouse.move(VOID);
      expect(await picture()).not.toBe(pictures[4]);
      await press('Control+z');
      expect(await picture()).toBe(pictures[4]);
    });

    it('uploads no geometry to pan or zoom, and draws no frame to hover', async () => {
      await mouse.move(VOID);
      const uploads = await countUploads(app);
      await app.frames();
      const frames = () => app.page.locator('.map2d [data-frames]').getAttribute('data-frames');
      const before = await frames();
      await mouse.move([256, 128], 3);
      await app.frames();
      expect(await frames()).toBe(before);
      await mouse.wheel(MIDDLE, 3);
      await mouse.press(MIDDLE, 'ArrowLeft', 'Home');
      await app.frames();
      expect(await frames()).not.toBe(before);
      expect(await uploads()).toBe(0);
      await mouse.press(MIDDLE, 's', 'Delete');
      await app.frames();
      expect(await uploads()).toBeGreaterThan(0);
    });
  });

  it('pastes into a map of another format', async () => {
    await mouse.press(EAST, 's', 'Control+c');
    await showAfresh(1);
    await mouse.press([384, -128], 'Control+v', 'Enter');
    const map = await shown();
    expect(map.format).toBe('udmf');
    expect(map.get('sector', roomAt(map, 384, -128))).toMatchObject({ heightfloor: 32 });
    expect(map.sectorOf(lineAt(map, 384, 0), 1)).not.toBe(-1);
  });

  it('shows and works a map with dangling references and lines of no length', async () => {
    await app.inMap(({ document }) =>
      document.edit('Break', (edit) => {
        edit.remove('vertex', 0);
        edit.set('sidedef', 5, { sector: 65535 });
        edit.add('linedef', { v1: 2, v2: 2, sidefront: 999, sideback: -1, special: 23, id: 7 });
        edit.add('sector', { id: 7 });
        edit.add('thing', { x: 384, y: 128, type: 31999 });
      }),
    );
    await mouse.press(MIDDLE, '4', 'i');
    for (const mode of ['v', 'l', 't', 's']) {
      await mouse.press(MIDDLE, mode, 'Control+a', 'Control+c', 'e', 'Escape', 'c');
    }
    await mouse.press(MIDDLE, 'm', 'Escape', '1', 'i');
    await mouse.drag(EAST, [704, 128]);
    expect(await steps()).toEqual(['Break', 'Move 1 sector']);
    await showAfresh(0);
  });

  it('labels a vertex height and shades the slope that it makes', async () => {
    await showAfresh(1);
    await press('Control+d');
    await mouse.clickEach([0, 0], [256, 256]);
    await press('Enter');
    const corner = vertexAt(await shown(), 0, 256);
    await app.inMap(({ document }, id) => {
      document.edit('Slope', (edit) => edit.set('vertex', id, { zfloor: 96 }));
    }, corner);
    expect(await isInkedAt([0, 236])).toBe(true);
    await press('Alt+v');
    onTestFinished(() => app.command('2d.vertex-heights'));
    expect(await isInkedAt([0, 236])).toBe(false);
    const shaded = await picture();
    await app.command('2d.slopes');
    onTestFinished(() => app.command('2d.slopes'));
    expect(await picture()).not.toBe(shaded);
  });
});
