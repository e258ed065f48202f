import { release } from '@shared/base/bytes';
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
import { parcelUp } from '@shared/bridge/parcels';

declare global {
  interface Window {
    readonly wadwright: Bridge<File>;
  }
}

const events = new Listeners<AnyEvent>();
/** Undefined once the features listen. A second launch can hand over files before that. */
let early: AnyEvent[] | undefined = [];
window.wadwright.listen((event) => (early ? early.push(event) : events.tell(event)));

export function startEvents(): void {
  const waiting = early ?? [];
  early = undefined;
  for (const event of waiting) events.tell(event);
}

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

/** Sends an input's large bytes while the page stays responsive. What is left is for `request`. */
export async function sendAhead<Input>(input: Input): Promise<Input> {
  const { pieces, rest } = parcelUp(input);
  for (const piece of pieces) {
    await request('addPiece', piece);
    release(piece.bytes);
  }
  return rest as Input;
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
