import { BACK, FRONT, NONE, type Thing } from '../../base/elements';
import { remembered } from '../../base/remembered';
import type { LineAction } from '../../games/actions';
import type { ThingSpec } from '../../games/game';
import type { ProgressRules } from '../../games/rules/progress';
import type { MapDocument } from '../../map/document';
import { numberIn } from '../../map/fields';
import { indexByTag } from '../../map/tags';
import type { Cell } from './cell';
import { Cells } from './cells';
import type { TextureHeight } from './heights';

export interface Trigger {
  readonly line: number;
  readonly action: LineAction;
  readonly tag: number;
}

export interface Placed {
  readonly id: number;
  readonly thing: Thing;
  readonly spec: ThingSpec | undefined;
}

/** The Doom-style lines that something sets off. */
export function triggersOf(map: MapDocument): Trigger[] {
  const triggers: Trigger[] = [];
  map.each('linedef', (linedef, line) => {
    const spec = linedef.special ? map.game.lineSpecials.get(linedef.special) : undefined;
    if (!spec?.action || !map.endsOf(line)) return;
    triggers.push({
      line,
      action: spec.action,
      tag: numberIn(linedef, spec.args?.[0]?.name ?? 'id'),
    });
  });
  return triggers;
}

export function sectorsWorkedBy(
  map: MapDocument,
  sectorsByTag: Map<number, number[]>,
  { line, action, tag }: Trigger,
): number[] {
  if (action.trigger !== 'push') return sectorsByTag.get(tag) ?? [];
  return [map.sectorOf(line, BACK)].filter((sector) => sector !== NONE);
}

function sectorsWith(map: MapDocument, effect: 'exits' | 'secret'): number[] {
  return map.ids('sector').filter((id) => {
    const { special = 0 } = map.need('sector', id);
    return special > 0 && map.game.sectorSpecials.get(special)?.effect?.[effect];
  });
}

/** What a map offers a player, whatever the skill. */
export class Level {
  readonly cells: Cells;
  readonly triggers: readonly Trigger[];
  readonly sectorsByTag: Map<number, number[]>;
  readonly linesByTag: Map<number, number[]>;
  readonly exitLines: readonly Trigger[];
  readonly exitSectors: ReadonlySet<number>;
  readonly secretSectors: readonly number[];
  readonly things: readonly Placed[];
  private readonly cellsOfThings = new Map<Thing, Cell | undefined>();

  constructor(
    readonly map: MapDocument,
    readonly rules: ProgressRules,
    readonly textureHeight: TextureHeight,
  ) {
    this.cells = new Cells(map);
    this.sectorsByTag = indexByTag(map, 'sector');
    this.linesByTag = indexByTag(map, 'linedef');
    this.triggers = triggersOf(map);
    this.exitLines = this.triggers.filter(({ action }) =>
      action.effects.some((effect) => effect.kind === 'exit'),
    );
    this.exitSectors = new Set(sectorsWith(map, 'exits'));
    this.secretSectors = sectorsWith(map, 'secret');
    this.things = map.ids('thing').map((id) => {
      const thing = map.need('thing', id);
      return { id, thing, spec: map.game.things.get(thing.type) };
    });
  }

  cellOf(thing: Thing): Cell | undefined {
    return remembered(this.cellsOfThings, thing, () => this.cells.at(thing));
  }

  /** The things of a single-player game on a skill from 1 to 5. Starts heed no flags. */
  thingsOn(skill: number): Placed[] {
    const flag = `skill${skill}`;
    return this.things.filter(
      ({ thing, spec }) => spec?.player === 1 || (thing[flag] && thing.single),
    );
  }

  sectorsOf(trigger: Trigger): number[] {
    return sectorsWorkedBy(this.map, this.sectorsByTag, trigger);
  }

  /** Where a teleport line can put a player. */
  destinationsOf(trigger: Trigger, things: readonly Placed[]): Cell[] {
    const teleport = trigger.action.effects.find((effect) => effect.kind === 'teleport');
    if (!teleport) return [];
    if (teleport.to === 'line') {
      const others =
        this.linesByTag.get(trigger.tag)?.filter((line) => line !== trigger.line) ?? [];
      return others.flatMap(
        (line) => this.cells.beside(line, teleport.reversed ? BACK : FRONT) ?? [],
      );
    }
    const spots = things
      .filter(({ spec }) => spec?.role === 'teleport-destination')
      .map(({ thing }) => this.cellOf(thing));
    for (const sector of this.sectorsOf(trigger)) {
      const cell = spots.find((spot) => spot?.sector === sector);
      if (cell) return [cell];
    }
    return [];
  }
}
