import { spawnSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { newLump } from '@shared/archive/archive';
import { newArchive, writeArchive } from '@shared/archive/container';
import { encodeText } from '@shared/base/text';
import { CLI, wadwright, wadwrightJson } from '../support/cli';
import { daisWad } from '../support/dais';
import { scratchFile, scratchFolder } from '../support/scratch';

const daisFile = (data: Uint8Array | string = daisWad()) => scratchFile('dais.wad', data);

const wadOf = (lumps: Record<string, string>) =>
  writeArchive(
    newArchive(
      'x',
      'pwad',
      Object.entries(lumps).map(([name, text]) => newLump(name, encodeText(text))),
    ),
  );

const DAIS = {
  name: 'MAP01',
  format: 'doom',
  things: 1,
  linedefs: 8,
  sidedefs: 12,
  vertices: 8,
  sectors: 2,
};

it('ls lists lumps in order with their sizes and types', () => {
  const lumps = wadwrightJson('ls', daisFile());
  expect(lumps.slice(0, 3).map(({ name, size }) => [name, size])).toEqual([
    ['MAP01', 0],
    ['THINGS', 10],
    ['LINEDEFS', 112],
  ]);
  expect(lumps.at(-1)).toEqual({ name: 'README', size: 18, type: 'text' });
});

it("ls keeps a lump's name from steering the terminal", () => {
  expect(wadwright('ls', daisFile(wadOf({ '\x1b[2J\nX': '' }))).stdout).toContain('\\x1b[2J\\x0aX');
});

it("info leaves out the node builder's vertices, in a WAD and in a folder", () => {
  const folder = scratchFolder();
  mkdirSync(join(folder, 'maps'));
  writeFileSync(join(folder, 'maps/map01.wad'), daisWad());
  expect(wadwrightJson('info', daisFile())).toMatchObject({
    maps: [{ ...DAIS, game: 'doom2' }],
  });
  expect(wadwrightJson('info', folder, '--game', 'boom')).toMatchObject({
    maps: [{ ...DAIS, game: 'boom' }],
  });
});

describe('bad input exits with 2 and one line that names', () => {
  const broken = { MAP01: '', TEXTMAP: 'namespace = "zdoom";\nvertex {\n x = ;\n}', ENDMAP: '' };
  it.each([
    [
      'a file that is no WAD',
      () => [daisFile(encodeText('just some words'))],
      /dais\.wad: .*not a WAD/,
    ],
    [
      'a file that is cut short',
      () => [daisFile(daisWad().subarray(0, 200))],
      /dais\.wad: .*cut short/,
    ],
    ['a broken TEXTMAP', () => [daisFile(wadOf(broken))], /dais\.wad: MAP01: TEXTMAP: line 3: /],
    ['a missing file', () => ['nowhere.wad'], /nowhere\.wad: cannot read it/],
    ['a missing map', () => [daisFile(), '--map', 'E1M1'], /no map E1M1; it has MAP01/],
    ['an unknown game', () => [daisFile(), '--game', 'quake'], /no game "quake"/],
  ])('%s', (_, args, message) => {
    const { status, stdout, stderr } = wadwright('info', ...args());
    expect([status, stdout, stderr.trim().split('\n')]).toEqual([
      2,
      '',
      [expect.stringMatching(message)],
    ]);
  });
});

it('exits with 2 for bad usage and with 0 for help', () => {
  expect([['juggle'], ['ls'], [], ['--help']].map((args) => wadwright(...args).status)).toEqual([
    2, 2, 2, 0,
  ]);
});

it.skipIf(process.platform === 'win32')(
  'leaves the old output whole when the disk takes no more',
  () => {
    const output = scratchFile('out.wad', 'old');
    const command = [process.execPath, CLI, 'build', daisFile(), '-o', output];
    const { status, stderr } = spawnSync('sh', ['-c', 'ulimit -f 1; exec "$@"', 'sh', ...command], {
      encoding: 'utf8',
    });
    expect([status, stderr]).toEqual([2, expect.stringContaining('out.wad: cannot write it')]);
    expect([readFileSync(output, 'utf8'), readdirSync(join(output, '..'))]).toEqual([
      'old',
      ['out.wad'],
    ]);
  },
);

it.runIf(process.platform === 'linux')(
  'open says that there is no display, and points to the command line',
  () => {
    const env = { ...process.env, DISPLAY: '', WAYLAND_DISPLAY: '' };
    const { status, stderr } = spawnSync(process.execPath, [CLI, 'open'], {
      env,
      encoding: 'utf8',
    });
    expect([status, stderr]).toEqual([2, expect.stringMatching(/no display[^]*wadwright --help/)]);
  },
);
