import { fileURLToPath } from 'node:url';
import { BrowserWindow, nativeTheme, screen } from 'electron';
import type { FirstLook } from '../files/firstLook';

/** The theme's window colours, so that nothing flashes before the page is drawn. */
const BACKGROUNDS = { dark: '#1b1d22', light: '#f3f4f6' };

export function createWindow({ theme, width, height, isMaximized }: FirstLook): BrowserWindow {
  nativeTheme.themeSource = theme;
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
      // The usual cache is made only at the third launch.
      v8CacheOptions: 'bypassHeatCheck',
      // A hidden window must still write its recovery journal on time.
      backgroundThrottling: false,
    },
  });
  if (isMaximized) window.maximize();
  return window;
}
