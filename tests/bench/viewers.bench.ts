/** Every lump of Freedoom 2 through its viewer, in the real window. */
import { startApp } from '../support/launch';
import { FREEDOOM2 } from '../support/outside';
import { viewEveryLump } from '../support/viewing';
import { report } from './harness';

export default async function viewers() {
  const app = await startApp({ files: [FREEDOOM2.path] });
  try {
    await app.waitForMap();
    const faults = [...(await viewEveryLump(app)), ...app.errors];
    report({
      what: 'Viewers that fail',
      value: faults.length,
      unit: 'lumps',
      atMost: 0,
      detail: faults[0],
    });
  } finally {
    await app.close();
  }
}
