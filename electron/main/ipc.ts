import { ipcMain, type IpcMainInvokeEvent } from 'electron';
import * as z from 'zod';
import { packError } from '@shared/base/errors';
import { MAX_FILE_BYTES } from '@shared/base/limits';
import { DROP_CHANNEL, REQUEST_NAMES, type Reply } from '@shared/bridge/bridge';
import { BYTES, INDEX } from '../files/schemas';
import { archiveHandlers } from './handlers/archives';
import { fileHandlers } from './handlers/files';
import { handler, type Handler, type Handlers } from './handlers/handler';
import { jobHandlers } from './handlers/jobs';
import { journalHandlers } from './handlers/journals';
import { portHandlers } from './handlers/ports';
import { readingHandlers } from './handlers/reading';
import { settingsHandlers } from './handlers/settings';
import { windowHandlers } from './handlers/window';
import { PAGE } from './protocol';
import type { Services } from './services';

const HANDLERS: Handlers = {
  addPiece: handler(
    z.object({ parcel: INDEX, size: INDEX.max(MAX_FILE_BYTES), at: INDEX, bytes: BYTES }),
    (piece, { parcels }) => parcels.add(piece),
  ),
  ...archiveHandlers,
  ...fileHandlers,
  ...jobHandlers,
  ...journalHandlers,
  ...portHandlers,
  ...readingHandlers,
  ...settingsHandlers,
  ...windowHandlers,
};

const adoptDropped = handler(z.array(z.string()), (paths, { handles }) =>
  paths.map((path) => handles.grant(path, 'edit')),
);

/** The only use of `ipcMain`: no message is acted on before its sender and shape are checked. */
export function answerRequests(services: Services): void {
  function answer(channel: string, { run }: Handler<unknown>): void {
    ipcMain.handle(channel, async (event, input): Promise<Reply<unknown>> => {
      try {
        if (!isFromOurPage(event, services)) throw new Error('The sender is not our page');
        return { value: await services.parcels.lend(input, (whole) => run(whole, services)) };
      } catch (error) {
        return { error: packError(error) };
      }
    });
  }
  for (const name of REQUEST_NAMES) answer(name, HANDLERS[name]);
  answer(DROP_CHANNEL, adoptDropped);
}

function isFromOurPage({ senderFrame }: IpcMainInvokeEvent, { window }: Services): boolean {
  return senderFrame === window.webContents.mainFrame && senderFrame.url === PAGE;
}
