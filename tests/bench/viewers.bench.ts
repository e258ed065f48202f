/** Every lump of both Freedooms through its viewer, in the real window. */
import { basename } from 'node:path';
import { startApp } from '../support/launch';
import { FREEDOOM1, FREEDOOM2 } from '../support/outside';
import { viewEveryLump } from '../support/viewing';
import { report } from './harness';

async function viewAll(path: string) {
  const app = await startApp({ files: [path] });
  try {
    await app.waitForMap();
    const faults = [...(await viewEveryLump(app)), ...app.errors];
    report({
      what: `Viewers that fail in ${basename(path)}`,
      value: faults.length,
      unit: 'lumps',
      atMost: 0,
      detail: faults[0],
    });
  } finally {
    await app.close();
  }
}

export default async function viewers() {
  for (const { path } of [FREEDOOM1, FREEDOOM2]) await viewAll(path);
}
