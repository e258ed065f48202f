import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, it } from 'vitest';
import { WINDOW } from '../support/app';
import { daisWad } from '../support/dais';
import { startDisplay } from '../support/display';
import { blankMap, roomWithDais } from '../support/maps';
import { describeWith, tool } from '../support/outside';
import { ROOT } from '../support/paths';
import { scratchFolder } from '../support/scratch';

const npm = (cwd: string, ...args: string[]) =>
  execFileSync('npm', [...args, '--loglevel=error'], { cwd, encoding: 'utf8' });

/** One use of each command but `open`, in an order in which each finds its input. */
const USES = [
  'ls dais.wad',
  'info dais.wad',
  'extract dais.wad -o lumps',
  'pack lumps -o packed.wad',
  'build packed.wad -o built.wad --jobs 2',
  'convert built.wad -o udmf.wad --to udmf',
  'probe udmf.wad --at 256,256',
  'check built.wad',
  'render built.wad -o map.png',
  'export built.wad -o plan.dxf',
  'export built.wad -o model.glb',
  'import plan.dxf -o imported.wad',
  'diff dais.wad packed.wad',
  'run script.mjs built.wad -o scripted.wad',
  'upgrade srb2.wad -o upgraded.wad',
];

async function installAndUse(folder: string, source: string) {
  writeFileSync(join(folder, 'package.json'), '{ "private": true }');
  npm(folder, 'install', '--prefer-offline', '--no-audit', source);
  const program = join(folder, 'node_modules/.bin/wadwright');
  const run = (use: string) =>
    spawnSync(program, use.split(' '), { cwd: folder, encoding: 'utf8' });
  writeFileSync(join(folder, 'dais.wad'), daisWad());
  writeFileSync(join(folder, 'srb2.wad'), daisWad(roomWithDais(blankMap('udmf', 'srb2'))));
  writeFileSync(
    join(folder, 'script.mjs'),
    'export default (map) => map.move("thing", [0], [8, 0]);',
  );

  const commands = [...run('--help').stdout.matchAll(/^ {2}([a-z]+) /gm)].map(([, name]) => name);
  expect(new Set(commands)).toEqual(
    new Set(['open', 'help', ...USES.map((use) => use.split(' ')[0])]),
  );
  for (const use of USES) expect([use, run(use)]).toMatchObject([use, { status: 0 }]);

  const display = await startDisplay();
  const env = { ...process.env, ...display.env, ELECTRON_OVERRIDE_DIST_PATH: dirname(WINDOW.path) };
  const app = spawn(program, ['open', 'dais.wad', `--user-data-dir=${join(folder, 'data')}`], {
    cwd: folder,
    env,
    stdio: 'ignore',
  });
  try {
    // The window lists a file as recent once it has opened it.
    const recent = join(folder, 'data/files.json');
    await expect
      .poll(() => existsSync(recent) && readFileSync(recent, 'utf8'), { timeout: 60_000 })
      .toContain('dais.wad');
  } finally {
    if (app.kill()) await once(app, 'exit');
    display.stop();
  }
}

describeWith(
  [WINDOW, tool('npm'), tool('git')],
  'wadwright runs every command when installed',
  () => {
    it("from npm pack's tarball", { timeout: 300_000 }, async () => {
      const folder = scratchFolder();
      // Packing runs `prepare`, which must not rebuild dist/ under the other tests.
      const [{ filename }] = JSON.parse(
        npm(ROOT, 'pack', '--json', '--ignore-scripts', `--pack-destination=${folder}`),
      );
      await installAndUse(folder, `./${filename}`);
    });

    it.runIf(existsSync(join(ROOT, '.git')))('from a local git URL', { timeout: 600_000 }, () =>
      installAndUse(scratchFolder(), `git+${pathToFileURL(ROOT)}`),
    );
  },
);
