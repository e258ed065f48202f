import { expect, onTestFinished } from 'vitest';
import { findElectron } from '../../build/electron.mjs';
import { startApp, type App, type LaunchOptions } from './launch';
import { tool, type Outside } from './outside';

const electron = findElectron();
const display = process.platform === 'linux' ? tool('Xvfb') : undefined;

/** For `describeWith`: Electron, and a display to run it on. */
export const WINDOW: Outside = {
  path: electron ?? '',
  absent: electron ? display?.absent : 'Electron was not found',
  required: true,
};

/** Preferences that leave out the 3D view. */
export const IN_2D = { layout: '2d' };

/** Starts the app for the running test, which fails if the page logs an error. */
export async function launchApp(options?: LaunchOptions) {
  const app = await startApp(options);
  onTestFinished(async () => {
    await app.close();
    expect(app.errors).toEqual([]);
  });
  return app;
}

/** The labels of the steps that Undo would take back in the map in front, oldest first. */
export const stepsOf = (app: App) =>
  app.inMap(({ document: { history } }) =>
    history.all.slice(0, history.position).map(({ label }) => label),
  );

/** For when the map in front is `roomWithDais`. */
export const raiseDais = (app: App, heightfloor: number) =>
  app.inMap((map, fields) => map.document.edit('Raise', (edit) => edit.set('sector', 1, fields!)), {
    heightfloor,
  });
