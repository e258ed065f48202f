import * as fs from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { readFirstLook } from '../../electron/files/firstLook';
import { Settings } from '../../electron/files/settings';
import { scratchFile, scratchFolder } from '../support/scratch';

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
    scratchFile(
      'settings.json',
      '\ufeff{\r\n"version": 1,\r\n"preferences": {"theme": "light"}}\r\n',
      folder,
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
    scratchFile('keys.json', damaged, folder);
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
      for (const name of ['settings.json', 'window.json']) scratchFile(name, damaged, folder);
      expect(readFirstLook(folder)).toEqual(usual);
    },
  );
});
