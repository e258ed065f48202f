import { contextBridge, ipcRenderer, webUtils } from 'electron';
import {
  DROP_CHANNEL,
  EVENT_CHANNEL,
  REQUEST_NAMES,
  type AnyEvent,
  type Bridge,
} from '@shared/bridge/bridge';
import { deliver } from './deliver';

type DroppedFile = Parameters<typeof webUtils.getPathForFile>[0];

const requests = Object.fromEntries(
  REQUEST_NAMES.map((name) => [name, (input: unknown) => ipcRenderer.invoke(name, input)]),
);

contextBridge.exposeInMainWorld('wadwright', {
  ...requests,
  adoptDropped(files: DroppedFile[]) {
    // A File that the page made itself has no path.
    const paths = files.map((file) => webUtils.getPathForFile(file)).filter(Boolean);
    return ipcRenderer.invoke(DROP_CHANNEL, paths);
  },
  deliver,
  listen(listener: (event: AnyEvent) => void) {
    ipcRenderer.on(EVENT_CHANNEL, (_, event: AnyEvent) => listener(event));
  },
} as Bridge<DroppedFile>);
