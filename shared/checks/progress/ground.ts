/** Where a player can step, leap, reach and shoot, given how far floors and ceilings can move. */
import { BACK, FRONT, NONE, type Point } from '../../base/elements';
import { playerBody, type Body } from '../../games/rules/look';
import { along, distance, distanceToSegment } from '../../geometry/measure';
import { rightness, segmentsCross } from '../../geometry/predicates';
import { boxOfPoints } from '../../map/boxes';
import type { Sides } from '../sides';
import { hasEffect, type Trigger } from '../triggers';
import type { Watch } from './agenda';
import { search, type Cell, type CellSet, type Passage, type Segment } from './cell';
import type { Heights } from './heights';
import type { Level } from './level';
import { leaveNoGap } from './scenery';

export type Obstacle = 'fence' | 'low' | 'step' | 'narrow' | 'scenery' | 'teleport';

/** What some players can do, or can in some ports, and a mapper should not count on. */
export interface Knacks {
  /** On top of the height of a step. */
  readonly climb: number;
  /** Through a gap exactly as wide as the player, and past scenery. */
  readonly squeezes: boolean;
  /** A thing is touched even by a move that is then blocked, so speed lengthens the reach. */
  readonly snatches: boolean;
  /** A line can be missed at speed, and a teleport fails while its destination is blocked. */
  readonly skips: boolean;
}

/** Running and strafing at once, in units a tic. */
const TOP_SPEED = 21.3;
const LONGEST_LEAP = 640;
/** Where along an edge a leap is tried from, and to. */
const FLIGHT_SPOTS = [0.5, 0.05, 0.95];
const USE_RANGE = 64;
const SHOT_RANGE = 2048;
const PICKUP_RADIUS = 20;

/** Every answer notes with the watch the sectors that it rests on. */
export class Ground {
  private readonly body: Body;
  private readonly sides: Sides;
  private knacks: Knacks = { climb: 0, squeezes: false, snatches: false, skips: false };

  constructor(
    private readonly level: Level,
    private readonly heights: Heights,
    private readonly reached: CellSet,
    private readonly watch: Watch,
    /** The lines that teleport a player every time, so that nobody gets over them from the front. */
    private readonly gateways: ReadonlySet<number>,
  ) {
    this.body = playerBody(level.map.game);
    this.sides = level.sides;
  }

  learn(knacks: Partial<Knacks>): void {
    this.knacks = { ...this.knacks, ...knacks };
  }

  private get stepHeight(): number {
    return this.body.stepHeight + this.knacks.climb;
  }

  /** What keeps a player from walking through, if anything does. */
  obstacleIn(passage: Passage): Obstacle | undefined {
    const obstacle = this.solidIn(passage);
    const isOpen = obstacle === undefined || obstacle === 'step';
    return isOpen && this.teleports(passage.line, passage.from) ? 'teleport' : obstacle;
  }

  canLeapOnto(step: Passage): boolean {
    return !this.teleports(step.line, step.from) && this.canLeapOver(step);
  }

  private teleports(line: number, from: Cell): boolean {
    if (line === NONE || this.knacks.skips || !this.gateways.has(line)) return false;
    return from === this.level.cells.beside(line, FRONT);
  }

  private solidIn(passage: Passage): Obstacle | undefined {
    const from = passage.from.sector;
    const to = passage.to.sector;
    const { floor } = this.heights;
    if (this.sides.isFence(passage.line)) return 'fence';
    if (this.opening(from, to) < this.body.height) return 'low';
    if (floor[to][0] > floor[from][1] + this.stepHeight) return 'step';
    const z = Math.max(floor[from][1], floor[to][1]);
    if (this.isNarrow(passage, z)) return 'narrow';
    return this.isCrowded(passage, z) ? 'scenery' : undefined;
  }

  /** Whether a run off some ledge that has been reached carries a player over a step. */
  private canLeapOver(step: Passage): boolean {
    if (this.solidIn(step) !== 'step') return false;
    const { heights, body } = this;
    const landing = heights.floor[step.to.sector][0];
    const lowestFlight = landing - this.stepHeight;
    if (this.isNarrow(step, landing) || this.isCrowded(step, landing)) return false;
    const isLedge = (back: Passage, top: number): boolean =>
      top >= lowestFlight &&
      this.isReached(back.to) &&
      top - this.fallOver(gapBetween(back, step)) >= lowestFlight &&
      this.hasStraightFlight(back, step, Math.max(top, landing));
    // The search goes back from the landing, over whatever is lower.
    let hasLedge = false;
    const fliesOver = (back: Passage): boolean => {
      const isClear =
        back.to !== step.to &&
        !this.sides.isFence(back.line) &&
        !this.teleports(back.line, back.to) &&
        isWithin(LONGEST_LEAP, back, step) &&
        this.opening(back.from.sector, back.to.sector, lowestFlight) >= body.height &&
        !this.isNarrow(back, landing);
      if (!isClear) return false;
      const floor = heights.floor[back.to.sector];
      hasLedge ||= isLedge(back, floor[1]);
      return floor[0] < lowestFlight;
    };
    return search(step.from, fliesOver, () => hasLedge) || hasLedge;
  }

  /** Whether a player could set a line off, if it were theirs and they had its key. */
  canGetAt(trigger: Trigger): boolean {
    const { line, action } = trigger;
    const front = this.level.cells.beside(line, FRONT);
    const back = this.level.cells.beside(line, BACK);
    if (!front) return false;
    if (action.trigger === 'gun') {
      return [front, back].some((cell) => cell && this.canShoot(cell, trigger));
    }
    if (action.trigger !== 'walk') return this.canUse(front, trigger);
    if (front === back && this.isReached(front)) return true;
    // A teleport works only from the front.
    return (
      this.canCross(line, front) || (!hasEffect(trigger, 'teleport') && this.canCross(line, back))
    );
  }

