import type { Fields } from '../../base/elements';
import { remembered } from '../../base/remembered';
import { newMap } from '../../map/document';
import type { MapStore } from '../../map/store';
import { tagsOf, type Tagged } from '../../map/tags';
import { TAGGED, targetOfField, usedTags, type TagTarget } from '../fieldTags';
import type { Clip } from './copy';

/** Renumbers the tags that the clip's elements carry. One that points outside the clip is kept. */
export function withFreshTags(clip: Clip, map: MapStore): Clip {
  const { game } = map;
  const carried = new Set<string>();
  for (const kind of TAGGED) {
    for (const record of clip[kind]) {
      if ((targetOfField(game, kind, record, 'id') ?? kind) !== kind) continue;
      for (const tag of tagsOf(record)) carried.add(`${kind} ${tag}`);
    }
  }

  const maps = [map, newMap('', game, clip)];
  const used = new Set(maps.flatMap((each) => TAGGED.flatMap((kind) => [...usedTags(each, kind)])));
  const fresh = new Map<number, number>();
  let last = 0;
  const nextUnused = (): number => {
    do last++;
    while (used.has(last));
    return last;
  };
  const renumber = (target: TagTarget | undefined, tag: number): number =>
    carried.has(`${target} ${tag}`) ? remembered(fresh, tag, nextUnused) : tag;

  const renumbered = <R extends Fields>(kind: Tagged, record: R): R => {
    const fields = Object.entries(record).map(([name, value]) => [
      name,
      typeof value === 'number' ? renumber(targetOfField(game, kind, record, name), value) : value,
    ]);
    const more = tagsOf({ moreids: record.moreids }).map((tag) => renumber(kind, tag));
    if (more.length > 0) fields.push(['moreids', more.join(' ')]);
    return Object.fromEntries(fields);
  };
  return {
    ...clip,
    sector: clip.sector.map((record) => renumbered('sector', record)),
    linedef: clip.linedef.map((record) => renumbered('linedef', record)),
    thing: clip.thing.map((record) => renumbered('thing', record)),
  };
}
