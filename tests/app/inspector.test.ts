import { expect, it } from 'vitest';
import { BACK, type Kind } from '@shared/base/elements';
import { EXAMPLE_CONFIG, fileOf } from '../games/support';
import { launchApp, WINDOW } from '../support/app';
import type { App } from '../support/launch';
import { blankMap, lineAt, roomWithDais } from '../support/maps';
import { describeWith, FREEDOOM2 } from '../support/outside';
import { scratchFolder } from '../support/scratch';
import { openMap } from '../support/wads';

class Inspector {
  constructor(readonly app: App) {}

  get panel() {
    return this.app.page.getByRole('complementary', { name: 'Inspector' });
  }

  get dialog() {
    return this.app.page.getByRole('dialog');
  }

  select(kind: Kind, ...ids: number[]) {
    return this.app.inMap((map, { kind, ids }) => map.selection.set(kind, ids), { kind, ids });
  }

  record(kind: Kind, id = 0) {
    return this.app.inMap((map, { kind, id }) => map.document.get(kind, id), { kind, id });
  }

  field(name: string) {
    return this.panel.locator(`[data-field=${name}]`);
  }

  labelled(label: string) {
    return this.panel.getByLabel(label, { exact: true });
  }

  async type(name: string, text: string) {
    await this.field(name).locator('.entry').fill(text);
    await this.app.page.keyboard.press('Enter');
  }

  /** Searches the picker that `button` opens, and takes the best match. */
  async pick(button: ReturnType<Inspector['field']>, query: string) {
    await button.click();
    await this.dialog.getByLabel('Search').fill(query);
    await this.app.page.keyboard.press('Enter');
    await this.dialog.waitFor({ state: 'detached' });
  }
}

async function inspect(file: string, dataFolder?: string) {
  const app = await launchApp({
    files: [file],
    dataFolder,
    preferences: dataFolder ? undefined : { layout: '2d' },
  });
  await app.waitForMap();
  return new Inspector(app);
}

