import type { Delivery, Offer, Reading } from '@shared/bridge/reading';
import type { ArchiveContent } from '@shared/saving/content';
import { request, unwrap } from './bridge';

/** By handle. */
const readEarly = new Map<number, Promise<ArchiveContent>>();

/** Starts on an archive that is about to be opened for work. A failure is told when it is. */
export function readAhead(handle: number): void {
  const content = readContent(handle, 'work');
  content.catch(() => undefined);
  readEarly.set(handle, content);
}

export async function readBytes(handle: number, mostBytes?: number): Promise<Uint8Array> {
  const content = await read({ handle, purpose: 'file', mostBytes });
  if ('files' in content) throw new Error('A folder was sent for a file');
  return content.bytes;
}

export function readContent(handle: number, purpose: 'look' | 'work'): Promise<ArchiveContent> {
  const early = purpose === 'work' && readEarly.get(handle);
  return early ? early.finally(() => readEarly.delete(handle)) : read({ handle, purpose });
}

async function read(reading: Reading): Promise<ArchiveContent> {
  const content = await request('startReading', reading);
  return 'files' in content ? content : { bytes: await take(content.bytes) };
}

async function take(offer: Offer): Promise<Uint8Array> {
  const listening = new AbortController();
  const delivered = new Promise<ArrayBuffer>((resolve) => {
    const listen = ({ source, data }: MessageEvent<Delivery | undefined>): void => {
      if (source === window && data?.offer === offer.id) resolve(data.buffer);
    };
    window.addEventListener('message', listen, { signal: listening.signal });
  });
  try {
    unwrap(await window.wadwright.deliver(offer));
    return new Uint8Array(await delivered);
  } finally {
    listening.abort();
    void request('endReading', offer.id);
  }
}
