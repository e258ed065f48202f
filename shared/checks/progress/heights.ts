/**
 * Every height that each floor and ceiling can be brought to by what has been set off so far.
 * Ranges only grow, so the order in which a player does things is always taken to be the best.
 */
import { NONE, SIDES } from '../../base/elements';
import { remembered } from '../../base/remembered';
import type { Effect, PlaneEffect, StairsEffect, Target } from '../../games/actions';
import type { MapStore } from '../../map/store';
import type { Sides } from '../sides';

type Plane = PlaneEffect['kind'];
export type Range = readonly [low: number, high: number];

/** An effect at work on one sector. */
export interface Movement {
  readonly sector: number;
  readonly effect: Effect;
  readonly isRepeatable: boolean;
  /** In front of the line that set it off. */
  readonly triggerSector: number;
}

export type TextureHeight = (name: string) => number | undefined;

export const DOOR_LIP = 4;
const LIMIT = 32767;
/** What a texture may measure when it is not at hand. */
const TALLEST_USUAL_TEXTURE = 128;
/** Movers that each aim beyond the other would otherwise creep on for ever. */
const MOST_ROUNDS = 200;

export class Heights {
  readonly floor: Range[] = [];
  readonly ceiling: Range[] = [];
  private readonly movements = new Map<number, Movement[]>();
  private readonly neighbours = new Map<number, number[]>();
  private readonly unsettled = new Set<number>();

  constructor(
    private readonly map: MapStore,
    private readonly sides: Sides,
    private readonly textureHeight: TextureHeight,
    private readonly onMoved?: (sector: number) => void,
  ) {
    map.each('sector', ({ heightfloor = 0, heightceiling = 0 }, id) => {
      this.floor[id] = [heightfloor, heightfloor];
      this.ceiling[id] = [heightceiling, heightceiling];
    });
  }

  add(movement: Movement): void {
    const known = remembered(this.movements, movement.sector, () => []);
    // A door or lift has many lines that all do the same to it.
    if (!addsUp(movement) && known.some((other) => doTheSame(other, movement))) return;
    known.push(movement);
    this.unsettled.add(movement.sector);
  }

  /** A mover aims at its neighbours' heights, so it is tried again whenever one of them gets further. */
  settle(): void {
    for (let round = 0; round < MOST_ROUNDS && this.unsettled.size > 0; round++) {
      const sectors = [...this.unsettled];
      this.unsettled.clear();
      for (const sector of sectors) this.move(sector, this.movements.get(sector) ?? []);
    }
  }

  /** How far one movement by itself takes a sector's floor from where it is. */
  floorReachOf(movement: Movement): Range {
    return planeMovesOf(movement.effect)
      .filter((move) => move.kind === 'floor')
      .reduce((range, move) => this.after(movement, move, range, 1), this.floor[movement.sector]);
  }

  /** The most room that there can be between two sectors, for one who is at least this high. */
  opening(one: number, other: number, z = -LIMIT): number {
    const top = Math.min(this.ceiling[one][1], this.ceiling[other][1]);
    return top - Math.max(this.floor[one][0], this.floor[other][0], z);
  }

  private move(sector: number, movements: readonly Movement[]): void {
    const { heightfloor = 0, heightceiling = 0 } = this.map.need('sector', sector);
    // Worked out afresh each round, so that a step that happens once is taken once.
    const own: Record<Plane, Range> = {
      floor: [heightfloor, heightfloor],
      ceiling: [heightceiling, heightceiling],
    };
    for (const isRelative of [false, true]) {
      for (const movement of movements) {
        for (const move of planeMovesOf(movement.effect)) {
          if (RELATIVE_TARGETS.includes(move.target) !== isRelative) continue;
          const times = isRelative && movement.isRepeatable ? MOST_ROUNDS : 1;
          own[move.kind] = this.after(movement, move, own[move.kind], times);
        }
      }
    }
    this.grow('ceiling', sector, own.ceiling);
    this.grow('floor', sector, own.floor);
    for (const { effect } of movements) {
      if (effect.kind === 'stairs') this.buildStairs(sector, effect);
      if (effect.kind === 'donut') this.fillDonut(sector);
    }
  }

  /** A plane's range once a move has been made so many times, or until it gains nothing. */
  private after(
    { sector, triggerSector }: Movement,
    move: PlaneMove,
    start: Range,
    times: number,
  ): Range {
    let range = start;
    for (let time = 0; time < times; time++) {
      const aim = this.aimOf(sector, move, range, triggerSector);
      const next = spanOf(range, [aim[0] + move.offset, aim[1] + move.offset]);
      if (next[0] === range[0] && next[1] === range[1]) break;
      range = next;
    }
    return range;
  }

  private aimOf(sector: number, move: PlaneMove, own: Range, triggerSector: number): Range {
    const [how, of] = move.target.split('-');
    const from = move.direction === 'up' ? own[1] : own[0];
    if (how === 'current') return [from, from];
    if (how === 'line') return this.floor[triggerSector] ?? own;
    if (how === 'shortest') {
      const step = this.shortestTexture(sector, move.kind) * (move.direction === 'up' ? 1 : -1);
      return [from + step, from + step];
    }
    const planes = this[of as Plane];
    if (how === 'own') return planes[sector];
    const around = this.neighboursOf(sector).map((id) => planes[id]);
    if (around.length === 0) return own;
    if (how === 'next') return spanOf(own, nextAmong(around, from, move.direction));
    const pick = how === 'lowest' ? Math.min : Math.max;
    const aim = around.reduce((a, b) => [pick(a[0], b[0]), pick(a[1], b[1])]);
    // The lowest floor is looked for in the sector itself too, so it never lies above it.
    return move.target === 'lowest-floor'
      ? [Math.min(aim[0], own[0]), Math.min(aim[0], own[0])]
      : aim;
  }

