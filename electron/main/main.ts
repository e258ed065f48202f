import { createRequire } from 'node:module';
import { app, Menu } from 'electron';
import { once } from '@shared/base/remembered';
import { MENU_BAR } from '@shared/bridge/menu';
import { readFirstLook } from '../files/firstLook';
import { pathsAmong } from './arguments';
import { lockDown } from './lockdown';
import { declareScheme, PAGE, servePage } from './protocol';
import type * as Serving from './serve';
import type { Services } from './services';
import { setChromiumSwitches } from './switches';
import { createWindow } from './window';

/** Most of our code is loaded only once the page is on its way, while its own process starts. */
function start(): Promise<Services> {
  lockDown();
  const dataFolder = app.getPath('userData');
  const window = createWindow(readFirstLook(dataFolder));
  return new Promise((resolve) => {
    const load = (): void => {
      const { serve } = createRequire(import.meta.url)('./serve.js') as typeof Serving;
      resolve(serve(window, dataFolder));
    };
    servePage(once(() => setImmediate(load)));
    void window.loadURL(PAGE);
  });
}

function runAsFirstInstance(): void {
  setChromiumSwitches();
  // The bar's titles are there from the start, so that the page is laid out only once.
  Menu.setApplicationMenu(
    Menu.buildFromTemplate(MENU_BAR.map((label) => ({ label, submenu: [] }))),
  );
  declareScheme();

  const started = app.whenReady().then(start);
  const open = async (paths: string[]): Promise<void> => {
    const services = await started;
    services.open(paths);
    if (services.window.isMinimized()) services.window.restore();
    services.window.focus();
  };
  void open(pathsAmong(process.argv, process.cwd(), app.getAppPath()));
  app.on('second-instance', (_, argv, cwd) => void open(pathsAmong(argv, cwd, app.getAppPath())));
  app.on('open-file', (event, path) => {
    event.preventDefault();
    void open([path]);
  });
  app.on('window-all-closed', () => app.quit());
}

// Two windows on one file is how work gets lost, so a second launch hands its files to the first.
if (app.requestSingleInstanceLock()) runAsFirstInstance();
else app.quit();
