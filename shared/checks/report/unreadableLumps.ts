import type { Archive } from '../../archive/archive';
import { InputError } from '../../base/errors';
import { findMaps, lumpIdsOf, unreadableMaps } from '../../formats/maps';
import { UNREADABLE_LUMP } from './catalogue';
import type { MapReport } from './mapReport';

/** Unpacks a zip's files one at a time, yielding after each so that callers can pause. */
export function* unreadableLumps(archive: Archive): Generator<MapReport[]> {
  if (archive.container !== 'zip') return;
  const inMaps = lumpIdsOf(findMaps(archive));
  const reported = new Set(unreadableMaps(archive).map(({ place }) => place.lump));
  for (const lump of archive.lumps) {
    if (inMaps.has(lump.id) || reported.has(lump.name)) continue;
    try {
      lump.read();
      yield [];
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const { id: rule, severity } = UNREADABLE_LUMP;
      const message = `It cannot be read: ${error.reason}.`;
      const finding = { rule, severity, map: lump.name, message, at: null, elements: [] };
      yield [{ name: lump.name, isLump: true, findings: [finding] }];
    }
  }
}
