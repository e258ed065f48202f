import { realpathSync } from 'node:fs';
import { basename } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Script } from 'node:vm';
import { InputError } from '@shared/base/errors';
import { MAX_SCRIPT_BYTES } from '@shared/base/limits';
import { decodeText } from '@shared/base/text';
import { scriptFault, type LoadedScript } from '@shared/edit/script/run';
import { readFileWithinLimit } from '../files/read';
import { fail } from './failure';
import { printMessage } from './output';

const IMPORT = /\bimport\s*[.(]|^\s*import[\s{*'"]|^\s*export\b.*\bfrom\s*['"]/m;

const SILENT_WAIT_MS = 2000;

function noteEarlyExit(code: number): void {
  if (code === 0) printMessage('wadwright: the script exited, so nothing was written');
}

/** A comment that names the script's type says `import` too. */
function usesOtherFiles(text: string): boolean {
  return IMPORT.test(text.replace(/@\w+ \{import\(/g, ''));
}

/**
 * A script that stands alone is loaded from its text, so that neither its encoding, its file's
 * ending nor a package.json above it matters. One that imports is Node's to load.
 */
export async function loadScript(path: string): Promise<LoadedScript> {
  const name = basename(path);
  const { text } = decodeText(await readFileWithinLimit(path, MAX_SCRIPT_BYTES));
  const url = pathToFileURL(realpathSync(path)).href;
  const inline = `data:text/javascript,${encodeURIComponent(`${text}\n//# sourceURL=${url}`)}`;
  // Node would print a stack trace for what the script throws from a timer or an unawaited call.
  process.on('uncaughtException', (error) => fail(scriptFault(error, { name, url })));
  process.once('exit', noteEarlyExit);
  try {
    const exports = await finishing(name, import(usesOtherFiles(text) ? url : inline));
    return { name, url, exports };
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw scriptFault(error instanceof SyntaxError ? withLine(error, text, url) : error, {
      name,
      url,
    });
  }
}

/** Node does not say where a module's syntax is wrong, but does for the same text as a script. */
function withLine(error: SyntaxError, text: string, url: string): unknown {
  try {
    const plain = text
      .replace(/^export default\b/m, 'globalThis.main =')
      .replace(/^export\b/gm, '');
    new Script(`'use strict';${plain}`, { filename: url });
  } catch (located) {
    if (located instanceof SyntaxError && located.message === error.message) return located;
  }
  return error;
}

/** Without this, Node would end quietly once a script awaited something that cannot happen. */
export function finishing<T>(name: string, work: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const giveUp = (): void =>
      reject(new InputError('it waits for something that can never happen', { file: name }));
    process.once('beforeExit', giveUp);
    work.then(resolve, reject).finally(() => process.off('beforeExit', giveUp));
  });
}

/** Waits for what the script left running, so that a fault there comes before any output. */
export async function leaveScript(): Promise<void> {
  const explain = (): void =>
    printMessage('wadwright: waiting for a timer or other work that the script left running');
  const timer = setTimeout(explain, SILENT_WAIT_MS).unref();
  await new Promise((resolve) => process.once('beforeExit', resolve));
  clearTimeout(timer);
  process.off('exit', noteEarlyExit);
}
