import { existsSync, writeFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { EXAMPLE_CONFIG, fileOf } from '../games/support';
import { wadwright, wadwrightJson } from '../support/cli';
import { blankMap, roomWithDais } from '../support/maps';
import { openMap } from '../support/wads';

it('upgrades a draft map, and reports what has no counterpart', () => {
  const map = roomWithDais(blankMap('udmf', 'srb2'));
  map.edit('Plant', (edit) => edit.set('sector', 1, { exitsector: true, ringdrain: 2 }));
  const file = fileOf(map);
  expect(wadwrightJson('upgrade', file, '-o', `${file}.out`).maps).toEqual([
    {
      name: 'MAP01',
      upgraded: [{ kind: 'sector', field: 'exitsector', to: ['exit'], ids: [1] }],
      withoutCounterpart: [{ kind: 'sector', field: 'ringdrain', ids: [1] }],
    },
  ]);
  expect(openMap(`${file}.out`).need('sector', 1)).toMatchObject({ exit: true, ringdrain: 2 });
});

it('writes nothing for a map of another game', () => {
  const file = fileOf(roomWithDais());
  const { status, stderr } = wadwright('upgrade', file, '-o', `${file}.out`);
  expect([status, existsSync(`${file}.out`)]).toEqual([2, false]);
  expect(stderr).toContain('test.wad: MAP01: only an SRB2 UDMF map');
});

it('takes a .cfg as the game, if it is for the format', () => {
  const udmf = fileOf(roomWithDais(blankMap('udmf', 'dsda')));
  expect(wadwrightJson('info', udmf, '--game', EXAMPLE_CONFIG).maps[0].game).toBe('zdoom');
  const { status, stderr } = wadwright('info', fileOf(roomWithDais()), '--game', EXAMPLE_CONFIG);
  expect(status).toBe(2);
  expect(stderr).toContain('is for maps in the udmf format, and this one is in doom');
});

it('compares and imports for the game of a .cfg', () => {
  const udmf = fileOf(roomWithDais(blankMap('udmf', 'dsda')));
  expect(wadwrightJson('diff', udmf, udmf, '--game', EXAMPLE_CONFIG)).toEqual({ changes: [] });

  const plan = `${udmf}.svg`;
  writeFileSync(plan, '<svg><rect width="256" height="256"/></svg>');
  const importing = ['import', plan, '-o', `${plan}.wad`, '--game', EXAMPLE_CONFIG];
  expect(wadwrightJson(...importing)).toMatchObject({ game: 'zdoom', format: 'udmf', sectors: 1 });
  const { status, stderr } = wadwright(...importing, '--to', 'doom');
  expect(status).toBe(2);
  expect(stderr).toContain('is for maps in the udmf format, not doom');
});
