import type { ElementRef } from '@shared/base/elements';
import { capitalized } from '@shared/base/text';
import { numberOf } from '@shared/games/game';
import { distance } from '@shared/geometry/measure';
import type { MapStore } from '@shared/map/store';
import { tagsOf } from '@shared/map/tags';
import { shortNumber } from './paint/measures';

/** One line about an element, as in "Sector 12 · 0 to 128 · light 160 · tag 3". */
export function describeElement(map: MapStore, element: ElementRef): string {
  const { kind, id } = element;
  const record = map.get(kind, id);
  if (!record) return '';
  const tags = tagsOf(record);
  const name = `${capitalized(kind)} ${id}`;
  const facts = [name, ...factsOf(map, element), tags.length > 0 && `tag ${tags.join(', ')}`];
  return facts.filter(Boolean).join(' · ');
}

function factsOf(map: MapStore, { kind, id }: ElementRef): (string | false | undefined)[] {
  const { game } = map;
  const number = (name: string): number => numberOf(game, kind, map.need(kind, id), name);
  const special = Number(map.need(kind, id).special ?? 0);
  if (kind === 'vertex') return [`${number('x')}, ${number('y')}`];
  if (kind === 'thing') return [game.things.get(number('type'))?.title ?? `type ${number('type')}`];
  if (kind === 'sector') {
    return [
      `${number('heightfloor')} to ${number('heightceiling')}`,
      game.fields.sector.has('lightlevel') && `light ${number('lightlevel')}`,
      special !== 0 && (game.sectorSpecials.get(special)?.title ?? `special ${special}`),
    ];
  }
  const ends = kind === 'linedef' && map.endsOf(id);
  return [
    ends && `${shortNumber(distance(...ends))} long`,
    special !== 0 && (game.lineSpecials.get(special)?.title ?? `special ${special}`),
  ];
}
