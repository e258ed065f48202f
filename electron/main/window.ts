import { fileURLToPath } from 'node:url';
import { BrowserWindow, nativeTheme, screen } from 'electron';
import type { Settings } from '../files/settings';
import { PAGE } from './protocol';
import type { Services } from './services';

/** The theme's window colours, so that nothing flashes before the page is drawn. */
const BACKGROUNDS = { dark: '#1b1d22', light: '#f3f4f6' };
/** A page that dies again this soon is left dead, rather than reloaded for ever. */
const CRASH_LOOP_MS = 3000;

export function createWindow(settings: Settings): BrowserWindow {
  const { theme } = settings.preferences.value.preferences;
  nativeTheme.themeSource = theme === 'system' || theme === 'light' ? theme : 'dark';
  const { width, height, isMaximized } = settings.window.value;
  const room = screen.getPrimaryDisplay().workAreaSize;
  const window = new BrowserWindow({
    title: 'Wadwright',
    width: Math.min(width, room.width),
    height: Math.min(height, room.height),
    minWidth: 900,
    minHeight: 560,
    backgroundColor: nativeTheme.shouldUseDarkColors ? BACKGROUNDS.dark : BACKGROUNDS.light,
    icon: fileURLToPath(new URL('../icon.png', import.meta.url)),
    webPreferences: {
      preload: fileURLToPath(new URL('./preload.cjs', import.meta.url)),
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      spellcheck: false,
      // The usual cache leaves out every function that the first lines of the page do not call.
      v8CacheOptions: 'bypassHeatCheckAndEagerCompile',
      // A hidden window must still write its recovery journal on time.
      backgroundThrottling: false,
    },
  });
  if (isMaximized) window.maximize();
  return window;
}

/** Asks before unsaved work is closed, and brings the page back after a crash. */
export function lookAfterWindow(services: Services): void {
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
