// Compiles the builders' AssemblyScript kernel into a module that holds the WebAssembly as text,
// which every bundle and test runner can then import with no loader. Does nothing when it is fresh.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const SCRIPT = fileURLToPath(import.meta.url);
const SOURCES = join(dirname(SCRIPT), '../shared/builders/kernel');
const OUTPUT = join(SOURCES, '../generated/wasm.ts');
const FLAGS = [
  ...['--optimizeLevel', '3', '--shrinkLevel', '0', '--enable', 'simd'],
  ...['--runtime', 'stub', '--noAssert', '--use', 'abort='],
];

function fingerprint() {
  const names = readdirSync(SOURCES, { recursive: true, encoding: 'utf8' });
  const paths = names.filter((name) => name.endsWith('.ts')).map((name) => join(SOURCES, name));
  const hash = createHash('sha256');
  for (const path of [SCRIPT, ...paths.sort()]) hash.update(readFileSync(path));
  return hash.digest('hex');
}

async function compile() {
  const { default: asc } = await import('assemblyscript/asc');
  let base64 = '';
  const { error, stderr } = await asc.main(
    ['main.ts', '--baseDir', SOURCES, '--outFile', 'kernel.wasm', ...FLAGS],
    {
      writeFile: (_name, contents) => {
        base64 = Buffer.from(contents).toString('base64');
      },
    },
  );
  if (error) throw new Error(`The builders' kernel did not compile:\n${stderr.toString()}`);
  return base64;
}

async function buildKernel() {
  const heading = `// Made by build/kernel.mjs from sources ${fingerprint()}\n`;
  if (existsSync(OUTPUT) && readFileSync(OUTPUT, 'utf8').startsWith(heading)) return;
  const base64 = await compile();
  mkdirSync(dirname(OUTPUT), { recursive: true });
  writeFileSync(OUTPUT, `${heading}export const KERNEL_BASE64: string = '${base64}';\n`);
}

if (process.argv[1] === SCRIPT) await buildKernel();
