/**
 * What the window must know before it can be made. The settings proper take long to load, so they
 * follow it, and it is they who report a damaged file.
 */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { decodeText } from '@shared/base/text';

export const PREFERENCES_FILE = 'settings.json';
export const WINDOW_FILE = 'window.json';
export const USUAL_WINDOW = { width: 1440, height: 900, isMaximized: false };

export type FirstLook = typeof USUAL_WINDOW & { theme: 'system' | 'light' | 'dark' };

function fieldsIn(path: string): Record<string, unknown> {
  try {
    return { ...JSON.parse(decodeText(readFileSync(path)).text) };
  } catch {
    return {};
  }
}

function pixelsOr(value: unknown, usual: number): number {
  return typeof value === 'number' && Number.isSafeInteger(value) && value > 0 ? value : usual;
}

export function readFirstLook(folder: string): FirstLook {
  const { theme } = Object(fieldsIn(join(folder, PREFERENCES_FILE)).preferences);
  const { width, height, isMaximized } = fieldsIn(join(folder, WINDOW_FILE));
  return {
    theme: theme === 'system' || theme === 'light' ? theme : 'dark',
    width: pixelsOr(width, USUAL_WINDOW.width),
    height: pixelsOr(height, USUAL_WINDOW.height),
    isMaximized: isMaximized === true,
  };
}
