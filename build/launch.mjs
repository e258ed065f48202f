/** Opens the built app. `npm start` and `wadwright open` both end here. */
import { spawn } from 'node:child_process';
import { ensureElectron } from './electron.mjs';
import { ROOT } from './paths.mjs';
import { IS_ROOT } from './system.mjs';

const NO_DISPLAY = `Wadwright has no display to open its window on (DISPLAY and WAYLAND_DISPLAY are unset).
The command line needs none: run "wadwright --help", or "npx wadwright --help" in a clone.`;

/** @param {string[]} args */
function launch(args) {
  const isHeadless = args.some((arg) => /^--(headless|ozone-platform=headless)/.test(arg));
  const hasDisplay = Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);
  if (process.platform === 'linux' && !hasDisplay && !isHeadless) throw new Error(NO_DISPLAY);

  // Chromium refuses to run as root with its sandbox on.
  const flags = IS_ROOT ? ['--no-sandbox'] : [];
  const app = spawn(ensureElectron(), [ROOT, ...flags, ...args], {
    stdio: 'inherit',
    // npm runs scripts in the package's folder, but relative paths mean the user's.
    cwd: process.env.npm_lifecycle_event === 'start' ? process.env.INIT_CWD : undefined,
    env: { ...process.env, ELECTRON_RUN_AS_NODE: undefined },
  });
  app.on('exit', (code) => process.exit(code ?? 1));
  process.on('SIGINT', () => app.kill('SIGINT'));
  process.on('SIGTERM', () => app.kill('SIGTERM'));
}

try {
  launch(process.argv.slice(2));
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exit(2);
}
