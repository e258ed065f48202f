import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { Archive } from '@shared/archive/archive';
import { readArchive } from '@shared/archive/container';
import { packEntry, readMap } from '@shared/formats/codec';
import { detectGame } from '@shared/formats/detect';
import { findMaps, type MapEntry } from '@shared/formats/maps';
import { CORPUS } from './outside';

export function openArchive(path: string) {
  const file = readFileSync(path);
  return readArchive(basename(path), new Uint8Array(file.buffer, file.byteOffset, file.length));
}

/** The document of a map, under the game that is detected for it. */
export function openEntry(archive: Archive, entry: MapEntry) {
  return readMap(packEntry(entry, detectGame(archive, entry)));
}

/** The map of that name, or the first. */
export function openMap(path: string, name?: string) {
  const archive = openArchive(path);
  const entry = findMaps(archive).find((map) => name === undefined || map.name === name);
  if (!entry) throw new Error(`${path} has no map ${name ?? ''}`);
  return openEntry(archive, entry);
}

export const corpusFile = (path: string) => join(CORPUS.path, path);

/** The full paths of the corpus's WADs and zips; none where there is no corpus. */
export function corpusFiles() {
  if (CORPUS.absent) return [];
  return readdirSync(CORPUS.path, { recursive: true, encoding: 'utf8' })
    .filter((path) => /\.(wad|pk3|pke|zip)$/i.test(path))
    .sort()
    .map(corpusFile);
}
