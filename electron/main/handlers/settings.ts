import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { app } from 'electron';
import * as z from 'zod';
import type { FileRef, Startup } from '@shared/bridge/bridge';
import { findIwads } from '../../files/iwads';
import { INDEX } from '../../files/schemas';
import { JSON_VALUES, KEY_BINDINGS } from '../../files/settings';
import { findSoundFont } from '../../files/soundFonts';
import type { Services } from '../services';
import { handler, NO_INPUT, type Handlers } from './handler';

const RECENT_KEPT = 12;
const SAMPLE = fileURLToPath(new URL('../sample.wad', import.meta.url));

function recentFiles({ settings, handles }: Services): FileRef[] {
  const paths = settings.files.value.recent.filter((path) => existsSync(path));
  return paths.map((path) => handles.grant(path, 'edit'));
}

/** The user's own come first, so that they win. */
function iwadFiles({ settings, handles }: Services): FileRef[] {
  const paths = new Set([...settings.files.value.iwads, ...findIwads()]);
  return [...paths].filter((path) => existsSync(path)).map((path) => handles.grant(path, 'read'));
}

async function startup(_: undefined, services: Services): Promise<Startup> {
  const { settings, handles } = services;
  const leftovers = await services.journals.leftovers();
  return {
    platform: process.platform,
    version: app.getVersion(),
    preferences: settings.preferences.value.preferences,
    keyBindings: settings.keys.value.bindings,
    files: services.pageStarted().map((path) => handles.grant(path, 'edit')),
    recent: recentFiles(services),
    iwads: iwadFiles(services),
    recoveries: leftovers.found.map(({ path, ...leftover }) => ({
      ...leftover,
      file: path ? handles.grant(path, 'edit') : undefined,
    })),
    sample: handles.grant(SAMPLE, 'read'),
    notices: [...settings.notices, ...leftovers.notices],
  };
}

export const settingsHandlers = {
  startup: handler(NO_INPUT, startup),

  rememberRecent: handler(INDEX, (handle, services) => {
    // A recent file is opened for editing, which must not be a way to gain that access.
    if (services.handles.allows(handle, 'edit')) {
      const { files } = services.settings;
      const recent = new Set([services.handles.pathOf(handle), ...files.value.recent]);
      files.update({ recent: [...recent].slice(0, RECENT_KEPT) });
    }
    return recentFiles(services);
  }),

  addIwad: handler(INDEX, (handle, services) => {
    const { files } = services.settings;
    files.update({ iwads: [...new Set([services.handles.pathOf(handle), ...files.value.iwads])] });
    return iwadFiles(services);
  }),

  findSoundFont: handler(NO_INPUT, (_, { settings, handles }) => {
    const { soundFont } = settings.files.value;
    const path = soundFont && existsSync(soundFont) ? soundFont : findSoundFont();
    return path === undefined ? undefined : handles.grant(path, 'read');
  }),

  rememberSoundFont: handler(INDEX, (handle, { settings, handles }) =>
    settings.files.update({ soundFont: handles.pathOf(handle) }),
  ),

  setFileOptions: handler(
    z.object({ handle: INDEX, values: JSON_VALUES, resources: z.array(INDEX) }),
    ({ handle, values, resources }, { settings: { files }, handles }) => {
      const options = { values, resources: resources.map((each) => handles.pathOf(each)) };
      files.update({ options: { ...files.value.options, [handles.pathOf(handle)]: options } });
    },
  ),

  setPreference: handler(
    z.object({ name: z.string(), value: z.json() }),
    ({ name, value }, { settings: { preferences } }) =>
      preferences.update({ preferences: { ...preferences.value.preferences, [name]: value } }),
  ),

  setKeyBindings: handler(KEY_BINDINGS, (bindings, { settings }) =>
    settings.keys.update({ bindings }),
  ),
} satisfies Partial<Handlers>;
