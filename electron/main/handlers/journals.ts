import * as z from 'zod';
import { JOURNAL_ID } from '../../files/journals';
import { BYTES, INDEX, JOURNAL } from '../../files/schemas';
import { handler, type Handlers } from './handler';

const id = z.string().regex(JOURNAL_ID);

export const journalHandlers = {
  writeJournal: handler(
    z.object({
      id,
      handle: INDEX.optional(),
      journal: JOURNAL,
      blobs: z.array(z.object({ id: INDEX, data: BYTES })),
    }),
    ({ id, handle, journal, blobs }, { journals, handles }) => {
      // Recovered work can be saved to this path, so it must be one that could be saved to now.
      const canSave = handle !== undefined && handles.allows(handle, 'edit');
      return journals.write(id, canSave ? handles.pathOf(handle) : undefined, journal, blobs);
    },
  ),
  readJournal: handler(id, (id, { journals }) => journals.read(id)),
  dropJournal: handler(id, (id, { journals }) => journals.drop(id)),
} satisfies Partial<Handlers>;
