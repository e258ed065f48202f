/** The things that give vertices their heights, where a format has no fields for that. */
import type { Point } from '../../base/elements';
import { slopeRules } from '../../games/rules/slopes';
import { boxAround } from '../../map/boxes';
import type { Edit } from '../../map/edit';
import type { MapStore } from '../../map/store';

function heightThingsOn(map: MapStore, spot: Point): number[] {
  const { things } = slopeRules(map.game);
  return map
    .near('thing', boxAround(spot))
    .filter((id) => things[map.need('thing', id).type]?.action === 'vertex');
}

/** The things that give these vertices their heights, and so must go wherever they go. */
export function heightThingsAt(map: MapStore, vertexIds: readonly number[]): number[] {
  const rules = Object.values(slopeRules(map.game).things);
  if (vertexIds.length === 0 || !rules.some((rule) => rule?.action === 'vertex')) return [];
  return [...new Set(vertexIds.flatMap((id) => heightThingsOn(map, map.need('vertex', id))))];
}

export function removeHeightThings(edit: Edit, vertexIds: readonly number[]): void {
  for (const id of heightThingsAt(edit.map, vertexIds)) edit.remove('thing', id);
}

/** Of vertices that merge, the one that stood still keeps its height, as it does with fields. */
export function removeOutranked(edit: Edit, movedThingIds: readonly number[]): void {
  const { map } = edit;
  const moved = new Set(movedThingIds);
  const outranked = movedThingIds.filter((id) => {
    const thing = map.need('thing', id);
    return heightThingsOn(map, thing).some(
      (other) => map.need('thing', other).type === thing.type && (!moved.has(other) || other < id),
    );
  });
  for (const id of outranked) edit.remove('thing', id);
}
