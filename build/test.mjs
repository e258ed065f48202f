import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { ensureDependencies } from './dependencies.mjs';
import { ensureElectron } from './electron.mjs';
import { ROOT } from './paths.mjs';
import { ensureSystemPackages, TEST_PACKAGES } from './system.mjs';

ensureDependencies();
try {
  ensureSystemPackages(TEST_PACKAGES);
  ensureElectron();
} catch (error) {
  // The suites that need what is missing say so themselves, and fail under CI.
  console.error(error instanceof Error ? error.message : error);
}
await import('./build.mjs');

const vitest = join(ROOT, 'node_modules/vitest/vitest.mjs');
const tests = spawnSync(process.execPath, [vitest, 'run', ...process.argv.slice(2)], {
  cwd: ROOT,
  stdio: 'inherit',
});
process.exit(tests.status ?? 1);
