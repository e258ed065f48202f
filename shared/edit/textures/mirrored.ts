import { distance } from '../../geometry/measure';
import { textureOn, WALL_PARTS } from '../../geometry/walls';
import type { Edit } from '../../map/edit';
import type { MapStore } from '../../map/store';
import { bothSides, endOf, lineOfKey, sidedefAt, startOf, type SideKey } from '../sides';
import { hasSettingsInOffsets, wrapOffset } from '../split';
import { setSideAt } from '../walls';
import { sidesNextTo } from './paint';

/** Aligning wraps offsets at the texture's width, which is nearly always a multiple of this. */
const WRAP = 64;

const lengthOf = (map: MapStore, key: SideKey): number =>
  distance(startOf(map, key), endOf(map, key));
const offsetOf = (map: MapStore, key: SideKey): number => sidedefAt(map, key)?.offsetx ?? 0;

/** Whether a texture would run on from one side to the other without a seam. */
function runsOn(map: MapStore, from: SideKey, to: SideKey): boolean {
  const [first, second] = [sidedefAt(map, from), sidedefAt(map, to)];
  const isAlike = WALL_PARTS.every((part) => textureOn(first, part) === textureOn(second, part));
  const gap = Math.abs(offsetOf(map, to) - offsetOf(map, from) - lengthOf(map, from)) % WRAP;
  const isAligned = offsetOf(map, from) !== 0 || offsetOf(map, to) !== 0;
  return isAlike && isAligned && Math.min(gap, WRAP - gap) <= 1;
}

/**
 * For lines that mirroring has just turned round: a row of walls that were aligned with each other
 * now runs the other way, and is aligned again from its new start.
 */
export function realignMirrored(edit: Edit, lineIds: readonly number[]): void {
  const { map } = edit;
  const isMovable = (id: number): boolean =>
    Boolean(map.endsOf(id)) && !hasSettingsInOffsets(map.game, map.need('linedef', id));
  const left = new Set(bothSides(lineIds.filter(isMovable)).filter((key) => sidedefAt(map, key)));
  const take = (key: SideKey, way: 'after' | 'before'): SideKey[] => {
    const row: SideKey[] = [];
    for (let at = key; ; at = row[row.length - 1]) {
      const next = sidesNextTo(map, at)[way].find(
        (other) =>
          left.has(other) &&
          lineOfKey(other) !== lineOfKey(at) &&
          (way === 'after' ? runsOn(map, other, at) : runsOn(map, at, other)),
      );
      if (next === undefined) return row;
      left.delete(next);
      row.push(next);
    }
  };
  for (const key of left) {
    left.delete(key);
    const row = [...take(key, 'before').reverse(), key, ...take(key, 'after')];
    if (row.length < 2) continue;
    let offset = offsetOf(map, row[row.length - 1]);
    for (const side of row) {
      setSideAt(edit, side, { offsetx: wrapOffset(offset) || undefined });
      offset += lengthOf(map, side);
    }
  }
}
