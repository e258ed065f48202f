/** The Doom-style lines that something sets off. */
import { BACK, NONE, type Point } from '../base/elements';
import type { Effect, LineAction } from '../games/actions';
import { numberIn } from '../map/fields';
import type { MapStore } from '../map/store';

export interface Trigger {
  readonly line: number;
  readonly start: Point;
  readonly end: Point;
  readonly action: LineAction;
  readonly tag: number;
}

export function triggersOf(map: MapStore): Trigger[] {
  const triggers: Trigger[] = [];
  map.each('linedef', (linedef, line) => {
    const spec = linedef.special ? map.game.lineSpecials.get(linedef.special) : undefined;
    const ends = spec && map.endsOf(line);
    if (!spec?.action || !ends) return;
    const tag = numberIn(linedef, spec.args?.[0]?.name ?? 'id');
    triggers.push({ line, start: ends[0], end: ends[1], action: spec.action, tag });
  });
  return triggers;
}

export function hasEffect({ action }: Trigger, kind: Effect['kind']): boolean {
  return action.effects.some((effect) => effect.kind === kind);
}

export function sectorsWorkedBy(
  map: MapStore,
  sectorsByTag: Map<number, number[]>,
  { line, action, tag }: Trigger,
): number[] {
  if (action.trigger !== 'push') return sectorsByTag.get(tag) ?? [];
  return [map.sectorOf(line, BACK)].filter((sector) => sector !== NONE);
}
