/** The IWADs and texture packs that lie under open archives, each read once however many use it. */
import { shallowReactive } from 'vue';
import type { Archive } from '@shared/archive/archive';
import type { FileRef } from '@shared/bridge/bridge';
import { reportError } from '../ui/notices';
import { readArchiveFile } from './files';

const loaded = shallowReactive(new Map<string, Archive>());
const loading = new Map<string, Promise<void>>();

/** Never fails: a map is still worth seeing with stand-in textures. */
export function loadResource(file: FileRef): Promise<void> {
  const done =
    loading.get(file.path) ??
    readArchiveFile(file).then((archive) => void loaded.set(file.path, archive), reportError);
  loading.set(file.path, done);
  return done;
}

export function loadedResource(file: FileRef): Archive | undefined {
  return loaded.get(file.path);
}

export function hasLoadedResources(): boolean {
  return loaded.size > 0;
}

/** Frees all but these, which will also be read afresh when they are next needed. */
export function keepResources(files: readonly FileRef[]): void {
  // One that was let go while it was being read is in `loaded` alone.
  for (const path of [...loading.keys(), ...loaded.keys()]) {
    if (files.some((file) => file.path === path)) continue;
    loading.delete(path);
    loaded.delete(path);
  }
}
