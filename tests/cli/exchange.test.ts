import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, realpathSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { decode } from 'fast-png';
import { expect, it } from 'vitest';
import { dxf, heightmap, LOOSE_DAIS, path } from '../exchange/support';
import { CLI, wadwright, wadwrightJson } from '../support/cli';
import { demoOf, DSDA_DOOM, playInDsda, RUN, tics } from '../support/engines';
import { CORPUS, describeWith, FREEDOOM2, JUDGE, tool } from '../support/outside';
import { scratchFolder } from '../support/scratch';

function folderWith(files: Record<string, string | Uint8Array>) {
  const folder = scratchFolder();
  for (const [name, data] of Object.entries(files)) writeFileSync(join(folder, name), data);
  return (name: string) => join(folder, name);
}

it('imports a drawing, pictures it, exports it and compares what comes back', () => {
  const at = folderWith({ 'dais.dxf': dxf(LOOSE_DAIS), 'layers.txt': 'DAIS: floor 24' });
  expect(wadwrightJson('import', at('dais.dxf'), '-o', at('flat.wad'))).toMatchObject({
    sectors: 2,
    format: 'doom',
    scale: 1,
  });
  wadwrightJson('import', at('dais.dxf'), '-o', at('a.wad'), '--mapping', at('layers.txt'));

  const { status, stdout } = wadwright('diff', at('flat.wad'), at('a.wad'), '--json');
  expect(status).toBe(1);
  expect(JSON.parse(stdout).changes).toContainEqual(
    expect.objectContaining({
      kind: 'sector',
      fields: [{ field: 'heightfloor', before: 0, after: 24 }],
    }),
  );
  expect(wadwright('diff', at('a.wad'), at('a.wad'))).toMatchObject({ status: 0, stdout: '' });

  wadwrightJson('render', at('a.wad'), '-o', at('a.png'), '--size', '200');
  expect(decode(readFileSync(at('a.png')))).toMatchObject({ width: 200, height: 200 });
  const { files } = wadwrightJson('export', at('a.wad'), '-o', at('a.obj'));
  expect(files.filter((name: string) => existsSync(at(name)))).toHaveLength(5);
  wadwrightJson('export', at('a.wad'), '-o', at('a.dxf'));
  wadwrightJson('import', at('a.dxf'), '-o', at('b.wad'));
  expect(wadwrightJson('probe', at('b.wad'), '--at', '256,256')).toMatchObject([
    { sector: 1, floor: 24 },
  ]);
});

it('imports a heightmap as terrain', () => {
  const { png, data } = heightmap(33, 33, 16);
  const at = folderWith({ 'hills.png': png });
  const options = ['--game', 'srb2', '--scale', '64', '--height', '512', '--error', '2'];
  expect(
    wadwrightJson('import', at('hills.png'), '-o', at('a.wad'), ...options).error,
  ).toBeLessThanOrEqual(2);
  expect(wadwright('check', at('a.wad')).status).toBe(0);
  const [{ floor }] = wadwrightJson('probe', at('a.wad'), '--at', `${5 * 64},${29 * 64}`);
  expect(Math.abs(floor - (data[3 * 33 + 5] / 65535) * 512)).toBeLessThanOrEqual(2);
});

it('refuses a drawing that encloses nothing, and writes nothing', () => {
  const at = folderWith({
    'open.dxf': dxf([
      path([
        [0, 90],
        [0, 512],
        [512, 512],
        [512, 0],
        [0, 0],
      ]),
    ]),
  });
  const { status, stderr } = wadwright('import', at('open.dxf'), '-o', at('a.wad'));
  expect([status, existsSync(at('a.wad'))]).toEqual([2, false]);
  expect(stderr).toMatch(
    /^wadwright: open.dxf: the drawing encloses no room: the nearest gap is 90 /,
  );
});

describeWith([tool('git')], 'as a git diff driver', () => {
  it('shows an added file and then a changed one', () => {
    const at = folderWith({
      'a.dxf': dxf(LOOSE_DAIS),
      'layers.txt': '0: light 128',
      '.gitattributes': '*.wad diff=wad',
    });
    const driver = `diff.wad.command="${process.execPath}" "${CLI}" diff --git --`;
    const git = (...args: string[]) =>
      execFileSync('git', ['-c', driver, ...args], {
        cwd: at('.'),
        encoding: 'utf8',
        stdio: 'pipe',
      });
    wadwrightJson('import', at('a.dxf'), '-o', at('a.wad'));
    git('init');
    git('add', 'a.wad');
    expect(git('diff', '--cached')).toBe('wadwright diff a.wad\n+ map MAP01 added\n');
    wadwrightJson('import', at('a.dxf'), '-o', at('a.wad'), '--mapping', at('layers.txt'));
    expect(git('diff')).toContain('sector 0 at (256, 256) changed: lightlevel 192 → 128');
  });
});

describeWith([CORPUS, JUDGE, FREEDOOM2, DSDA_DOOM], 'real plans', () => {
  const plans = ['dxf', 'svg'].flatMap((kind) =>
    readdirSync(join(CORPUS.path, kind)).map((name) => join(kind, name)),
  );

  it.each(plans)(
    '%s imports, passes the check and the node judge, and plays in dsda-doom',
    (plan) => {
      const wad = join(scratchFolder(), `${basename(plan)}.wad`);
      expect(wadwrightJson('import', join(CORPUS.path, plan), '-o', wad).sectors).toBeGreaterThan(
        5,
      );
      expect(wadwright('check', wad).status).toBe(0);
      const verdict = JSON.parse(
        execFileSync(process.execPath, [realpathSync(JUDGE.path), wad], { encoding: 'utf8' }),
      );
      expect(Object.entries(verdict.faults).filter(([, count]) => count)).toEqual([]);
      const { finished, path: walked } = playInDsda({
        wad,
        demo: demoOf(tics(20, RUN)),
        draws: true,
      });
      expect(finished).toBe(true);
      expect(walked.at(-1)).not.toEqual(walked[0]);
    },
  );
});
