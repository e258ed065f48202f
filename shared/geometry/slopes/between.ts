import { NONE } from '../../base/elements';
import { boxOfPoints } from '../../map/boxes';
import type { MapStore } from '../../map/store';
import { sectorAt } from '../locate';
import { along } from '../measure';
import { rightness, segmentsCross } from '../predicates';

/** The sectors on the straight way from the middle of one linedef to the middle of another. */
export function sectorsBetween(map: MapStore, fromLineId: number, toLineId: number): number[] {
  const [from, to] = [fromLineId, toLineId].map((id) => {
    const ends = map.endsOf(id);
    return ends && along(...ends, 0.5);
  });
  const box = boxOfPoints([from, to]);
  if (!from || !to || !box) return [];
  const crossings = map.near('linedef', box).flatMap((id) => {
    const ends = map.endsOf(id);
    if (!ends || id === fromLineId || id === toLineId || !segmentsCross(from, to, ...ends))
      return [];
    return rightness(...ends, from) / (rightness(...ends, from) - rightness(...ends, to));
  });
  const shares = [0, ...crossings.sort((a, b) => a - b), 1];
  const sectorIds = shares
    .slice(1)
    .map((share, i) => sectorAt(map, along(from, to, (share + shares[i]) / 2)));
  return [...new Set(sectorIds)].filter((id) => id !== NONE);
}
