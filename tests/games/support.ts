import { join } from 'node:path';
import { newLump } from '@shared/archive/archive';
import { newArchive } from '@shared/archive/container';
import { writeMap } from '@shared/formats/codec';
import { addMap } from '@shared/formats/maps';
import type { MapDocument } from '@shared/map/document';
import { wadOfMap } from '../support/maps';
import { scratchFile } from '../support/scratch';

export const EXAMPLE_CONFIG = join(import.meta.dirname, 'fixtures/example.cfg');

export function archiveOf(map: MapDocument, lumps: Record<string, string> = {}) {
  const others = Object.entries(lumps).map(([name, text]) => newLump(name, Buffer.from(text)));
  return addMap(newArchive('test.wad', 'pwad', others), map.name, writeMap(map));
}

/** Writes the map as a WAD that lasts as long as the test, and gives its path. */
export const fileOf = (map: MapDocument) => scratchFile('test.wad', wadOfMap(map));
