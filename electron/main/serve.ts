/** The entry point of the bundle that holds all that the page asks of us; see `main.ts`. */
import type { BrowserWindow } from 'electron';
import { Settings } from '../files/settings';
import { answerRequests } from './ipc';
import { PAGE } from './protocol';
import { Services } from './services';

/** A page that dies again this soon is left dead, rather than reloaded for ever. */
const CRASH_LOOP_MS = 3000;

export function serve(window: BrowserWindow, dataFolder: string): Services {
  const services = new Services(window, new Settings(dataFolder), dataFolder);
  answerRequests(services);
  lookAfterWindow(services);
  return services;
}

/** Asks before unsaved work is closed, and brings the page back after a crash. */
function lookAfterWindow(services: Services): void {
  const { window, settings } = services;
  let isResponsive = true;
  let lastCrashAt = 0;
  const reload = (): void => {
    if (!window.isDestroyed()) void window.loadURL(PAGE);
  };
  window.on('unresponsive', () => (isResponsive = false));
  window.on('responsive', () => (isResponsive = true));
  window.on('close', (event) => {
    // A hung page cannot answer. Its journal is offered back at the next start.
    if (services.hasUnsavedWork && isResponsive) {
      event.preventDefault();
      return services.send('closeRequested', undefined);
    }
    const { width, height } = window.getNormalBounds();
    try {
      settings.window.update({ width, height, isMaximized: window.isMaximized() });
    } catch {
      // A size that cannot be stored is no reason to stay open.
    }
  });
  window.webContents.on('render-process-gone', () => {
    services.pageGone();
    // Loading from within this event would crash the main process too.
    if (Date.now() - lastCrashAt > CRASH_LOOP_MS) setTimeout(reload);
    lastCrashAt = Date.now();
  });
}
