import { InputError, messageOf } from '../../base/errors';
import type { MapDocument } from '../../map/document';
import type { Edit } from '../../map/edit';
import type { ScriptMap } from './api';
import { scriptMapOf, type Selected } from './scriptMap';

const TOO_LATE = 'it changes the map after it has returned; await the work that it starts';

/** A script's module, and how to name it in a message. */
export interface LoadedScript {
  readonly name: string;
  /** What stack traces call it. */
  readonly url: string;
  readonly exports: { readonly default?: unknown };
}

function wordsOf(thrown: unknown): string {
  const isRecord = typeof thrown === 'object' && !(thrown instanceof Error);
  try {
    return isRecord ? `it threw ${JSON.stringify(thrown)}` : messageOf(thrown);
  } catch {
    return 'it threw an object';
  }
}

/** Whatever a script threw, as a fault that names the script and its line. */
export function scriptFault(
  error: unknown,
  { name, url }: Omit<LoadedScript, 'exports'>,
  knownLine?: number,
): InputError {
  const stack = error instanceof Error ? (error.stack ?? '') : '';
  const line = /^:(\d+)/.exec(stack.split(url).at(1) ?? '')?.[1];
  const isPlain =
    !(error instanceof Error) || error instanceof InputError || error.name === 'Error';
  const reason = isPlain ? wordsOf(error) : `${error.name}: ${error.message}`;
  return new InputError(reason, {
    file: name,
    line: line === undefined ? knownLine : Number(line),
  });
}

/** Runs a script as one undo step. If it throws, the map is as it was. */
export async function runScript(
  map: MapDocument,
  script: LoadedScript,
  selected: Selected = {},
): Promise<void> {
  const main = script.exports.default;
  const edit = map.begin(`Run ${script.name}`);
  try {
    if (typeof main !== 'function') throw new InputError('its default export must be a function');
    const halfDone: unknown[] = [];
    await main(watched(edit, scriptMapOf(edit, selected), halfDone));
    if (halfDone.length > 0) throw halfDone[0];
    edit.commit();
  } catch (error) {
    throw scriptFault(error, script);
  } finally {
    edit.rollback();
  }
}

/** A script may catch a refusal and go on, but not one that stopped an operation half way. */
function watched({ map }: Edit, api: ScriptMap, halfDone: unknown[]): ScriptMap {
  const watch = (member: unknown): unknown =>
    typeof member !== 'function'
      ? member
      : (...args: unknown[]) => {
          const { revision } = map;
          try {
            return member(...args);
          } catch (error) {
            if (!map.isEditing && !(error instanceof InputError)) throw new InputError(TOO_LATE);
            if (map.revision !== revision) halfDone.push(error);
            throw error;
          }
        };
  const members = Object.entries(api).map(([name, member]) => [name, watch(member)]);
  return Object.freeze(Object.fromEntries(members));
}
