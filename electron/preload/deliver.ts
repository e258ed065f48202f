import { ipcRenderer } from 'electron';
import { release } from '@shared/base/bytes';
import type { Reply } from '@shared/bridge/bridge';
import { PIECE_BYTES } from '@shared/bridge/parcels';
import { PIECES_UNDER_WAY, type Delivery, type Offer } from '@shared/bridge/reading';

/** The little of the DOM that is used here. */
declare const window: {
  postMessage(message: Delivery, options: { transfer: ArrayBuffer[] }): void;
};

export async function deliver({ id, size }: Offer): Promise<Reply<void>> {
  const bytes = new Uint8Array(size);
  async function takeFrom(first: number): Promise<Reply<void>> {
    for (let index = first; index * PIECE_BYTES < size; index += PIECES_UNDER_WAY) {
      const reply: Reply<Uint8Array> = await ipcRenderer.invoke('readPiece', { id, index });
      if ('error' in reply) return reply;
      bytes.set(reply.value, index * PIECE_BYTES);
      release(reply.value);
    }
    return { value: undefined };
  }
  const replies = await Promise.all([...Array(PIECES_UNDER_WAY).keys()].map(takeFrom));
  const failure = replies.find((reply) => 'error' in reply);
  if (failure) return failure;
  window.postMessage({ offer: id, buffer: bytes.buffer }, { transfer: [bytes.buffer] });
  return { value: undefined };
}
