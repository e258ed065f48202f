import { createPinia } from 'pinia';
import { createApp } from 'vue';
import './ui/theme.css';
import './ui/controls.css';

import AppShell from './shell/AppShell.vue';
import { installFeatures, type Feature } from './shell/features';
import { reportError } from './ui/notices';
import { request } from './workspace/bridge';
import { takeStartup } from './workspace/environment';
import { openFiles } from './workspace/opening';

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

async function start(): Promise<void> {
  const startup = await request('startup', undefined);
  const app = createApp(AppShell).use(createPinia());
  app.config.errorHandler = (error) => reportError(error);
  takeStartup(startup);
  installFeatures(Object.values(features));
  const opened = openFiles(startup.files);
  app.mount('#app');
  await opened;
}

void start();
