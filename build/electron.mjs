import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { assembleElectron, ASSEMBLED_FOLDER } from './electronFromPackages.mjs';
import { ELECTRON_PACKAGES, ensureSystemPackages, run } from './system.mjs';

const DOWNLOAD_TIMEOUT_MS = 10 * 60 * 1000;

/**
 * The Electron program that is already on this machine, if there is one.
 * @returns {string | undefined}
 */
export function findElectron() {
  const override = process.env.ELECTRON_OVERRIDE_DIST_PATH;
  return [override && join(override, 'electron'), downloaded(), join(ASSEMBLED_FOLDER, 'electron')]
    .filter((path) => typeof path === 'string')
    .find((path) => existsSync(path));
}

/**
 * Finds Electron, downloads it, or failing that assembles it from system packages.
 * @returns {string}
 */
export function ensureElectron() {
  ensureSystemPackages(ELECTRON_PACKAGES);
  const found = findElectron();
  if (found) return found;
  try {
    console.error('Downloading Electron...');
    run(process.execPath, [join(packageFolder(), 'install.js')], { timeout: DOWNLOAD_TIMEOUT_MS });
  } catch {
    console.error('Electron could not be downloaded. Assembling it from packages instead...');
    assembleElectron();
  }
  const electron = findElectron();
  if (electron) return electron;
  throw new Error('Electron is missing. Set ELECTRON_OVERRIDE_DIST_PATH to a folder that has it.');
}

/** @returns {string} */
function packageFolder() {
  return dirname(createRequire(import.meta.url).resolve('electron/package.json'));
}

/** @returns {string | undefined} */
function downloaded() {
  try {
    const folder = packageFolder();
    return join(folder, 'dist', readFileSync(join(folder, 'path.txt'), 'utf8'));
  } catch {
    return undefined;
  }
}
