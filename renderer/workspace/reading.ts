import { NO_BYTES, release } from '@shared/base/bytes';
import type { Reply } from '@shared/bridge/bridge';
import {
  PIECES_PER_RECEIPT,
  READ_CHANNEL,
  type Delivery,
  type Reading,
  type Sent,
} from '@shared/bridge/reading';
import type { ArchiveContent } from '@shared/saving/content';
import { unwrap } from './bridge';

export async function readBytes(handle: number, mostBytes?: number): Promise<Uint8Array> {
  return (await receive({ handle, purpose: 'file', mostBytes })).bytes;
}

export async function readContent(
  handle: number,
  purpose: 'look' | 'work',
): Promise<ArchiveContent> {
  const { sent, bytes } = await receive({ handle, purpose });
  return 'files' in sent ? sent : { bytes };
}

async function receive(reading: Reading): Promise<{ sent: Sent; bytes: Uint8Array }> {
  const { port1: port, port2: farEnd } = new MessageChannel();
  let bytes = NO_BYTES;
  let [filled, pieces] = [0, 0];
  const reply = new Promise<Reply<Sent>>((resolve, reject) => {
    port.onmessage = ({ data: delivery }: MessageEvent<Delivery>) => {
      try {
        if ('size' in delivery) bytes = new Uint8Array(delivery.size);
        else if ('piece' in delivery) {
          if (++pieces % PIECES_PER_RECEIPT === 0) port.postMessage(undefined);
          bytes.set(delivery.piece, filled);
          filled += delivery.piece.length;
          release(delivery.piece);
        } else resolve(delivery);
      } catch (error) {
        reject(error);
      }
    };
  });
  // A port cannot cross the bridge, so the preload script takes it from here.
  window.postMessage({ [READ_CHANNEL]: reading }, location.origin, [farEnd]);
  const sent = unwrap(await reply.finally(() => port.close()));
  return { sent, bytes: bytes.subarray(0, filled) };
}
