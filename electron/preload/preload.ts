import { contextBridge, ipcRenderer, webUtils } from 'electron';
import {
  DROP_CHANNEL,
  EVENT_CHANNEL,
  REQUEST_NAMES,
  type AnyEvent,
  type Bridge,
} from '@shared/bridge/bridge';
import { READ_CHANNEL } from '@shared/bridge/reading';

/** The little of the DOM that is used here. */
declare const window: {
  addEventListener(type: 'message', listener: (event: PageMessage) => void): void;
};
interface PageMessage {
  source: unknown;
  data?: Record<string, unknown>;
  ports: NonNullable<Parameters<typeof ipcRenderer.postMessage>[2]>;
}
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
  listen(listener: (event: AnyEvent) => void) {
    ipcRenderer.on(EVENT_CHANNEL, (_, event: AnyEvent) => listener(event));
  },
} as Bridge<DroppedFile>);

window.addEventListener('message', ({ source, data, ports }) => {
  const reading = data?.[READ_CHANNEL];
  if (source === window && reading) ipcRenderer.postMessage(READ_CHANNEL, reading, [...ports]);
});
