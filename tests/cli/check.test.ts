import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { zipSync } from 'fflate';
import { expect, it } from 'vitest';
import { writeArchive } from '@shared/archive/container';
import { writePatchNames, writeTextureList } from '@shared/assets/textures/binary';
import { encodeText } from '@shared/base/text';
import { setSide } from '../checks/support';
import { build, wadOf } from '../support/building';
import { CLI, wadwright, wadwrightJson } from '../support/cli';
import { bareWalledLevel, soundLevel } from '../support/levels';
import { archiveOf, patchOf, textureOf } from '../support/lumps';
import { lineAt } from '../support/maps';
import { scratchFile, scratchFolder } from '../support/scratch';

const mixedWad = () =>
  scratchFile(
    'my mod.wad',
    wadOf(build(soundLevel()), { ...build(bareWalledLevel()), name: 'MAP02' }),
  );

const errorsIn = (stdout: string) =>
  JSON.parse(stdout).findings.filter(({ severity }: { severity: string }) => severity === 'error');

const brokenMap = {
  ...build(soundLevel()),
  name: 'MAP03',
  lumps: [
    { name: 'TEXTMAP', data: encodeText('namespace = "zdoom";\nvertex { x = ') },
    { name: 'ENDMAP', data: new Uint8Array() },
  ],
};

it('exits with 1 on errors, and gives the same findings on any number of threads', () => {
  const file = mixedWad();
  const { status, stdout } = wadwright('check', file, '--json');
  expect(status).toBe(1);
  expect(errorsIn(stdout)).toHaveLength(2);
  expect(errorsIn(stdout)).toContainEqual(
    expect.objectContaining({
      rule: 'missing-texture',
      map: 'MAP02',
      at: { x: 0, y: 256 },
      elements: [{ kind: 'linedef', id: lineAt(soundLevel(), 0, 256) }],
    }),
  );
  expect(wadwright('check', file, '--json', '--jobs', '2').stdout).toBe(stdout);
  expect(wadwright('check', file, '--map', 'MAP01').status).toBe(0);
});

it('chooses rules by id, and refuses an id that no rule has', () => {
  const file = mixedWad();
  expect(wadwright('check', file, '--ignore', 'missing-texture').status).toBe(0);
  const only = wadwright('check', file, '--only', 'missing-texture,thing-in-void');
  expect(only.stdout).toMatch(/^MAP02 \(0, 256\): error: .* \[missing-texture\]$/m);
  expect(only.stdout).toMatch(/^my mod.wad: 2 errors, 0 warnings, 0 notes in 2 maps.$/m);
  expect(wadwright('check', file, '--also', 'nonsense')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('No rule is called "nonsense"'),
  });
  expect(wadwrightJson('check', '--list-rules').rules).toContainEqual(
    expect.objectContaining({ id: 'unclosed-sector', isOptional: false }),
  );
});

it('writes SARIF to stdout and the page to its file, but never over the input', () => {
  const file = mixedWad();
  const page = join(scratchFolder(), 'report.html');
  const { status, stdout } = wadwright('check', file, '--sarif', '--html', page);
  const { version, runs } = JSON.parse(stdout);
  const result = runs[0].results.find(({ level }: { level: string }) => level === 'error');
  expect([status, version, result.ruleId]).toEqual([1, '2.1.0', 'missing-texture']);
  expect(runs[0].tool.driver.rules[result.ruleIndex].id).toBe(result.ruleId);
  expect(result.locations[0].physicalLocation.artifactLocation.uri).toMatch(/\/my%20mod\.wad$/);
  expect(readFileSync(page, 'utf8').match(/<svg /g)).toHaveLength(2);
  expect(wadwright('check', file, '--html').stdout).toBe(readFileSync(page, 'utf8'));
  expect(wadwright('check', file, '--html', '-o', file).status).toBe(2);
});

it('reports what cannot be read and goes on, unless there is nothing else', () => {
  const mod = zipSync({
    'maps/MAP01.wad': wadOf(build(soundLevel())),
    'maps/MAP02.wad': wadOf(build(soundLevel())).slice(0, 40),
    'maps/MAP03.wad': wadOf(brokenMap),
  });
  const { status, stdout } = wadwright('check', scratchFile('mod.pk3', mod), '--json');
  expect(status).toBe(1);
  expect(errorsIn(stdout)).toMatchObject([
    { rule: 'unreadable-map', map: 'MAP03', message: expect.stringContaining('line 2') },
    { rule: 'unreadable-map', map: expect.stringContaining('MAP02') },
  ]);
  expect(wadwright('check', scratchFile('one.wad', wadOf(brokenMap)))).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining('one.wad: MAP03: TEXTMAP: line 2'),
  });
});

it.each([
  ['sound', [['BRICK', patchOf('1')]], []],
  ['missing', [], [['error', 'WALL needs the patch BRICK, which is missing. The game will not']]],
  ['damaged', [['BRICK', 'junk']], [['warning', 'WALL needs the patch BRICK, which is damaged']]],
] as const)('looks at the patches of the textures, where one is %s', (_, patches, wanted) => {
  const { list, patchNames } = writeTextureList(
    ['NULL', 'WALL'].map((name, i) =>
      textureOf(name, 1, 1, ...(i ? [['BRICK', 0, 0] as const] : [])),
    ),
  );
  const lists = [
    ['TEXTURE1', list],
    ['PNAMES', writePatchNames(patchNames)],
  ] as const;
  const iwad = scratchFile('base.wad', writeArchive(archiveOf([...lists, ...patches], 'iwad')));
  const level = soundLevel();
  setSide(level, [0, 256], 0, { texturemiddle: 'WALL' });
  const file = scratchFile('mod.wad', wadOf(build(level)));
  const rules = ['--only', 'missing-patch,see-through-wall'];
  const { stdout } = wadwright('check', file, '--resource', iwad, ...rules, '--json');
  expect(JSON.parse(stdout).findings).toMatchObject(
    wanted.map(([severity, start]) => ({ severity, message: expect.stringContaining(start) })),
  );
});

it("names a PK3's damaged file, which is no map", () => {
  const files = {
    'maps/MAP01.wad': wadOf(build(soundLevel())),
    'decorate.txt': encodeText('actor'),
  };
  const mod = Buffer.from(zipSync(files, { level: 0 }));
  mod.write('A', mod.indexOf('actor'));
  const { stdout } = wadwright('check', scratchFile('mod.pk3', mod), '--only', 'unreadable-lump');
  expect(stdout).toMatch(/^decorate.txt: warning: .*checksum.*\n.*1 warning, 0 notes in 1 map\./);
});

it.skipIf(process.platform === 'win32')(
  'keeps its verdict when nobody reads what it prints',
  () => {
    const command = [process.execPath, CLI, 'check', mixedWad()];
    const piped = 'set -o pipefail; "$@" 2>&1 | true';
    expect(spawnSync('bash', ['-c', piped, 'bash', ...command]).status).toBe(1);
  },
);
