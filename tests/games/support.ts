import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { newLump } from '@shared/archive/archive';
import { newArchive, writeArchive } from '@shared/archive/container';
import { writeMap } from '@shared/formats/codec';
import { addMap } from '@shared/formats/maps';
import type { MapDocument } from '@shared/map/document';
import { scratchFolder } from '../support/scratch';

export const EXAMPLE_CONFIG = join(import.meta.dirname, 'fixtures/example.cfg');

export function archiveOf(map: MapDocument, lumps: Record<string, string> = {}) {
  const others = Object.entries(lumps).map(([name, text]) => newLump(name, Buffer.from(text)));
  return addMap(newArchive('test.wad', 'pwad', others), map.name, writeMap(map));
}

/** Writes the map as a WAD that lasts as long as the test, and gives its path. */
export function fileOf(map: MapDocument) {
  const path = join(scratchFolder(), 'test.wad');
  writeFileSync(path, writeArchive(archiveOf(map)));
  return path;
}
