import { BACK, FRONT } from '../../base/elements';
import { groupBy } from '../../base/groups';
import { remembered } from '../../base/remembered';
import type { ProgressRules } from '../../games/rules/progress';
import type { MapDocument } from '../../map/document';
import { indexByTag } from '../../map/tags';
import type { Sides } from '../sides';
import { isOnSkill, type Placed } from '../things';
import { hasEffect, sectorsWorkedBy, triggersOf, type Trigger } from '../triggers';
import type { Cell, Passage } from './cell';
import { Cells } from './cells';
import type { TextureHeight } from './heights';
import { stretchesTakenIn, type Stretch } from './scenery';

/** The things of a single-player game on one skill. */
export interface Cast {
  readonly things: readonly Placed[];
  /** The teleport destinations in each sector. */
  readonly landings: ReadonlyMap<number, readonly Placed[]>;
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
  readonly exitLines: readonly Trigger[];
  readonly teleports: readonly Trigger[];
  readonly exitSectors: ReadonlySet<number>;
  readonly secretSectors: readonly number[];
  /** By scenery. */
  readonly stretchesTaken: ReadonlyMap<Passage, readonly Stretch[]>;
  private readonly linesByTag: Map<number, number[]>;
  private readonly cellsOfThings = new Map<Placed, Cell | undefined>();

  constructor(
    readonly map: MapDocument,
    readonly rules: ProgressRules,
    readonly sides: Sides,
    readonly things: readonly Placed[],
    readonly textureHeight: TextureHeight,
  ) {
    this.cells = new Cells(map, sides);
    this.sectorsByTag = indexByTag(map, 'sector');
    this.linesByTag = indexByTag(map, 'linedef');
    this.triggers = triggersOf(map);
    this.exitLines = this.triggers.filter((trigger) => hasEffect(trigger, 'exit'));
    this.teleports = this.triggers.filter((trigger) => hasEffect(trigger, 'teleport'));
    this.exitSectors = new Set(sectorsWith(map, 'exits'));
    this.secretSectors = sectorsWith(map, 'secret');
    this.stretchesTaken = stretchesTakenIn(this);
  }

  cellOf(placed: Placed): Cell | undefined {
    return remembered(this.cellsOfThings, placed, () => this.cells.at(placed.thing, placed.sector));
  }

  /** Starts heed no flags. */
  castOn(skill: number): Cast {
    const things = this.things.filter(
      ({ thing, spec }) => spec?.player === 1 || (thing.single && isOnSkill(thing, skill)),
    );
    const spots = things.filter(({ spec }) => spec?.role === 'teleport-destination');
    return { things, landings: groupBy(spots, ({ sector }) => sector) };
  }

  sectorsOf(trigger: Trigger): number[] {
    return sectorsWorkedBy(this.map, this.sectorsByTag, trigger);
  }

  /** The lines that teleport a player at every crossing. */
  gatewaysFor(cast: Cast): Set<number> {
    const isSure = ({ action }: Trigger): boolean =>
      action.trigger === 'walk' && action.repeatable && action.by !== 'monsters';
    const gateways = this.teleports.filter(
      (trigger) => isSure(trigger) && this.destinationsOf(trigger, cast).length > 0,
    );
    return new Set(gateways.map(({ line }) => line));
  }

  /** Where a teleport line can put a player. */
  destinationsOf(trigger: Trigger, { landings }: Cast): Cell[] {
    const teleport = trigger.action.effects.find((effect) => effect.kind === 'teleport');
    if (!teleport) return [];
    if (teleport.to === 'line') {
      const others =
        this.linesByTag.get(trigger.tag)?.filter((line) => line !== trigger.line) ?? [];
      return others.flatMap(
        (line) => this.cells.beside(line, teleport.reversed ? BACK : FRONT) ?? [],
      );
    }
    for (const sector of this.sectorsOf(trigger)) {
      const spot = landings.get(sector)?.[0];
      const cell = spot && this.cellOf(spot);
      if (cell) return [cell];
    }
    return [];
  }
}
