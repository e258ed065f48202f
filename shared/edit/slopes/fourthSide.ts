import { BACK, FRONT, NONE } from '../../base/elements';
import { along, distance, distanceToSegment } from '../../geometry/measure';
import type { Edit } from '../../map/edit';
import type { MapStore } from '../../map/store';
import { roundToFormat, stepOf } from '../precision';
import { splitThrough } from '../split';
import { nearSegment } from '../stitch/nearness';

/** The two-sided lines of a triangle that can bend by a rounding step and touch nothing. */
export function splittableLines(map: MapStore, sectorId: number): number[] {
  const clearance = 4 * stepOf(map.format);
  return map.linesOfSector(sectorId).filter((id) => {
    const ends = map.endsOf(id);
    if (!ends || map.sectorOf(id, FRONT) === NONE || map.sectorOf(id, BACK) === NONE) return false;
    const near = nearSegment(map, 'vertex', ...ends, clearance).filter(
      (other) => distanceToSegment(...ends, map.need('vertex', other)) < clearance,
    );
    return near.length === 2 && distance(...ends) > clearance;
  });
}

/** With a fourth linedef a sector no longer follows its corners, and so can take an equation. */
export function splitInTheMiddle(edit: Edit, lineId: number): void {
  const { map } = edit;
  const ends = map.endsOf(lineId);
  if (!ends) return;
  const middle = roundToFormat(map.format, along(...ends, 0.5));
  splitThrough(edit, lineId, [edit.add('vertex', { ...middle })]);
}