  canShoot(cell: Cell, target: Segment): boolean {
    return search(cell, (way) => this.isOpenWithin(SHOT_RANGE, way, target), this.isReached);
  }

  /** Things are picked up through bars and from below a ledge. */
  canPickUp(cell: Cell, at: Point): boolean {
    const { floor } = this.heights;
    // The middle of a player gets as far as a teleport line, but stops short of a wall.
    const reachOver = ({ line }: Passage): number =>
      PICKUP_RADIUS + (this.knacks.snatches || this.gateways.has(line) ? this.body.radius : 0);
    const gapTo = ({ start, end }: Passage): number =>
      distanceToSegment(start, end, at) / Math.SQRT2;
    return search(
      cell,
      (way) => gapTo(way) <= reachOver(way),
      (near) =>
        this.isReached(near) && floor[cell.sector][0] <= floor[near.sector][1] + this.body.height,
    );
  }

  private readonly isReached = (cell: Cell): boolean => {
    this.watch.note(cell.sector);
    return this.reached.has(cell);
  };

  private opening(one: number, other: number, z?: number): number {
    this.watch.note(one);
    this.watch.note(other);
    return this.heights.opening(one, other, z);
  }

  private canCross(line: number, from: Cell | undefined): boolean {
    const isWay = (passage: Passage): boolean =>
      passage.line === line && (!this.solidIn(passage) || this.canLeapOver(passage));
    return from !== undefined && this.isReached(from) && from.passages.some(isWay);
  }

  /** Nobody can turn a corner in mid-air. */
  private hasStraightFlight(ledge: Segment, landing: Segment, z: number): boolean {
    const { map } = this.level;
    const box = boxOfPoints([ledge.start, ledge.end, landing.start, landing.end]);
    const walls = (box ? map.near('linedef', box) : [])
      .filter((line) => this.blocks(line, z))
      .map((line) => map.endsOf(line));
    const spotsOn = ({ start, end }: Segment): Point[] =>
      FLIGHT_SPOTS.map((share) => along(start, end, share));
    const isClear = (from: Point, to: Point): boolean =>
      !walls.some((wall) => wall && segmentsCross(from, to, wall[0], wall[1]));
    return spotsOn(ledge).some((from) => spotsOn(landing).some((to) => isClear(from, to)));
  }

  /** A switch answers at any height and through any gap, but only to one who is in front of it. */
  private canUse(front: Cell, line: Segment): boolean {
    const isInFront = (point: Point): boolean => rightness(line.start, line.end, point) > 0;
    const isWay = (way: Passage): boolean =>
      (isInFront(way.start) || isInFront(way.end)) && this.isOpenWithin(USE_RANGE, way, line);
    return search(front, isWay, this.isReached);
  }

  private isOpenWithin(range: number, way: Passage, target: Segment): boolean {
    return isWithin(range, way, target) && this.opening(way.from.sector, way.to.sector) > 0;
  }

  private isNarrow(passage: Passage, z: number): boolean {
    const room = widthOf(passage) - 2 * this.body.radius;
    if (room > 0 || (room === 0 && this.knacks.squeezes)) return false;
    return this.isPost(passage.v1, z) && this.isPost(passage.v2, z);
  }

  /** Whether scenery takes up all the room that the passage's ends leave. */
  private isCrowded(passage: Passage, z: number): boolean {
    const taken = this.knacks.squeezes ? undefined : this.level.stretchesTaken.get(passage);
    if (!taken) return false;
    const margin = this.body.radius / widthOf(passage);
    return leaveNoGap([
      ...taken,
      [0, this.isPost(passage.v1, z) ? margin : 0],
      [this.isPost(passage.v2, z) ? 1 - margin : 1, 1],
    ]);
  }

  /** Whether something at an end of a passage stops a player at this height. */
  private isPost(vertex: number, z: number): boolean {
    if (vertex === NONE || this.sides.isFixedPost(vertex)) return true;
    for (const line of this.level.map.linesAtVertex(vertex)) if (this.blocks(line, z)) return true;
    return false;
  }

  private blocks(line: number, z: number): boolean {
    if (this.sides.alwaysBlocks(line)) return true;
    const front = this.sides.sectorOf(line, FRONT);
    const back = this.sides.sectorOf(line, BACK);
    const { floor } = this.heights;
    return (
      this.opening(front, back) < this.body.height ||
      Math.max(floor[front][0], floor[back][0]) > z + this.stepHeight
    );
  }

  /** A player overhangs both the ledge and the landing by their radius. */
  private fallOver(span: number): number {
    const tics = Math.max(0, span - 2 * this.body.radius) / TOP_SPEED;
    return (this.body.gravity * tics * (tics + 1)) / 2;
  }
}

/** A player is a square that never turns, so the longer of a gap's two spans is its width. */
function widthOf({ start, end }: Segment): number {
  return Math.max(Math.abs(start.x - end.x), Math.abs(start.y - end.y));
}

/** One pair of ends settles it for most. */
function isWithin(range: number, one: Segment, other: Segment): boolean {
  return distance(one.start, other.start) <= range || gapBetween(one, other) <= range;
}

function gapBetween(one: Segment, other: Segment): number {
  return Math.min(
    distanceToSegment(one.start, one.end, other.start),
    distanceToSegment(one.start, one.end, other.end),
    distanceToSegment(other.start, other.end, one.start),
    distanceToSegment(other.start, other.end, one.end),
  );
}
