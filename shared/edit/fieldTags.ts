import type { ElementRef, Fields, Kind } from '../base/elements';
import type { FieldType, Game } from '../games/game';
import type { MapStore } from '../map/store';
import { indexByTag, tagsOf, type Tagged } from '../map/tags';
import { argumentsOf } from './fields';

const TAG_TYPES = {
  'sector-tag': 'sector',
  'line-tag': 'linedef',
  'thing-tag': 'thing',
  polyobject: 'polyobject',
} as const satisfies Partial<Record<FieldType, string>>;

/** What a tag names. A polyobject is known only by the lines that give its number. */
export type TagTarget = Tagged | 'polyobject';

export const TAGGED: readonly Tagged[] = ['linedef', 'sector', 'thing'];

/** Doom and Heretic move sectors with these tags when a boss dies. */
export const BOSS_TAGS = [666, 667];

export function targetOfType(type: FieldType): TagTarget | undefined {
  return TAG_TYPES[type as keyof typeof TAG_TYPES];
}

/** What the tag in a field names, if it holds one. A Doom-style line's `id` names sectors. */
export function targetOfField(
  game: Game,
  kind: Kind,
  record: Fields,
  name: string,
): TagTarget | undefined {
  const argument = argumentsOf(game, kind, record)?.find((spec) => spec.name === name);
  const spec = argument ?? game.fields[kind].get(name);
  return spec && targetOfType(spec.type);
}

/** Every use of a tag to point at that kind of target, by a field or by an argument. */
function eachAim(
  map: MapStore,
  target: TagTarget,
  visit: (tag: number, from: ElementRef) => void,
): void {
  for (const kind of TAGGED) {
    const own = [...map.game.fields[kind].values()].filter(
      ({ name, type }) => targetOfType(type) === target && !(name === 'id' && kind === target),
    );
    map.each(kind, (record, id) => {
      const isActive = kind === 'thing' || record.special || record.action;
      const specs = isActive ? [...own, ...(argumentsOf(map.game, kind, record) ?? [])] : own;
      for (const { name, type } of specs) {
        if (record[name] && targetOfType(type) === target)
          visit(Number(record[name]), { kind, id });
      }
    });
  }
}

/** The lowest tag that nothing carries and nothing points at. */
export function nextFreeTag(map: MapStore, target: TagTarget): number {
  return lowestTagNotIn(usedTags(map, target));
}

export function lowestTagNotIn(used: ReadonlySet<number>): number {
  let tag = 1;
  while (used.has(tag)) tag++;
  return tag;
}

/** Where lines keep one tag for all purposes, any line's tag may be a sector's. */
export function hasOnePoolOfTags(game: Game): boolean {
  return game.fields.linedef.get('id')?.type === 'sector-tag';
}

export function usedTags(map: MapStore, target: TagTarget): Set<number> {
  const used = new Set(BOSS_TAGS);
  const isOnePool = target !== 'thing' && hasOnePoolOfTags(map.game);
  const carriers = isOnePool
    ? (['sector', 'linedef'] as const)
    : TAGGED.filter((kind) => kind === target);
  for (const kind of carriers)
    map.each(kind, (record) => tagsOf(record).forEach((tag) => used.add(tag)));
  eachAim(map, target, (tag) => used.add(tag));
  return used;
}

/** The elements that point at a tag. */
export function sourcesOfTag(map: MapStore, target: TagTarget, tag: number): ElementRef[] {
  const sources = new Map<string, ElementRef>();
  eachAim(map, target, (aim, from) => aim === tag && sources.set(`${from.kind} ${from.id}`, from));
  return [...sources.values()];
}

/** The elements that carry a tag. */
export function targetsOfTag(map: MapStore, target: TagTarget, tag: number): ElementRef[] {
  if (target === 'polyobject') return sourcesOfTag(map, target, tag);
  return (indexByTag(map, target).get(tag) ?? []).map((id) => ({ kind: target, id }));
}
