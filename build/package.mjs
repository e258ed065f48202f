/**
 * Packages dist/ with the Electron that is on this machine, which need not be a downloaded one.
 * Arguments go to electron-builder, as in `npm run package -- --linux dir`.
 */
import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { ensureElectron } from './electron.mjs';
import { ASSEMBLED_FOLDER } from './electronFromPackages.mjs';
import { ROOT } from './paths.mjs';
import { run } from './system.mjs';

const folder = dirname(ensureElectron());
const isLocal = [ASSEMBLED_FOLDER, process.env.ELECTRON_OVERRIDE_DIST_PATH].includes(folder);
const local = isLocal
  ? [
      `-c.electronDist=${folder}`,
      `-c.electronVersion=${readFileSync(join(folder, 'version'), 'utf8').trim()}`,
    ]
  : [];
const builder = join(ROOT, 'node_modules/electron-builder/cli.js');
run(process.execPath, [builder, ...local, ...process.argv.slice(2)], {
  cwd: ROOT,
  stdio: 'inherit',
});
