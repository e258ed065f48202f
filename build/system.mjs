import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';

/** What Electron links against, and what it needs to draw without a graphics card. */
export const ELECTRON_PACKAGES = [
  'libgtk-3-0',
  'libnss3',
  'libasound2',
  'libgbm1',
  'libxnvctrl0',
  'libgl1',
  'libegl1',
  'libgl1-mesa-dri',
  'fonts-dejavu-core',
];

/** The display, game data, engines and peers that the tests hold the product against. */
export const TEST_PACKAGES = [
  'xvfb',
  'freedoom',
  'zdbsp',
  'deutex',
  'dsda-doom',
  'chocolate-doom',
  'crispy-doom',
];

export const IS_ROOT = process.getuid?.() === 0;

/**
 * Runs a program to its end and returns what it printed, or throws if it failed.
 * @param {string} program
 * @param {string[]} args
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 * @returns {string}
 */
export function run(program, args, options = {}) {
  const result = spawnSync(program, args, { maxBuffer: 1 << 28, ...options });
  if (result.status === 0) return String(result.stdout ?? '');
  const cause =
    result.error?.message ??
    String(result.stderr ?? '')
      .trim()
      .split('\n')
      .at(-1);
  throw new Error(`${program} failed${cause ? `: ${cause}` : ''}`);
}

/**
 * Installs missing Debian packages as root; anybody else is told the command.
 * @param {string[]} packages
 */
export function ensureSystemPackages(packages) {
  if (!existsSync('/etc/debian_version')) return;
  const missing = missingAmong(packages);
  if (missing.length === 0) return;
  const install = ['install', '-y', '--no-install-recommends', ...missing];
  if (!IS_ROOT) {
    console.error(`Some system packages are missing. To get them, run:`);
    console.error(`  sudo apt-get ${install.join(' ')}`);
    return;
  }
  console.error(`Running as root on Debian, so installing: ${missing.join(' ')}`);
  run('apt-get', ['update', '-qq']);
  run('apt-get', ['-qq', ...install], {
    env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
  });
}

/**
 * A package also counts as present when another provides it, as the `t64` renames do.
 * @param {string[]} packages
 * @returns {string[]}
 */
function missingAmong(packages) {
  const format = '${db:Status-Status} ${Package} ${Provides}\n';
  const present = new Set(
    run('dpkg-query', ['--show', `--showformat=${format}`])
      .split('\n')
      .filter((line) => line.startsWith('installed '))
      .flatMap((line) => line.split(/[ ,]+/)),
  );
  return packages.filter((name) => !present.has(name));
}
