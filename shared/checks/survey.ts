import { NONE, perKind, type ElementRef } from '../base/elements';
import { unlessFaulty } from '../base/errors';
import { once, remembered } from '../base/remembered';
import { readTree } from '../builders/read/tree';
import type { BuildFault } from '../builders/verify/faults';
import { verifyMap } from '../builders/verify/verify';
import { argumentsOf } from '../edit/fields';
import { targetOfType } from '../edit/fieldTags';
import type { FieldSpec } from '../games/game';
import { checkRules, type CheckRules } from '../games/rules/checking';
import { traceEdges } from '../geometry/outlines';
import type { MapDocument } from '../map/document';
import { numberIn } from '../map/fields';
import type { PackedMap } from '../map/packed';
import { indexByTag, type Tagged } from '../map/tags';
import type { AssetFacts } from './assets';
import type { Overflows } from './limits/samples';
import { findMeetings } from './meetings';
import { progressOf, type Progress } from './progress/progress';
import { Sides } from './sides';
import { placedThings } from './things';
import { triggersOf } from './triggers';
import { WallsInPlay } from './walls';

/** A special's or a thing's use of a tag. */
export interface Aim {
  readonly from: ElementRef;
  readonly title: string;
  readonly arg: FieldSpec;
  readonly target: Tagged;
  readonly tag: number;
}

/** A map, and the facts about it that several rules need, each worked out when first asked for. */
export class MapSurvey {
  readonly engine: CheckRules;

  constructor(
    readonly map: MapDocument,
    readonly assets: AssetFacts,
    /** Its lumps as they would be saved, unless edits have made the built ones moot. */
    readonly stored: PackedMap | undefined,
    readonly overflows?: Overflows,
  ) {
    this.engine = checkRules(map.game);
  }

  readonly sides = once(() => new Sides(this.map));

  readonly outlines = once(() =>
    this.map.ids('sector').map((id) => [id, traceEdges(this.sides().edgesOf(id))] as const),
  );

  readonly things = once(() => placedThings(this.map));

  /** The sectors joined to where a player can be put. The rest are control sectors and closets. */
  readonly inPlay = once(() => {
    const { map } = this;
    const roles = ['player-start', 'deathmatch-start', 'team-start', 'teleport-destination'];
    const entries = this.things().filter(
      ({ spec, sector }) => sector !== NONE && roles.includes(spec?.role ?? ''),
    );
    const sectors = new Set(
      entries.length > 0 ? entries.map(({ sector }) => sector) : map.ids('sector'),
    );
    const sides = this.sides();
    for (const sector of sectors) {
      for (const side of sides.facing(sector)) {
        if (sides.across(side) !== NONE) sectors.add(sides.across(side));
      }
    }
    return sectors;
  });

  readonly walls = once(() => new WallsInPlay(this.map, this.sides(), this.inPlay()));

  private readonly movable = new Map<number, boolean>();

  /** Anything tagged or behind a special may move. */
  mayMove(sector: number): boolean {
    const { map } = this;
    const hasSpecial = (line: number): boolean => Boolean(map.need('linedef', line).special);
    return remembered(
      this.movable,
      sector,
      () => Boolean(map.need('sector', sector).id) || map.linesOfSector(sector).some(hasSpecial),
    );
  }

  readonly meetings = once(() => findMeetings(this.map, this.sides()));

  readonly tagged = once(() => ({
    sector: indexByTag(this.map, 'sector'),
    linedef: indexByTag(this.map, 'linedef'),
    thing: indexByTag(this.map, 'thing'),
  }));

  readonly aims = once(() => {
    const { map } = this;
    const aims: Aim[] = [];
    for (const kind of ['linedef', 'thing'] as const) {
      map.each(kind, (record, id) => {
        if (kind === 'linedef' && !record.special) return;
        const title = map.game.lineSpecials.get(numberIn(record, 'special'))?.title ?? 'its type';
        for (const arg of argumentsOf(map.game, kind, record) ?? []) {
          const target = targetOfType(arg.type);
          if (!target || target === 'polyobject') continue;
          aims.push({ from: { kind, id }, title, arg, target, tag: numberIn(record, arg.name) });
        }
      });
    }
    return aims;
  });

  readonly triggers = once(() => triggersOf(this.map));

  readonly textureHeight = (name: string): number | undefined =>
    this.assets.textures[name.toUpperCase()]?.height;

  readonly progress = once(() => this.play({ wantsArea: false }));

  play({ wantsArea }: { wantsArea: boolean }): Progress[] | undefined {
    return progressOf(this.map, {
      sides: this.sides(),
      things: this.things(),
      textureHeight: this.textureHeight,
      ruleChangers: this.assets.ruleChangers,
      wantsArea,
    });
  }

  /** Walls that a player is known to get to: those reached, or failing that, those round a start. */
  readonly wallsInReach = once(() => {
    const aroundStarts = (): number[] =>
      this.things()
        .filter(({ spec }) => spec?.role?.endsWith('start'))
        .flatMap(({ sector }) => this.map.linesOfSector(sector));
    return new Set(this.progress()?.flatMap((progress) => progress.walls) ?? aroundStarts());
  });

  /** Undefined where there are no nodes, or none that can be read. */
  readonly tree = once(() => {
    const { stored } = this;
    return stored && unlessFaulty(() => readTree(stored));
  });

  /** Elements are named by their ids here, not by their saved indices. */
  readonly buildFaults = once((): BuildFault[] => {
    const ids = perKind((kind) => once(() => this.map.ids(kind)));
    return (this.stored ? verifyMap(this.stored, this.tree()) : []).map((fault) => ({
      ...fault,
      elements: fault.elements.map(({ kind, id }) => ({ kind, id: ids[kind]()[id] ?? id })),
    }));
  });

  get hasMatchStarts(): boolean {
    return this.things().some(
      ({ spec }) => spec?.role === 'deathmatch-start' || spec?.role === 'team-start',
    );
  }

  /** Whether scripts may do what the map's own lines do not. */
  get isScripted(): boolean {
    const hasScripts = this.map.origin.lumps.some(({ name }) =>
      /^(BEHAVIOR|MACROS|DIALOGUE)$/.test(name),
    );
    return hasScripts || this.assets.ruleChangers.length > 0;
  }
}
