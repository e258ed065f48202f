import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, it, vi } from 'vitest';
import { FRONT } from '@shared/base/elements';
import type { Playtest } from '@shared/bridge/playtest';
import { findPort, playInPort } from '../../electron/files/ports';
import { build, wadOf } from '../support/building';
import { CHOCOLATE_DOOM } from '../support/engines';
import { lineAt, roomWithDais } from '../support/maps';
import { describeWith, FREEDOOM2 } from '../support/outside';
import { scratchFolder } from '../support/scratch';

const TEST: Playtest = {
  game: { id: 'doom2', format: 'doom' },
  mapName: 'MAP05',
  skill: 3,
  hasMonsters: true,
  name: 'test.wad',
  bytes: new Uint8Array(),
  iwad: 0,
  resources: [],
};

function writeProgram(folder: string, name: string, script = '') {
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, name), `#!/bin/sh\n${script}`, { mode: 0o755 });
  return join(folder, name);
}

afterEach(() => vi.unstubAllEnvs());

it('finds the chosen program, a macOS application, or else one on the PATH', () => {
  const folder = scratchFolder();
  const env = { PATH: folder };
  const usual = writeProgram(folder, 'woof');
  const inside = writeProgram(join(folder, 'Mine.app/Contents/MacOS'), 'woof');
  expect(findPort('woof', {}, env)).toBe(usual);
  expect(findPort('woof', { woof: join(folder, 'gone') }, env)).toBe(usual);
  expect(findPort('woof', { woof: join(folder, 'Mine.app') }, env)).toBe(inside);
});

it("runs a game's own program, on a copy whose name cannot lead elsewhere", async () => {
  const folder = scratchFolder();
  const crispy = writeProgram(folder, 'crispy-doom');
  writeProgram(folder, 'crispy-heretic', 'echo "$4" >&2; exit 3');
  const game = { id: 'heretic', format: 'doom' } as const;
  const test = { ...TEST, preferredPort: 'crispy', game, name: '../a $b;c.txt' } as const;
  expect(await playInPort(test, { crispy }, () => '/heretic.wad')).toMatchObject({
    failure: 'stopped with status 3',
    output: expect.stringMatching(/wadwright-test-\w+\/a _b_c\.wad$/),
  });
});

describeWith([CHOCOLATE_DOOM, FREEDOOM2], 'Chocolate Doom', () => {
  it('starts at our map, and its complaint comes back', async () => {
    vi.stubEnv('HOME', scratchFolder());
    vi.stubEnv('SDL_VIDEODRIVER', 'dummy');
    vi.stubEnv('SDL_AUDIODRIVER', 'dummy');
    const map = roomWithDais();
    map.edit('Typo', (edit) => edit.setSide(lineAt(map, 0, 9), FRONT, { texturemiddle: 'TYPO' }));
    const bytes = wadOf({ ...build(map), name: 'MAP05' });
    // It would play on for ever if it did not get to the map.
    const script = `exec timeout -s KILL 60 "${CHOCOLATE_DOOM.path}" "$@"`;
    const chocolate = writeProgram(scratchFolder(), 'port', script);
    const test = { ...TEST, preferredPort: 'chocolate', bytes } as const;
    const { output } = await playInPort(test, { chocolate }, () => FREEDOOM2.path);
    expect(output).toMatch(/TYPO not found/);
  });
});
