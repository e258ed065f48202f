import { on } from 'node:events';
import { closeSync, openSync, readSync } from 'node:fs';
import type { MessagePortMain } from 'electron';
import * as z from 'zod';
import { MAX_FILE_BYTES } from '@shared/base/limits';
import { PIECE_BYTES } from '@shared/bridge/parcels';
import {
  PIECES_PER_RECEIPT,
  READ_PURPOSES,
  type Delivery,
  type Sent,
} from '@shared/bridge/reading';
import { onDisk } from '../../files/faults';
import { readContentWith, sizeWithinLimit } from '../../files/read';
import { INDEX } from '../../files/schemas';
import { archiveFileFor } from './archives';
import { handler, type Handler } from './handler';

const READING = z.object({
  handle: INDEX,
  purpose: z.enum(READ_PURPOSES),
  mostBytes: INDEX.max(MAX_FILE_BYTES).optional(),
});

/** Answers a `Reading` that came with this port. */
export function readingHandler(port: MessagePortMain): Handler<Sent> {
  return handler(READING, async ({ handle, purpose, mostBytes }, services) => {
    const send = (path: string): Promise<number> =>
      onDisk('read', path, () => sendFile(path, sizeWithinLimit(path, mostBytes), port));
    const path = services.handles.pathOf(handle);
    if (purpose === 'file') return { bytes: await send(path) };
    if (purpose === 'look') return readContentWith(path, send);
    return archiveFileFor(handle, services).readWith(send);
  });
}

/** Returns how many bytes it sent. */
async function sendFile(path: string, size: number, port: MessagePortMain): Promise<number> {
  const post = (delivery: Delivery): void => port.postMessage(delivery);
  const descriptor = openSync(path, 'r');
  const receipts = on(port, 'message', { close: ['close'] });
  port.start();
  try {
    post({ size });
    const buffer = new Uint8Array(Math.min(size, PIECE_BYTES));
    let sent = 0;
    for (let pieces = 0; sent < size; pieces++) {
      // Each piece holds a file descriptor and shared memory until the page has taken it.
      const mustWait = pieces > PIECES_PER_RECEIPT && pieces % PIECES_PER_RECEIPT === 0;
      if (mustWait && (await receipts.next()).done) throw new Error('The page stopped reading');
      const length = readSync(descriptor, buffer, { length: Math.min(buffer.length, size - sent) });
      if (length === 0) break;
      // A view would take all of its buffer with it.
      post({ piece: length < buffer.length ? buffer.slice(0, length) : buffer });
      sent += length;
    }
    return sent;
  } finally {
    closeSync(descriptor);
  }
}
