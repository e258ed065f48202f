import * as z from 'zod';
import { MAX_FILE_BYTES } from '@shared/base/limits';
import { READ_PURPOSES, type Offer } from '@shared/bridge/reading';
import { readContentWith } from '../../files/read';
import { INDEX } from '../../files/schemas';
import { archiveFileFor } from './archives';
import { handler, type Handlers } from './handler';

const READING = z.object({
  handle: INDEX,
  purpose: z.enum(READ_PURPOSES),
  mostBytes: INDEX.max(MAX_FILE_BYTES).optional(),
});

export const readingHandlers = {
  startReading: handler(READING, async ({ handle, purpose, mostBytes }, services) => {
    const offer = (path: string): Promise<Offer> => services.offers.open(path, mostBytes);
    const path = services.handles.pathOf(handle);
    if (purpose === 'file') return { bytes: await offer(path) };
    if (purpose === 'look') return readContentWith(path, offer);
    return archiveFileFor(handle, services).readWith(offer);
  }),

  readPiece: handler(z.object({ id: INDEX, index: INDEX }), ({ id, index }, { offers }) =>
    offers.piece(id, index),
  ),

  endReading: handler(INDEX, (id, { offers }) => offers.close(id)),
} satisfies Partial<Handlers>;
