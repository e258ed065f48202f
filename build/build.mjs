/** Builds everything into dist/. With `--no-window`, only what the command line needs. */
import {
  chmodSync,
  copyFileSync,
  existsSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import * as esbuild from 'esbuild';
import { DIST, ROOT } from './paths.mjs';
import { run } from './system.mjs';

/** @type {esbuild.BuildOptions} */
const FOR_NODE = {
  absWorkingDir: ROOT,
  bundle: true,
  platform: 'node',
  target: 'node20',
  format: 'esm',
  external: ['electron'],
  logLevel: 'warning',
  // Bundled CommonJS libraries still call require() for Node's own modules.
  banner: {
    js: `import { createRequire as requireFrom } from 'node:module';
const require = requireFrom(import.meta.url);`,
  },
};

async function buildNodeSide() {
  const outdir = join(DIST, 'node');
  rmSync(outdir, { recursive: true, force: true });
  await esbuild.build({
    ...FOR_NODE,
    entryPoints: {
      cli: 'electron/cli/cli.ts',
      worker: 'electron/workers/worker.ts',
    },
    // A command loads only the code that it runs.
    splitting: true,
    minifyWhitespace: true,
    outdir,
  });
  // Built apart, so that what the window's start needs is one chunk.
  await esbuild.build({
    ...FOR_NODE,
    entryPoints: ['electron/main/serve.ts'],
    splitting: true,
    minify: true,
    chunkNames: 'serve-[hash]',
    outdir,
  });
  // These are judged by how soon they start, and one CommonJS file loads quickest.
  await esbuild.build({
    ...FOR_NODE,
    entryPoints: {
      main: 'electron/main/main.ts',
      build: 'electron/cli/buildOnly.ts',
      check: 'electron/cli/checkOnly.ts',
    },
    format: 'cjs',
    minify: true,
    define: { 'import.meta.url': 'OWN_URL' },
    banner: {
      js: `'use strict'; const OWN_URL = require('node:url').pathToFileURL(__filename).href;`,
    },
    outdir,
    outExtension: { '.js': '.cjs' },
  });
  copyFileSync(join(ROOT, 'electron/cli/launcher.cjs'), join(outdir, 'wadwright.cjs'));
  chmodSync(join(outdir, 'wadwright.cjs'), 0o755);
  await esbuild.build({
    ...FOR_NODE,
    entryPoints: ['electron/preload/preload.ts'],
    // A sandboxed preload script cannot be an ES module.
    format: 'cjs',
    banner: {},
    outfile: join(outdir, 'preload.cjs'),
  });
}

async function buildRenderer() {
  const [vite, vue] = await Promise.all([import('vite'), import('@vitejs/plugin-vue')]);
  await vite.build({
    configFile: false,
    root: join(ROOT, 'renderer'),
    logLevel: 'warn',
    plugins: [vue.default({ features: { optionsAPI: false } })],
    resolve: {
      alias: [
        { find: '@shared', replacement: join(ROOT, 'shared') },
        { find: 'stb-vorbis', replacement: join(ROOT, 'renderer/lumps/sound/noVorbis.ts') },
        { find: /^.*\/createLucideIcon\.mjs$/, replacement: join(ROOT, 'renderer/ui/makeIcon.ts') },
      ],
    },
    worker: { format: 'es' },
    build: {
      outDir: join(DIST, 'renderer'),
      emptyOutDir: true,
      target: 'chrome140',
      assetsInlineLimit: 0,
      cssCodeSplit: false,
      modulePreload: { polyfill: false },
      reportCompressedSize: false,
      chunkSizeWarningLimit: 4096,
      // The glTF library names these for its file access, which the window never uses.
      rolldownOptions: { external: ['node:fs', 'node:path'] },
    },
  });
  compileEagerly(join(DIST, 'renderer/assets'));
}

/**
 * V8 caches only those of a module's functions that its first lines call, and compiles the others
 * again at each launch, unless the file begins with this hint.
 * @param {string} folder
 */
function compileEagerly(folder) {
  const name = readdirSync(folder).find((each) => /^start-.*\.js$/.test(each));
  if (!name) throw new Error("The page's main chunk is no longer named after renderer/start.ts");
  const path = join(folder, name);
  writeFileSync(path, `//# allFunctionsCalledOnLoad\n${readFileSync(path, 'utf8')}`);
}

async function buildSample() {
  const outfile = join(ROOT, '.cache/sample.mjs');
  const [wad, generator] = [join(DIST, 'sample.wad'), () => readFileSync(outfile, 'utf8')];
  const earlier = existsSync(wad) && existsSync(outfile) && generator();
  await esbuild.build({ ...FOR_NODE, entryPoints: ['build/sample/sample.ts'], outfile });
  // The bundle is all that the sample depends on.
  if (generator() === earlier) return;
  rmSync(wad, { force: true });
  const { makeSample } = await import(pathToFileURL(outfile).href);
  writeFileSync(wad, makeSample());
}

run(process.execPath, [join(ROOT, 'build/kernel.mjs')], { cwd: ROOT, stdio: 'inherit' });
await buildNodeSide();
// X11 is handed every pixel of it again with each change of the menu, so it is a small one.
copyFileSync(join(ROOT, 'build/window-icon.png'), join(DIST, 'icon.png'));
if (!process.argv.includes('--no-window')) await Promise.all([buildRenderer(), buildSample()]);
