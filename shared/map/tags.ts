import type { Fields } from '../base/elements';
import type { MapStore } from './store';

export type Tagged = 'linedef' | 'sector' | 'thing';

/** An element's `id` and `moreids`. 0 and -1 both mean "untagged", depending on the game. */
export function tagsOf(record: Fields): number[] {
  const more = typeof record.moreids === 'string' ? record.moreids.trim().split(/\s+/) : [];
  return [record.id, ...more].map(Number).filter((tag) => tag !== -1 && Boolean(tag));
}

/** For each tag, the ids of the elements that carry it, ascending. */
export function indexByTag(map: MapStore, kind: Tagged): Map<number, number[]> {
  const index = new Map<number, number[]>();
  map.each(kind, (record, id) => {
    if (!record.id && !record.moreids) return;
    for (const tag of new Set(tagsOf(record))) {
      const ids = index.get(tag);
      if (ids) ids.push(id);
      else index.set(tag, [id]);
    }
  });
  return index;
}
