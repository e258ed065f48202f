import { createPinia } from 'pinia';
import { createApp } from 'vue';
import './ui/theme.css';
import './ui/controls.css';

import { once } from '@shared/base/remembered';
import type { Startup } from '@shared/bridge/bridge';
import AppShell from './shell/AppShell.vue';
import { installFeatures, type Feature } from './shell/features';
import { reportError } from './ui/notices';
import { startEvents } from './workspace/bridge';
import { takeStartup } from './workspace/environment';
import { afterPaint, openFiles } from './workspace/opening';

const LONGEST_BLANK_MS = 400;
const QUICK_MAP_LUMP_BYTES = 2 ** 20;

const features = import.meta.glob<Feature>('./*/feature.ts', { eager: true, import: 'default' });

window.addEventListener('error', (event) => {
  if (!event.error) return;
  event.preventDefault();
  reportError(event.error);
});
window.addEventListener('unhandledrejection', (event) => {
  event.preventDefault();
  reportError(event.reason);
});

export async function startWindow(startup: Startup): Promise<void> {
  const app = createApp(AppShell).use(createPinia());
  app.config.errorHandler = (error) => reportError(error);
  takeStartup(startup);
  const mount = once(() => app.mount('#app'));
  const opened = openFiles(startup.files, async (archive) => {
    const [first] = archive.maps;
    if (!first?.lumps.some((lump) => lump.size > QUICK_MAP_LUMP_BYTES)) return;
    mount();
    await Promise.all([afterPaint(), archive.loadResources()]);
  });
  installFeatures(Object.values(features));
  startEvents();
  // A window that is laid out once, with its map in it, is ready sooner than one shown in steps.
  setTimeout(mount, LONGEST_BLANK_MS);
  await opened;
  mount();
}