describeWith([WINDOW, FREEDOOM2], 'the inspector', () => {
  it('edits the sectors, lines and things of a Doom map', async () => {
    const map = roomWithDais();
    const file = fileOf(map);
    const ui = await inspect(file);
    const { app, panel, dialog } = ui;

    await panel.getByRole('combobox', { name: 'Game' }).selectOption('boom');
    await panel.locator('header', { hasText: 'Boom' }).waitFor();
    await ui.select('sector', 0, 1);
    await expect
      .poll(() => ui.labelled('Heights: Floor').getAttribute('placeholder'))
      .toBe('Mixed');
    await ui.type('heightfloor', '++8');
    await ui.type('heightceiling', '99999');
    await expect.poll(() => app.notices()).toEqual([expect.stringContaining('99999')]);
    expect(await ui.labelled('Heights: Ceiling').inputValue()).toBe('128');
    await app.page.getByLabel('Dismiss').click();

    // What is being typed belongs to the selection that it was begun on.
    await ui.labelled('Light: Level').fill('*0.5');
    await ui.select('sector', 1);
    await ui.labelled('Next free Tag').click();
    await ui.pick(ui.labelled('Choose Textures: Floor'), 'nukage1');

    const line = lineAt(map, 192, 256);
    await ui.select('linedef', line);
    await ui.pick(ui.labelled('Choose Special'), 'SR lift fast');
    expect(await ui.record('linedef', line)).toMatchObject({ special: 123 });
    await ui.labelled('Build Special').click();
    await dialog.getByLabel('Trigger').selectOption({ label: 'SR switch repeatedly' });
    await dialog.getByRole('button', { name: 'Stairs' }).click();
    await dialog.getByLabel('Direction').selectOption({ label: 'Up' });
    await dialog.getByRole('button', { name: 'Use' }).click();
    await panel.getByText('SR Stairs rise by 4').waitFor();
    await ui.pick(ui.labelled('Choose Back: Lower'), 'step4');
    await ui.labelled('Blocks sound').click();
    await ui.type('id', '1');
    await ui.labelled('Follow Sector tag').click();
    await panel.getByRole('heading', { name: 'Sector 1' }).waitFor();

    await ui.select('thing', 0);
    await ui.pick(ui.labelled('Choose Type'), 'caco');
    await ui.labelled('Angle dial').click({ position: { x: 14, y: 3 } });
    await ui.labelled('Skill 1').click();
    expect(await ui.labelled('Skill 2').isChecked()).toBe(false);

    await app.save();
    const saved = openMap(file);
    expect(saved.table('sector')).toMatchObject([
      { heightfloor: 8, lightlevel: 96 },
      { heightfloor: 24, lightlevel: 96, id: 1, texturefloor: 'NUKAGE1' },
    ]);
    expect(saved.need('linedef', line)).toMatchObject({ special: 0x3103, id: 1, blocksound: true });
    expect(saved.sidedefOf(line, BACK)?.texturebottom).toBe('STEP4');
    expect(saved.need('thing', 0)).toMatchObject({ type: 3005, angle: 90, skill3: true });
  });

  it('edits a field of every type from a .cfg, which it remembers for the file', async () => {
    const file = fileOf(roomWithDais(blankMap('udmf')));
    const dataFolder = scratchFolder();
    const ui = await inspect(file, dataFolder);
    const { app } = ui;
    await app.answerDialogs(EXAMPLE_CONFIG);
    await ui.panel.getByRole('button', { name: 'Load a .cfg…' }).click();
    await app.page.getByLabel('Dismiss').click();
    await ui.select('thing', 0);
    await ui.labelled('Find a field').fill('configuration');

    const typed = {
      t0: '*3',
      t1: '++1',
      t2: 'bye',
      t6: 'moss',
      t10: '#0080ff',
      t19: 'Toad',
      t23: '8',
      t24: '9',
    };
    for (const [name, text] of Object.entries(typed)) await ui.type(name, text);
    await ui.field('t3').click();
    const picked = { t4: 'summon', t5: 'swamp', t7: 'lava1', t18: 'toad' };
    for (const [name, query] of Object.entries(picked))
      await ui.pick(ui.field(name).getByLabel(/^Choose/), query);
    for (const name of ['t8', 't9', 't17', 't22'])
      await ui
        .field(name)
        .locator('.dial')
        .click({ position: { x: 3, y: 14 } });
    for (const name of ['t11', 't16', 't26'])
      await ui.field(name).locator('select').selectOption('1');
    await ui.field('t12').getByText('Cold').click();
    await ui.field('t26').getByText('Loud').click();
    for (const name of ['t13', 't14', 't15', 't25'])
      await ui
        .field(name)
        .getByLabel(/^Next free/)
        .click();
    await ui
      .field('t20')
      .getByLabel(/ from$/)
      .fill('255');
    await ui
      .field('t21')
      .getByLabel(/ from$/)
      .fill('0.75');
    for (const name of ['t20', 't21']) await ui.field(name).getByLabel(/^Roll/).click();

    const thing = await ui.record('thing');
    const inRange = expect.toSatisfy((value) => value >= 0.75 && value <= 1);
    expect(Array.from({ length: 27 }, (_, n) => thing![`t${n}`])).toEqual([
      15,
      1.5,
      'bye',
      true,
      300,
      250,
      'MOSS',
      'LAVA1',
      180,
      3.141593,
      0x80ff,
      1,
      4,
      1,
      1,
      1,
      'Ice',
      180,
      7001,
      'Toad',
      255,
      inRange,
      128,
      8,
      9,
      1,
      9,
    ]);

    await app.save();
    await app.close();
    const again = await inspect(file, dataFolder);
    await again.select('thing', 0);
    await again.panel.getByText('Hero').waitFor();
  });

  it('sets, unsets and adds UDMF fields, and upgrades a draft', async () => {
    const map = roomWithDais(blankMap('udmf', 'srb2'));
    map.edit('Plant', (edit) => edit.set('sector', 1, { exitsector: true, ringdrain: 2 }));
    const ui = await inspect(fileOf(map));
    const { app, panel, dialog } = ui;

    await ui.select('vertex', 0);
    await ui.type('zfloor', '0');
    expect(await ui.record('vertex')).toMatchObject({ zfloor: 0 });
    await ui.labelled('Only set fields').click();
    expect(await panel.locator('[data-field]').count()).toBe(3);
    await ui.labelled('Only set fields').click();
    await ui.field('zfloor').hover();
    await ui.labelled('Unset Slope: Floor height').click();
    expect(await ui.record('vertex')).not.toHaveProperty('zfloor');

    await panel.getByRole('button', { name: 'Add field' }).click();
    await dialog.getByLabel('Name').fill('User_Tint');
    await dialog.getByLabel('Type').selectOption('color');
    await dialog.getByRole('button', { name: 'Add' }).click();
    await ui.labelled('user_tint swatch').fill('#102030');
    expect(await ui.record('vertex')).toMatchObject({ user_tint: 0x102030 });

    await app.command('game.upgrade-draft');
    await dialog.getByText('exitsector became exit (1 sector)').waitFor();
    await dialog.getByRole('button', { name: 'Select what has no counterpart' }).click();
    expect(await ui.labelled('ringdrain').inputValue()).toBe('2');
    expect(await ui.labelled('Effects: Exit').isChecked()).toBe(true);
  });
});