  private grow(plane: Plane, sector: number, [low, high]: Range): void {
    const highest = plane === 'floor' ? this.ceiling[sector][1] : LIMIT;
    const old = this[plane][sector];
    const grown: Range = [
      Math.min(old[0], Math.max(low, -LIMIT)),
      Math.max(old[1], Math.min(high, highest)),
    ];
    if (grown[0] === old[0] && grown[1] === old[1]) return;
    this[plane][sector] = grown;
    this.onMoved?.(sector);
    if (this.movements.has(sector)) this.unsettled.add(sector);
    for (const id of this.neighboursOf(sector)) if (this.movements.has(id)) this.unsettled.add(id);
  }

  /** Each step is behind the first two-sided line that faces the step before it. */
  private buildStairs(first: number, { step, ignoresFlats }: StairsEffect): void {
    const { map } = this;
    const { heightfloor = 0, texturefloor } = map.need('sector', first);
    const steps = new Set([first]);
    for (const sector of steps) {
      const height = heightfloor + step * steps.size;
      this.grow('floor', sector, [height, height]);
      const next = map
        .linesOfSector(sector)
        .filter((line) => map.sectorOf(line, 0) === sector)
        .map((line) => map.sectorOf(line, 1))
        .filter((behind) => behind !== NONE && !steps.has(behind))
        .find((behind) => ignoresFlats || map.need('sector', behind).texturefloor === texturefloor);
      if (next !== undefined) steps.add(next);
    }
  }

  /** The pillar and the ring around it both go to the height of what lies outside the ring. */
  private fillDonut(pillar: number): void {
    const [ring] = this.neighboursOf(pillar);
    const outside =
      ring === undefined ? undefined : this.neighboursOf(ring).find((id) => id !== pillar);
    if (outside === undefined) return;
    for (const sector of [pillar, ring]) this.grow('floor', sector, this.floor[outside]);
  }

  private shortestTexture(sector: number, plane: Plane): number {
    const { map } = this;
    const heights = map
      .linesOfSector(sector)
      .filter((line) => map.sectorOf(line, 1) !== NONE)
      .flatMap((line) => SIDES.map((side) => map.sidedefOf(line, side)))
      .map((side) => (plane === 'floor' ? side?.texturebottom : side?.texturetop) ?? '-')
      .filter((name) => name !== '-')
      .map((name) => this.textureHeight(name) ?? TALLEST_USUAL_TEXTURE);
    return heights.length > 0 ? least(heights) : TALLEST_USUAL_TEXTURE;
  }

  private neighboursOf(sector: number): number[] {
    return remembered(this.neighbours, sector, () => this.sides.neighboursOf(sector));
  }
}

type PlaneMove = Pick<PlaneEffect, 'kind' | 'direction' | 'target' | 'offset'>;

const RELATIVE_TARGETS: readonly Target[] = [
  'current',
  'next-floor',
  'next-ceiling',
  'shortest-texture',
];

/** Closing and crushing are left out: the player is taken to be through in time. */
function planeMovesOf(effect: Effect): PlaneMove[] {
  const floor = (direction: 'up' | 'down', target: Target): PlaneMove => ({
    kind: 'floor',
    direction,
    target,
    offset: 0,
  });
  switch (effect.kind) {
    case 'floor':
    case 'ceiling':
      return [effect];
    case 'door':
      if (effect.motion === 'close' || effect.motion === 'close-open') return [];
      return [{ kind: 'ceiling', direction: 'up', target: 'lowest-ceiling', offset: -DOOR_LIP }];
    case 'lift':
      if (effect.motion !== 'perpetual') return [floor('down', effect.target)];
      return [floor('down', 'lowest-floor'), floor('up', 'highest-floor')];
    case 'elevator':
      return [
        { kind: 'ceiling', direction: 'up', target: 'current', offset: LIMIT },
        floor(effect.direction ?? 'up', effect.target),
      ];
    default:
      return [];
  }
}

/** Whether where it goes depends on which line set it off. */
export function followsTrigger(effect: Effect): boolean {
  return 'target' in effect && effect.target.startsWith('line');
}

/** Whether setting it off from one more line may take the sector further. */
function addsUp({ effect, isRepeatable }: Movement): boolean {
  if (isRepeatable || !('target' in effect)) return false;
  return followsTrigger(effect) || RELATIVE_TARGETS.includes(effect.target);
}

function doTheSame(one: Movement, other: Movement): boolean {
  return (
    one.effect === other.effect &&
    one.isRepeatable === other.isRepeatable &&
    (one.triggerSector === other.triggerSector || !followsTrigger(one.effect))
  );
}

function least(values: readonly number[]): number {
  return values.reduce((a, b) => Math.min(a, b));
}

function spanOf(a: Range, b: Range): Range {
  return [Math.min(a[0], b[0]), Math.max(a[1], b[1])];
}

/** As far as "the next floor" can be: a neighbour that can get out of the way is taken to. */
function nextAmong(around: readonly Range[], from: number, direction: 'up' | 'down'): Range {
  const sign = direction === 'up' ? 1 : -1;
  const ahead = around.map(([low, high]) =>
    sign > 0 ? [low - from, high - from] : [from - high, from - low],
  );
  const stops = ahead.filter(([nearest]) => nearest > 0).map(([, furthest]) => furthest);
  const furthestOfAll = ahead.reduce((most, [, furthest]) => Math.max(most, furthest), 0);
  const gain = stops.length > 0 ? least(stops) : furthestOfAll;
  return [from + sign * gain, from + sign * gain];
}
