import * as z from 'zod';
import type { FileOptions } from '@shared/bridge/bridge';
import { ArchiveFile } from '../../files/archiveFile';
import { BYTES, INDEX, NAMED_BYTES } from '../../files/schemas';
import type { Services } from '../services';
import { handler, type Handlers } from './handler';

const CONTENT = z.union([z.object({ bytes: BYTES }), z.object({ files: NAMED_BYTES })]);

export function archiveFileFor(handle: number, services: Services): ArchiveFile {
  const file =
    services.archives.get(handle) ??
    new ArchiveFile(services.handles.pathOf(handle), services.backups, () =>
      services.send('fileChanged', handle),
    );
  services.archives.set(handle, file);
  return file;
}

function optionsFor(handle: number, { settings, handles }: Services): FileOptions {
  const stored = settings.files.value.options[handles.pathOf(handle)];
  return {
    values: stored?.values ?? {},
    resources: stored?.resources.map((path) => handles.grant(path, 'read')) ?? [],
  };
}

export const archiveHandlers = {
  fileOptions: handler(INDEX, optionsFor),

  adoptArchive: handler(INDEX, (handle, { archives }) => archives.get(handle)?.adoptReading()),

  closeArchive: handler(INDEX, async (handle, { archives }) => {
    const file = archives.get(handle);
    archives.delete(handle);
    await file?.close();
  }),

  saveArchive: handler(
    z.object({ handle: INDEX, content: CONTENT, overwrite: z.boolean() }),
    ({ handle, content, overwrite }, services) => {
      services.handles.pathOf(handle, 'edit');
      const mayReplaceIwad = services.handles.allows(handle, 'write');
      return archiveFileFor(handle, services).save(content, { overwrite, mayReplaceIwad });
    },
  ),

  listBackups: handler(INDEX, async (handle, { backups, handles }) => {
    const found = await backups.list(handles.pathOf(handle));
    return found.map(({ path, ...backup }) => ({ ...backup, file: handles.grant(path, 'read') }));
  }),
} satisfies Partial<Handlers>;
