import * as fs from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { readFirstLook } from '../../electron/files/firstLook';
import { findIwads } from '../../electron/files/iwads';
import { Journals } from '../../electron/files/journals';
import { Settings } from '../../electron/files/settings';
import { scratchFolder } from '../support/scratch';

function put(path: string, words = '') {
  fs.mkdirSync(dirname(path), { recursive: true });
  fs.writeFileSync(path, words);
  return path;
}

describe('settings', () => {
  it('are stored with their version and read back', () => {
    const folder = scratchFolder();
    new Settings(folder).keys.update({ bindings: { 'file.save': ['F2'] } });
    expect(JSON.parse(fs.readFileSync(join(folder, 'keys.json'), 'utf8'))).toEqual({
      version: 1,
      bindings: { 'file.save': ['F2'] },
    });
    expect(new Settings(folder).keys.value.bindings).toEqual({ 'file.save': ['F2'] });
  });

  it('read the same after Notepad has saved them', () => {
    const folder = scratchFolder();
    put(
      join(folder, 'settings.json'),
      '\ufeff{\r\n"version": 1,\r\n"preferences": {"theme": "light"}}\r\n',
    );
    expect(new Settings(folder).preferences.value.preferences).toEqual({ theme: 'light' });
  });

  it.each([
    ['{"version": 1, "bind', 'JSON'],
    ['{"version": 1, "bindings": {"a": 7}}', '"bindings.a" has a wrong value'],
    ['{"version": 2}', 'a newer Wadwright wrote it'],
    ['{}', 'no format version'],
  ])('set %s aside and spare the rest', (damaged, cause) => {
    const folder = scratchFolder();
    new Settings(folder).files.update({ recent: ['a.wad'] });
    put(join(folder, 'keys.json'), damaged);
    const settings = new Settings(folder);
    expect(settings.notices).toEqual([expect.stringContaining(cause)]);
    expect([settings.keys.value.bindings, settings.files.value.recent]).toEqual([{}, ['a.wad']]);
    const aside = fs.readdirSync(folder).find((name) => name.startsWith('keys.json.damaged'))!;
    expect(fs.readFileSync(join(folder, aside), 'utf8')).toBe(damaged);
  });
});

describe("the window's first look", () => {
  it('is what the settings proper hold, stored or not', () => {
    const folder = scratchFolder();
    const settings = new Settings(folder);
    expect(readFirstLook(folder)).toEqual({ ...settings.window.value, theme: 'dark' });
    settings.window.update({ width: 1000, height: 700, isMaximized: true });
    settings.preferences.update({ preferences: { theme: 'light' } });
    expect(readFirstLook(folder)).toEqual({ ...settings.window.value, theme: 'light' });
  });

  it.each(['{"wid', 'null', '{"width": -1, "height": "9", "preferences": null}'])(
    'is the usual one with %s',
    (damaged) => {
      const folder = scratchFolder();
      const usual = readFirstLook(folder);
      for (const name of ['settings.json', 'window.json']) put(join(folder, name), damaged);
      expect(readFirstLook(folder)).toEqual(usual);
    },
  );
});

it('sets a damaged journal aside and still offers the others', async () => {
  const folder = scratchFolder();
  const [sound, damaged] = [crypto.randomUUID(), crypto.randomUUID()];
  const journal = { name: 'a.wad', base: 1, maps: [] };
  await new Journals(folder).write(sound, '/maps/a.wad', journal, [
    { id: 1, data: Uint8Array.of(7) },
  ]);
  put(join(folder, damaged, 'journal.json'), '{"version": 1');
  const journals = new Journals(folder);
  const { found, notices } = await journals.leftovers();
  expect(found).toMatchObject([{ id: sound, name: 'a.wad', path: '/maps/a.wad' }]);
  expect(notices).toEqual([expect.stringContaining('set aside')]);
  expect(await journals.read(sound)).toEqual({
    journal,
    blobs: [{ id: 1, data: Uint8Array.of(7) }],
  });
});

it("finds IWADs by the environment and in Steam's and GOG's folders, whatever their case", () => {
  const home = scratchFolder();
  const library = join(home, 'second disk');
  put(join(home, '.steam/steam/steamapps/libraryfolders.vdf'), `"1" { "path"\t\t"${library}" }`);
  const wanted = [
    put(join(home, 'dir/DOOM2.WAD')),
    put(join(home, 'path/heretic.wad')),
    put(join(library, 'steamapps/common/Hexen/base/HEXEN.WAD')),
    put(join(home, 'GOG Games/Final DOOM/TNT/TNT.WAD')),
  ];
  put(join(home, 'path/doom2.wad'));
  put(join(home, 'dir/mymap.wad'));
  const env = {
    DOOMWADDIR: join(home, 'dir'),
    DOOMWADPATH: ['/nowhere', join(home, 'path')].join(delimiter),
  };
  expect(findIwads(env, home).filter((path) => path.startsWith(home))).toEqual(wanted);
});
