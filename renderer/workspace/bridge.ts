import { unpackError } from '@shared/base/errors';
import { Listeners, type Unsubscribe } from '@shared/base/listeners';
import type {
  AnyEvent,
  Bridge,
  Events,
  FileRef,
  Reply,
  RequestInput,
  RequestName,
  RequestOutput,
} from '@shared/bridge/bridge';

declare global {
  interface Window {
    readonly wadwright: Bridge<File>;
  }
}

const events = new Listeners<AnyEvent>();
window.wadwright.listen((event) => events.tell(event));

export function unwrap<T>(reply: Reply<T>): T {
  if ('error' in reply) throw unpackError(reply.error);
  return reply.value;
}

/** Asks the main process. The input must be plain data: a Vue proxy cannot be sent. */
export async function request<N extends RequestName>(
  name: N,
  input: RequestInput<N>,
): Promise<RequestOutput<N>> {
  const ask = window.wadwright[name] as (
    input: RequestInput<N>,
  ) => Promise<Reply<RequestOutput<N>>>;
  return unwrap(await ask(input));
}

export async function droppedFiles(event: DragEvent): Promise<FileRef[]> {
  return unwrap(await window.wadwright.adoptDropped([...(event.dataTransfer?.files ?? [])]));
}

export function onMainEvent<N extends keyof Events>(
  name: N,
  listener: (payload: Events[N]) => unknown,
): Unsubscribe {
  return events.add((event) => {
    if (event.name === name) listener(event.payload as Events[N]);
  });
}
