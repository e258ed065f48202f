/** Kept small, so that the first file is on its way while the rest of the page's code loads. */
import { request } from './workspace/bridge';
import { readAhead } from './workspace/reading';

async function start(): Promise<void> {
  const loading = import('./start');
  const startup = await request('startup', undefined);
  if (startup.files.length > 0) readAhead(startup.files[0].handle);
  await (await loading).startWindow(startup);
}

void start();
