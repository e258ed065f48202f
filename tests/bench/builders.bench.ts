/** The builders against ZDBSP, which runs in turns with them. Times are wall-clock medians. */
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { BuildStats } from '@shared/builders/build';
import { readFloorplan } from '@shared/builders/floorplan';
import { forSending } from '@shared/map/packed';
import { WorkerPool } from '../../electron/workers/pool';
import { bigMapWad } from '../support/bigMap';
import { packedMaps } from '../support/building';
import { CLI, wadwrightJson } from '../support/cli';
import { FREEDOOM1, FREEDOOM2, tool } from '../support/outside';
import { inTurns, report, runQuietly } from './harness';

const ZDBSP = tool('zdbsp');
const NO_REJECT = ['--reject', 'zero'];
const folder = mkdtempSync(join(tmpdir(), 'wadwright-bench-'));
const output = join(folder, 'out.wad');

const zdbsp =
  (file: string, ...flags: string[]) =>
  () =>
    runQuietly(ZDBSP.path, '-R', ...flags, '-o', output, file);
const ours =
  (file: string, ...flags: string[]) =>
  () =>
    runQuietly(process.execPath, CLI, 'build', file, '-o', output, ...flags);

function reportRatio(what: string, own: number, peer: number, atMost?: number, unit = 'x ZDBSP') {
  report({
    what,
    value: own / peer,
    unit,
    atMost,
    detail: `${Math.round(own)} ms against ${Math.round(peer)} ms`,
  });
}

function reportTree(what: string, flags: string[], mostSegs: number, mostDepth?: number) {
  const maps: BuildStats[] = wadwrightJson(
    'build',
    FREEDOOM2.path,
    '-o',
    output,
    ...NO_REJECT,
    ...flags,
  ).maps;
  const sum = (of: (map: BuildStats) => number) => maps.reduce((total, map) => total + of(map), 0);
  const depth = sum((map) => map.meanDepth * map.subsectors) / sum((map) => map.subsectors);
  report({ what, value: sum((map) => map.segs), unit: 'segs', atMost: mostSegs });
  report({ what: `${what}: mean depth`, value: depth, unit: 'nodes', atMost: mostDepth });
}

async function wholeProcess() {
  const [one, two] = [FREEDOOM1.path, FREEDOOM2.path];
  const times = await inTurns(
    {
      peer1: zdbsp(one),
      own1: ours(one, ...NO_REJECT),
      peer2: zdbsp(two),
      own2: ours(two, ...NO_REJECT),
      gl: ours(two, ...NO_REJECT, '--nodes', 'xgl3'),
      reject: ours(two),
      rejectAlone: ours(two, '--jobs', '1'),
    },
    9,
  );
  reportRatio('Freedoom 2, nodes and BLOCKMAP, whole process', times.own2, times.peer2, 0.7);
  reportRatio('Freedoom 1, the same', times.own1, times.peer1, 0.7);
  reportRatio('Freedoom 2, GL nodes', times.gl, times.peer2, 1);
  reportRatio('Freedoom 2, nodes, BLOCKMAP and full REJECT', times.reject, times.peer2, 4);
  reportRatio('The same on one thread', times.rejectAlone, times.peer2, 4);
  const { best } = await inTurns({ best: ours(two, ...NO_REJECT, '--quality', 'best') }, 1);
  report({ what: 'Freedoom 2 at best', value: best / 1000, unit: 's', atMost: 9 });
}

async function warmWorker() {
  const maps = packedMaps(FREEDOOM2.path).map(forSending);
  const pool = new WorkerPool(1, new URL('worker.js', pathToFileURL(CLI)));
  const own = () =>
    Promise.all(maps.map((map) => pool.run('build', { map, options: { reject: 'zero' } })));
  await own();
  const times = await inTurns({ own, peer: zdbsp(FREEDOOM2.path) });
  pool.close();
  reportRatio('Freedoom 2, nodes and BLOCKMAP, one warm worker', times.own, times.peer, 0.35);
}

function counts() {
  reportTree('Freedoom 2 at normal', [], 126_500, 12.5);
  reportTree('Freedoom 2 at best', ['--quality', 'best'], 123_790, 16);
  reportTree('Freedoom 2, GL nodes', ['--nodes', 'xgl3'], 226_322);
  const maps: BuildStats[] = wadwrightJson('build', FREEDOOM2.path, '-o', output).maps;
  const pairs = packedMaps(FREEDOOM2.path).map((map) => readFloorplan(map).sectorCount ** 2);
  const rejected = maps.reduce((total, map, index) => total + map.rejectedShare * pairs[index], 0);
  const value = (100 * rejected) / pairs.reduce((total, each) => total + each);
  report({ what: 'Freedoom 2, sector pairs rejected', value, unit: '%', atLeast: 87.8 });
}

function peakMegabytes(file: string) {
  const [probe, peak] = [join(folder, 'probe.cjs'), join(folder, 'peak')];
  const write = `require('node:fs').writeFileSync(${JSON.stringify(peak)}, String(process.resourceUsage().maxRSS))`;
  writeFileSync(probe, `process.on('exit', () => ${write});`);
  spawnSync(process.execPath, ['--require', probe, CLI, 'build', file, '-o', output]);
  return Number(readFileSync(peak, 'utf8')) / 1024;
}

async function triangles() {
  const [small, large] = [10_000, 100_000].map((linedefs) => {
    const file = join(folder, `${linedefs}.wad`);
    writeFileSync(file, bigMapWad(linedefs));
    return file;
  });
  const times = await inTurns({ small: ours(small), large: ours(large), peer: zdbsp(large) }, 7);
  reportRatio('100,000 linedefs of jittered triangles', times.large, times.peer, 0.25);
  reportRatio('The same against 10,000', times.large, times.small, 13, 'x');
  report({ what: 'The same, peak memory', value: peakMegabytes(large), unit: 'MB', atMost: 1000 });
}

export default async function benchmark() {
  try {
    const absent = [ZDBSP, FREEDOOM1, FREEDOOM2].find((need) => need.absent)?.absent;
    if (absent) throw new Error(absent);
    await wholeProcess();
    await warmWorker();
    counts();
    await triangles();
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
