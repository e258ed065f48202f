import { basename, dirname, join } from 'node:path';
import { app, dialog, type OpenDialogOptions } from 'electron';
import * as z from 'zod';
import { InputError } from '@shared/base/errors';
import { BYTES, INDEX, NAMED_BYTES } from '../../files/schemas';
import { pathWithin } from '../../files/within';
import { writeFileSafely } from '../../files/write';
import { writeFolderSafely } from '../../files/writeFolder';
import type { Services } from '../services';
import { handler, type Handlers } from './handler';

const title = z.string().max(200);
const filters = z.array(z.object({ name: z.string(), extensions: z.array(z.string()) })).optional();

/** Electron's dialogs do not remember where they last were. */
function startFolder({ settings }: Services): string {
  return settings.files.value.lastFolder ?? app.getPath('home');
}

function rememberFolderOf(path: string | undefined, { settings }: Services): void {
  try {
    if (path) settings.files.update({ lastFolder: dirname(path) });
  } catch {
    // On a full disk the user must still be able to pick another place to save.
  }
}

export async function askForPaths(
  options: OpenDialogOptions,
  services: Services,
): Promise<string[]> {
  const { filePaths } = await dialog.showOpenDialog(services.window, {
    defaultPath: startFolder(services),
    ...options,
  });
  rememberFolderOf(filePaths[0], services);
  return filePaths;
}

/** An export keeps no backup, so it may not replace what is being worked on. */
function expectNotOpen(path: string, { archives }: Services): void {
  if (![...archives.values()].some((archive) => archive.holds(path))) return;
  throw new InputError('it is open here; export to another place', { file: basename(path) });
}

export const fileHandlers = {
  chooseFiles: handler(
    z.object({ title, filters, multiple: z.boolean().optional() }),
    async ({ multiple, ...options }, services) => {
      const properties = multiple
        ? (['openFile', 'multiSelections'] as const)
        : (['openFile'] as const);
      const paths = await askForPaths({ ...options, properties: [...properties] }, services);
      return paths.map((path) => services.handles.grant(path, 'edit'));
    },
  ),

  chooseFolder: handler(
    z.object({ title, forWriting: z.boolean().optional() }),
    async ({ title, forWriting }, services) => {
      const [path] = await askForPaths(
        { title, properties: ['openDirectory', 'createDirectory'] },
        services,
      );
      return path ? services.handles.grant(path, forWriting ? 'write' : 'edit') : undefined;
    },
  ),

  chooseSaveFile: handler(
    z.object({ title, name: z.string(), filters }),
    async ({ name, ...options }, services) => {
      const { canceled, filePath } = await dialog.showSaveDialog(services.window, {
        ...options,
        defaultPath: join(startFolder(services), basename(name)),
        properties: ['showOverwriteConfirmation', 'createDirectory'],
      });
      if (canceled || !filePath) return undefined;
      rememberFolderOf(filePath, services);
      return services.handles.grant(filePath, 'write');
    },
  ),

  readGameConfig: handler(INDEX, async (handle, { handles }) => {
    const { loadGameConfig } = await import('../../files/gameConfig');
    return loadGameConfig(handles.pathOf(handle));
  }),

  writeFile: handler(z.object({ handle: INDEX, bytes: BYTES }), ({ handle, bytes }, services) => {
    const path = services.handles.pathOf(handle, 'write');
    expectNotOpen(path, services);
    return writeFileSafely(path, bytes);
  }),

  writeFiles: handler(
    z.object({ handle: INDEX, files: NAMED_BYTES }),
    ({ handle, files }, services) => {
      const folder = services.handles.pathOf(handle, 'write');
      for (const { name } of files) expectNotOpen(pathWithin(folder, name), services);
      return writeFolderSafely(folder, files);
    },
  ),
} satisfies Partial<Handlers>;
