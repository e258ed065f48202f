import { shallowRef } from 'vue';
import type { FileRef, Recovery, Startup } from '@shared/bridge/bridge';
import { takeKeyBindings } from '../commands/bindings';
import { notify } from '../ui/notices';
import { takePreferences } from './preferences';

/** What the main process found on this machine. */
export const recentFiles = shallowRef<readonly FileRef[]>([]);
export const iwads = shallowRef<readonly FileRef[]>([]);
export const recoveries = shallowRef<readonly Recovery[]>([]);
export const about = shallowRef<Pick<Startup, 'version' | 'sample'>>();

export function takeStartup(startup: Startup): void {
  recentFiles.value = startup.recent;
  iwads.value = startup.iwads;
  recoveries.value = startup.recoveries;
  about.value = startup;
  takePreferences(startup.preferences);
  takeKeyBindings(startup.keyBindings);
  for (const notice of startup.notices) notify(notice, { tone: 'warning' });
}
