import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';

/** An empty folder that lasts as long as the running test. The space in its name is on purpose. */
export function scratchFolder(): string {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'wadwright test-')));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
