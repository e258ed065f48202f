import { app, Menu } from 'electron';
import { MENU_BAR } from '@shared/bridge/menu';
import { Settings } from '../files/settings';
import { pathsAmong } from './arguments';
import { answerRequests } from './ipc';
import { lockDown } from './lockdown';
import { declareScheme, PAGE, servePage } from './protocol';
import { Services } from './services';
import { setChromiumSwitches } from './switches';
import { createWindow, lookAfterWindow } from './window';

function start(): Services {
  lockDown();
  servePage();
  const dataFolder = app.getPath('userData');
  const settings = new Settings(dataFolder);
  const services = new Services(createWindow(settings), settings, dataFolder);
  answerRequests(services);
  lookAfterWindow(services);
  void services.window.loadURL(PAGE);
  return services;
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
