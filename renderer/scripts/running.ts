import type { NamedBytes } from '@shared/base/bytes';
import { counted, perKind } from '@shared/base/elements';
import { cancellation, InputError, unpackError } from '@shared/base/errors';
import { decodeText } from '@shared/base/text';
import { applyChanges, snapshotOf } from '@shared/edit/script/remote';
import { diffSize } from '@shared/map/diff';
import { notify } from '../ui/notices';
import { withProgress } from '../ui/tasks';
import type { OpenMap } from '../workspace/openMap';
import type { ScriptReply, ScriptRequest } from './messages';

function runInWorker(request: ScriptRequest, signal: AbortSignal): Promise<ScriptReply> {
  const worker = new Worker(new URL('./scriptWorker.ts', import.meta.url), { type: 'module' });
  return new Promise<ScriptReply>((resolve, reject) => {
    signal.addEventListener('abort', () => reject(cancellation()));
    worker.addEventListener('message', ({ data }) => resolve(data));
    worker.addEventListener('error', (event) => {
      event.preventDefault();
      reject(new InputError(event.message ?? 'it could not be started', { file: request.name }));
    });
    worker.postMessage(request);
  }).finally(() => worker.terminate());
}

/** The script works on a copy, so one that throws or is cancelled cannot have changed the map. */
export async function runScriptOn(map: OpenMap, file: NamedBytes): Promise<void> {
  const { document, selection } = map;
  const { name } = file;
  document.makeWay();
  const { state } = document.history;
  if (document.isEditing) throw new InputError('finish or cancel the edit first');
  const request = {
    name,
    source: decodeText(file.data).text,
    snapshot: snapshotOf(document),
    selected: perKind((kind) => selection.ids(kind)),
  };
  const reply = await withProgress(`Running ${name}`, ({ signal }) => runInWorker(request, signal));
  if (reply.log?.length > 0) notify(reply.log.join('\n'));
  if ('error' in reply) throw unpackError(reply.error);
  if (map.isClosed || document.history.state !== state) {
    const reason = 'the map was edited or closed while it ran, so its changes were not made';
    throw new InputError(reason, { file: name });
  }
  const changed = document.edit(`Run ${name}`, (edit) => {
    applyChanges(edit, reply.changes);
    return diffSize(edit.diff);
  });
  notify(`${name} changed ${changed > 0 ? counted(changed, 'element') : 'nothing'}`, {
    tone: 'success',
  });
}
