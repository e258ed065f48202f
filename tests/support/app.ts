import { expect, onTestFinished } from 'vitest';
import { findElectron } from '../../build/electron.mjs';
import { startApp, type LaunchOptions } from './launch';
import { tool, type Outside } from './outside';

const electron = findElectron();
const display = process.platform === 'linux' ? tool('Xvfb') : undefined;

/** For `describeWith`: Electron, and a display to run it on. */
export const WINDOW: Outside = {
  path: electron ?? '',
  absent: electron ? display?.absent : 'Electron was not found',
  required: true,
};

/** Starts the app for the running test, which fails if the page logs an error. */
export async function launchApp(options?: LaunchOptions) {
  const app = await startApp(options);
  onTestFinished(async () => {
    await app.close();
    expect(app.errors).toEqual([]);
  });
  return app;
}
