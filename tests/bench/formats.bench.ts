import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { bigMapWad } from '../support/bigMap';
import { CLI } from '../support/cli';
import { inTurns, report, runQuietly } from './harness';

const LINEDEFS = 100_000;
const PRINT_MEMORY =
  'data:text/javascript,process.on("exit",()=>console.error(process.memoryUsage.rss()))';

/** Not the peak, which on Linux a child inherits from the process that made these maps. */
function finalMebibytes(path: string) {
  const { stderr } = spawnSync(process.execPath, ['--import', PRINT_MEMORY, CLI, 'info', path]);
  return Number(stderr) / 2 ** 20;
}

/** Whole processes, so start-up and a cold compiler count against us. */
export default async function () {
  const folder = mkdtempSync(join(tmpdir(), 'wadwright-bench-'));
  try {
    const [tiny, half, full] = [1, LINEDEFS / 2, LINEDEFS].map((linedefs) => {
      const path = join(folder, `${linedefs}.wad`);
      writeFileSync(path, bigMapWad(linedefs));
      return path;
    });
    const info = (path: string) => () => runQuietly(process.execPath, CLI, 'info', path);
    const times = await inTurns({
      tiny: info(tiny),
      half: info(half),
      full: info(full),
      zdbsp: () => runQuietly('zdbsp', '-N', '-o', join(folder, 'out.wad'), full),
    });
    report({
      what: 'Read a TEXTMAP of 100,000 linedefs (38 MB)',
      value: times.full / times.zdbsp,
      unit: 'x zdbsp -N',
      atMost: 1,
      detail: `${Math.round(times.full)} ms against ${Math.round(times.zdbsp)} ms`,
    });
    const growth = (what: string, unit: string, [base, once, twice]: number[]) =>
      report({
        what: `${what} for twice the linedefs, beyond a tiny map's`,
        value: (twice - base) / (once - base),
        unit: 'x',
        atMost: 2.3,
        detail: `${Math.round(once - base)} then ${Math.round(twice - base)} ${unit}`,
      });
    growth('Time', 'ms', [times.tiny, times.half, times.full]);
    growth('Memory', 'MiB', [tiny, half, full].map(finalMebibytes));
  } finally {
    rmSync(folder, { recursive: true });
  }
}
