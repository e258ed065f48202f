/**
 * Runs one script on a copy of the map. A worker has no bridge, and main serves this file, by its
 * name, under a policy that lets it load the script's text and nothing else.
 */
import { packError } from '@shared/base/errors';
import { changesSince, mapFromSnapshot } from '@shared/edit/script/remote';
import { runScript, scriptFault } from '@shared/edit/script/run';
import type { ScriptReply, ScriptRequest } from './messages';

const LOG_LINES_KEPT = 8;
const LOG_LINE_LENGTH = 200;
/** The policy does not cover these, through which a script could store things or signal. */
const WITHHELD = [
  'indexedDB',
  'caches',
  'navigator',
  'BroadcastChannel',
  'webkitRequestFileSystem',
  'webkitRequestFileSystemSync',
];

function withholdStorage(): void {
  for (let scope = globalThis; scope; scope = Object.getPrototypeOf(scope)) {
    for (const name of WITHHELD) Reflect.deleteProperty(scope, name);
  }
}

/** Logging must never be what stops a script, whatever it is given. */
function spelled(value: unknown): string {
  if (typeof value !== 'object' || value instanceof Error) return String(value);
  try {
    return JSON.stringify(value instanceof Set || value instanceof Map ? [...value] : value);
  } catch {
    return '[object]';
  }
}

function captureLog(): string[] {
  const log: string[] = [];
  console.log =
    console.info =
    console.warn =
    console.error =
      (...values: unknown[]) => {
        if (log.push(values.map(spelled).join(' ').slice(0, LOG_LINE_LENGTH)) > LOG_LINES_KEPT)
          log.shift();
      };
  return log;
}

/** A syntax error has no stack, and tells its line only to those who hear it reported. */
function lineOf(error: unknown, url: string): number | undefined {
  if (!(error instanceof SyntaxError)) return undefined;
  let line: number | undefined;
  const listener = (event: ErrorEvent): void => {
    event.preventDefault();
    if (event.filename === url) line = event.lineno;
  };
  addEventListener('error', listener, { once: true });
  reportError(error);
  return line;
}

/** Rejects with the first error that the script does not catch, as in a call that is not awaited. */
function strayFault(script: { name: string; url: string }): Promise<never> {
  return new Promise((_, reject) => {
    const fail = (event: Event, error: unknown): void => {
      event.preventDefault();
      reject(scriptFault(error, script));
    };
    addEventListener('error', (event) => fail(event, event.error));
    addEventListener('unhandledrejection', (event) => fail(event, event.reason));
  });
}

/** A rejection is reported in a task of its own, which may be queued behind the first timer. */
async function strayFaultsHeard(): Promise<void> {
  for (let turn = 0; turn < 2; turn++) await new Promise((resolve) => setTimeout(resolve));
}

async function run({ name, source, snapshot, selected }: ScriptRequest): Promise<ScriptReply> {
  const map = mapFromSnapshot(snapshot);
  const { position } = map.history;
  const url = URL.createObjectURL(new Blob([source], { type: 'text/javascript' }));
  const log = captureLog();
  withholdStorage();
  try {
    const exports = await import(/* @vite-ignore */ url).catch((error: unknown) => {
      throw scriptFault(error, { name, url }, lineOf(error, url));
    });
    await Promise.race([
      strayFault({ name, url }),
      runScript(map, { name, url, exports }, selected).then(strayFaultsHeard),
    ]);
    return { log, changes: changesSince(map, position) };
  } catch (error) {
    return { log, error: packError(error) };
  }
}

addEventListener('message', async ({ data }) => postMessage(await run(data)), { once: true });
