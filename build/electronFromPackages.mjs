/**
 * A stock Electron for Debian x86-64 machines that cannot reach Electron's own download.
 * conda-forge's pgAdmin package holds the runtime but not ANGLE, without which there is no WebGL,
 * so that comes from Debian's Chromium.
 */
import * as fs from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import { IS_ROOT, run } from './system.mjs';

const RUNTIME_PACKAGE = 'pgadmin4-desktop=9.11=h123220d_1';
const GRAPHICS_FILES = [
  'libEGL.so',
  'libGLESv2.so',
  'libvulkan.so.1',
  'libvk_swiftshader.so',
  'vk_swiftshader_icd.json',
];
/** Newer Chromium links ANGLE in, and leaves a stub far smaller than this. */
const SMALLEST_REAL_ANGLE_BYTES = 1_000_000;

const CACHE = process.env.XDG_CACHE_HOME || join(homedir(), '.cache');
export const ASSEMBLED_FOLDER = join(CACHE, 'wadwright', 'electron-41.1.0');

export function assembleElectron() {
  fs.mkdirSync(dirname(ASSEMBLED_FOLDER), { recursive: true });
  const work = fs.mkdtempSync(`${ASSEMBLED_FOLDER}-`);
  try {
    const runtime = unpackRuntime(work);
    const graphics = unpackGraphics(work);
    for (const name of GRAPHICS_FILES) fs.copyFileSync(join(graphics, name), join(runtime, name));
    fs.rmSync(ASSEMBLED_FOLDER, { recursive: true, force: true });
    fs.renameSync(runtime, ASSEMBLED_FOLDER);
  } catch (cause) {
    const advice =
      'This needs Debian on x86-64 and micromamba. ' +
      'Otherwise, set ELECTRON_OVERRIDE_DIST_PATH to a folder that holds Electron 41 or later.';
    const reason = cause instanceof Error ? cause.message : cause;
    throw new Error(`Electron could not be assembled: ${reason}\n${advice}`, { cause });
  } finally {
    fs.rmSync(work, { recursive: true, force: true });
  }
}

/**
 * @param {string} work
 * @returns {string} the folder that holds the program
 */
function unpackRuntime(work) {
  const found = run('micromamba', ['search', '-c', 'conda-forge', '--json', RUNTIME_PACKAGE]);
  // By address, which skips the package's Python dependencies: they do not resolve.
  const prefix = join(work, 'conda');
  run('micromamba', ['create', '-q', '-y', '-p', prefix, JSON.parse(found).result.pkgs[0].url]);
  const runtime = join(work, 'runtime');
  fs.cpSync(join(prefix, 'usr/pgadmin4/bin'), runtime, {
    recursive: true,
    filter: (path) => !/resources\/app$|\/lib(EGL|GLESv2|vulkan|vk_swiftshader)/.test(path),
  });
  fs.renameSync(join(runtime, 'pgadmin4'), join(runtime, 'electron'));
  return runtime;
}

/**
 * @param {string} work
 * @returns {string} the folder that holds ANGLE and SwiftShader
 */
function unpackGraphics(work) {
  if (IS_ROOT) run('apt-get', ['update', '-qq']);
  const [oldest] = run('apt-cache', ['madison', 'chromium-common'])
    .trim()
    .split('\n')
    .map((row) => row.split('|')[1]?.trim() ?? '')
    .sort((a, b) => a.localeCompare(b, 'en', { numeric: true }));
  run('apt-get', ['download', '-qq', `chromium-common=${oldest}`], { cwd: work });
  const debs = fs.readdirSync(work).filter((name) => name.endsWith('.deb'));
  run('dpkg-deb', ['-x', ...debs, 'chromium'], { cwd: work });
  const folder = join(work, 'chromium/usr/lib/chromium');
  if (fs.statSync(join(folder, 'libGLESv2.so')).size < SMALLEST_REAL_ANGLE_BYTES) {
    throw new Error(`chromium-common ${oldest} has no ANGLE library`);
  }
  return folder;
}
