import type { Fields } from '../../base/elements';
import { remembered } from '../../base/remembered';
import type { FieldType, Game } from '../../games/game';
import type { MapStore } from '../../map/store';
import { tagsOf, type Tagged } from '../../map/tags';
import type { Clip } from './copy';

const TAGGED: readonly Tagged[] = ['sector', 'linedef', 'thing'];
const OWN_TAG = { sector: 'sector-tag', linedef: 'line-tag', thing: 'thing-tag' } as const;

/** The fields of a record that hold a tag, and what sort of tag each is. */
function tagFields(game: Game, kind: Tagged, record: Fields): Map<string, FieldType> {
  const special = kind === 'sector' ? undefined : game.lineSpecials.get(Number(record.special));
  const thing = kind === 'thing' ? game.things.get(Number(record.type)) : undefined;
  const args = [...(special?.args ?? []), ...(thing?.args ?? [])];
  const found = new Map<string, FieldType>();
  for (const [name, value] of Object.entries(record)) {
    if (typeof value !== 'number' || value <= 0) continue;
    const { type } = args.find((arg) => arg.name === name) ?? game.fields[kind].get(name) ?? {};
    if (type?.endsWith('-tag')) found.set(name, type);
  }
  return found;
}

function usedTags(map: MapStore, clip: Clip): Set<number> {
  const used = new Set<number>();
  for (const kind of TAGGED) {
    for (const record of [...map.table(kind), ...clip[kind]]) {
      if (!record || !(record.id || record.moreids || record.special || record.arg0)) continue;
      for (const tag of tagsOf(record)) used.add(tag);
      for (const name of tagFields(map.game, kind, record).keys()) used.add(Number(record[name]));
    }
  }
  return used;
}

/** Renumbers the tags that the clip's elements carry. One that points outside the clip is kept. */
export function withFreshTags(clip: Clip, map: MapStore): Clip {
  const used = usedTags(map, clip);
  const fresh = new Map<number, number>();
  let last = 0;
  const nextUnused = (): number => {
    while (used.has(++last));
    return last;
  };
  const carried = new Set<string>();
  for (const kind of TAGGED) {
    for (const record of clip[kind]) {
      const type = tagFields(map.game, kind, record).get('id') ?? OWN_TAG[kind];
      if (type !== OWN_TAG[kind]) continue;
      for (const tag of tagsOf(record)) carried.add(`${type} ${tag}`);
    }
  }
  const renumber = (type: FieldType, tag: number): number =>
    carried.has(`${type} ${tag}`) ? remembered(fresh, tag, nextUnused) : tag;
  const renumbered = <R extends Fields>(kind: Tagged, record: R): R => {
    const fields = [...tagFields(map.game, kind, record)].map(([name, type]) => [
      name,
      renumber(type, Number(record[name])),
    ]);
    const more = tagsOf({ moreids: record.moreids }).map((tag) => renumber(OWN_TAG[kind], tag));
    if (more.length > 0) fields.push(['moreids', more.join(' ')]);
    return { ...record, ...Object.fromEntries(fields) };
  };
  return {
    ...clip,
    sector: clip.sector.map((record) => renumbered('sector', record)),
    linedef: clip.linedef.map((record) => renumbered('linedef', record)),
    thing: clip.thing.map((record) => renumbered('thing', record)),
  };
}
