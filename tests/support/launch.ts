/** Drives the real app. It needs no test runner, so benchmarks use it too. */
import { mkdtempSync, writeFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { _electron, type ElectronApplication, type Page } from 'playwright-core';
import { findElectron } from '../../build/electron.mjs';
import type { OpenMap } from '../../renderer/workspace/openMap';
import type { useWorkspace } from '../../renderer/workspace/workspace';
import { startDisplay } from './display';
import { ROOT } from './paths';

type Workspace = ReturnType<typeof useWorkspace>;

export interface LaunchOptions {
  /** Opened as arguments. The first map of each is shown. */
  files?: string[];
  /** Of the page, in pixels. */
  size?: [width: number, height: number];
  preferences?: Record<string, unknown>;
  /** Where settings, backups and journals go; a fresh folder unless given. */
  dataFolder?: string;
  env?: Record<string, string>;
  /** A packaged app to run instead of the checkout. */
  executable?: string;
}

const PATIENCE_MS = 60_000;
const WORKSPACE = `document.querySelector('#app').__vue_app__.config.globalProperties.$pinia._s.get('workspace')`;

export class App {
  /** Uncaught errors and console errors, which a sound run has none of. */
  readonly errors: string[] = [];
  private readonly child;

  constructor(
    readonly electron: ElectronApplication,
    readonly page: Page,
    readonly dataFolder: string,
    private readonly cleanUp: () => Promise<void>,
  ) {
    this.child = electron.process();
    page.on('pageerror', (error) => this.errors.push(error.stack ?? error.message));
    page.on('console', (message) => message.type() === 'error' && this.errors.push(message.text()));
  }

  /** Runs a self-contained function in the page. Its argument and result must be plain data. */
  inWorkspace<R, A = undefined>(work: (workspace: Workspace, arg: A) => R, arg?: A) {
    // A bundler may have wrapped inner functions in calls to __name.
    const call = `(${work})(${WORKSPACE}, ${JSON.stringify(arg)})`;
    return this.page.evaluate<Awaited<R>>(`((__name) => ${call})((inner) => inner)`);
  }

  /** The same, for the map in front. */
  inMap<R, A = undefined>(work: (map: OpenMap, arg: A) => R, arg?: A) {
    const onMap = `(workspace, arg) => (${work})(workspace.activeMap, arg)`;
    return this.inWorkspace<R, A>(onMap as never, arg);
  }

  /**
   * Runs a function that returns at once in the main process. The debugger can lose the answer to
   * a garbage collection, by which time the function has run.
   */
  private async inMain<A>(work: (electron: typeof import('electron'), arg: A) => void, arg: A) {
    await this.electron.evaluate(work as never, arg).catch((error: Error) => {
      if (!error.message.includes('garbage collected')) throw error;
    });
  }

  async waitForMap(name?: string) {
    const shown = `${WORKSPACE}.activeMap?.document.name`;
    await this.until(name ? `${shown} === ${JSON.stringify(name)}` : shown);
    await this.wholeView();
  }

  /** The 3D view of a huge map takes several frames to fill in. */
  async wholeView() {
    await this.frames();
    await this.until(`!document.querySelector('canvas[aria-busy=true]')`);
  }

  /** Waits for an expression to be true. The driver's own way needs eval, which the page forbids. */
  async until(expression: string) {
    const giveUpAt = Date.now() + PATIENCE_MS;
    while (!(await this.page.evaluate(`Boolean(${expression})`))) {
      if (Date.now() > giveUpAt)
        throw new Error(`Still false: ${expression}\n${await this.notices()}`);
      await sleep(25);
    }
  }

  /** Waits until what has changed so far is on the screen. */
  async frames(count = 2) {
    for (let i = 0; i < count; i++) await this.page.evaluate('new Promise(requestAnimationFrame)');
  }

  /** Chooses a command as the native menu does. It does not wait for the command to finish. */
  async command(id: string) {
    await this.inMain(({ BrowserWindow }, payload) => {
      BrowserWindow.getAllWindows()[0].webContents.send('event', { name: 'command', payload });
    }, id);
    await this.frames();
  }

  /** What the system's open and save dialogs answer from now on. No paths means Cancel. */
  async answerDialogs(...paths: string[]) {
    await this.inMain(({ dialog }, filePaths) => {
      const canceled = filePaths.length === 0;
      dialog.showOpenDialog = async () => ({ canceled, filePaths });
      dialog.showSaveDialog = async () => ({ canceled, filePath: filePaths[0] });
    }, paths);
  }

  /** Saves the archive in front, as `path` if one is given, and waits until it is written. */
  async save(path?: string) {
    const saved = this.page.locator('.notice.success', { hasText: 'Saved' });
    await saved
      .getByLabel('Dismiss')
      .evaluateAll((buttons) => buttons.forEach((button) => button.click()));
    await saved.first().waitFor({ state: 'detached' });
    if (path) await this.answerDialogs(path);
    await this.command(path ? 'file.save-as' : 'file.save');
    await saved.waitFor({ state: 'attached' });
  }

  notices() {
    return this.page.locator('.notice p').allTextContents();
  }

  /** Ends the app at once, whatever is unsaved. */
  async close() {
    const { child } = this;
    if (child.exitCode === null && child.signalCode === null) {
      const ended = new Promise((resolve) => child.once('exit', resolve));
      // The driver starts it in a process group of its own, so this takes its helpers too.
      if (process.platform === 'win32') child.kill('SIGKILL');
      else process.kill(-child.pid!, 'SIGKILL');
      await ended;
    }
    await this.cleanUp();
  }
}

export async function startApp(options: LaunchOptions = {}) {
  const { files = [], size = [1366, 768], preferences, executable } = options;
  const dataFolder = options.dataFolder ?? mkdtempSync(join(tmpdir(), 'wadwright-data-'));
  if (preferences) {
    // Markers arrive whenever a background check ends, which would spoil a comparison of pictures.
    const steady = { 'problems.marksViews': false, ...preferences };
    writeFileSync(
      join(dataFolder, 'settings.json'),
      JSON.stringify({ version: 1, preferences: steady }),
    );
  }
  const display = await startDisplay();
  const electron = await _electron.launch({
    executablePath: executable ?? findElectron(),
    args: [...(executable ? [] : [ROOT]), `--user-data-dir=${dataFolder}`, ...files],
    env: { ...(process.env as Record<string, string>), ...display.env, ...options.env },
    timeout: 100_000,
  });
  const app = new App(electron, await electron.firstWindow(), dataFolder, async () => {
    display.stop();
    // A child process may write for a moment yet, and only this form of removal looks again.
    if (!options.dataFolder) await rm(dataFolder, { recursive: true, force: true, maxRetries: 5 });
  });
  app.page.setDefaultTimeout(PATIENCE_MS);
  await app.page.locator('.shell').waitFor();
  await resize(app, size);
  return app;
}

/** Also waits for the menu, which the page fills in once it is idle and which `command` stands for. */
async function resize(app: App, [width, height]: [number, number]) {
  await app.electron.evaluate(
    async ({ BrowserWindow, Menu }, size) => {
      while (!Menu.getApplicationMenu()?.getMenuItemById('file.open'))
        await new Promise((resolve) => setTimeout(resolve, 10));
      BrowserWindow.getAllWindows()[0].setContentSize(size.width, size.height);
    },
    { width, height },
  );
  await app.frames();
}
