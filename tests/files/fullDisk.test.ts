import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { buildSync } from 'esbuild';
import { expect, it } from 'vitest';
import { scratchFile, scratchFolder } from '../support/scratch';

const OLD = '{ "version": 1 }';

// A limit on file size cuts a write short without an error, just as a full disk does.
it.skipIf(process.platform === 'win32').each(['archive', 'folder', 'text', 'settings'])(
  'a disk that fills part way through fails the write, and keeps the old %s',
  (way) => {
    const [path, script] = [scratchFile('file', OLD), join(scratchFolder(), 'overfill.mjs')];
    const entryPoints = [join(import.meta.dirname, 'overfill.ts')];
    buildSync({ entryPoints, outfile: script, bundle: true, platform: 'node', format: 'esm' });
    const command = [process.execPath, script, dirname(path), scratchFolder(), way];
    const { stdout } = spawnSync('sh', ['-c', 'ulimit -f 100; exec "$@"', 'sh', ...command], {
      encoding: 'utf8',
    });
    expect(stdout).toMatch(/larger than this disk allows|file too large/);
    expect([readFileSync(path, 'utf8'), readdirSync(dirname(path))]).toEqual([OLD, ['file']]);
  },
);
