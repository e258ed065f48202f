import { NONE } from '../base/elements';
import type { MapDiff } from './diff';
import type { MapStore } from './store';

/** Ids, some of which may no longer exist. */
export interface Touched {
  /** Linedefs that changed, or whose vertices or sidedefs did. */
  readonly linedefs: Set<number>;
  /** Sectors that changed, or that lie or lay beside one of those linedefs. */
  readonly sectors: Set<number>;
}

/** Follows a diff through the map's references, to find what has to be worked out again. */
export function touchedBy(map: MapStore, diff: MapDiff): Touched {
  const linedefs = new Set(diff.linedef.keys());
  const sectors = new Set(diff.sector.keys());
  for (const id of diff.vertex.keys()) {
    for (const lineId of map.linesAtVertex(id)) linedefs.add(lineId);
  }
  for (const [id, { before }] of diff.sidedef) {
    for (const lineId of map.linesOfSidedef(id)) linedefs.add(lineId);
    if (before) sectors.add(before.sector);
  }
  for (const lineId of linedefs) {
    for (const line of [map.get('linedef', lineId), diff.linedef.get(lineId)?.before]) {
      if (!line) continue;
      sectors.add(map.get('sidedef', line.sidefront)?.sector ?? NONE);
      sectors.add(map.get('sidedef', line.sideback)?.sector ?? NONE);
    }
  }
  sectors.delete(NONE);
  return { linedefs, sectors };
}
