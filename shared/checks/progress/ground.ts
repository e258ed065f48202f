/** Where a player can step, leap, reach and shoot, given how far floors and ceilings can move. */
import { BACK, FRONT, type Point } from '../../base/elements';
import type { Body } from '../../games/rules/look';
import { along, distance, distanceToSegment } from '../../geometry/measure';
import { segmentsCross } from '../../geometry/predicates';
import { boxOfPoints } from '../../map/boxes';
import { search, type Cell, type CellSet, type Passage, type Segment } from './cell';
import type { Heights } from './heights';
import type { Level } from './level';
import type { Sides } from './sides';

export type Obstacle = 'fence' | 'low' | 'step' | 'narrow';

/** Running and strafing at once, in units a tic. */
const TOP_SPEED = 21.3;
const LONGEST_LEAP = 640;
/** Where along an edge a leap is tried from, and to. */
const FLIGHT_SPOTS = [0.5, 0.05, 0.95];
const USE_RANGE = 64;
const SHOT_RANGE = 2048;
const PICKUP_RADIUS = 20;

export class Ground {
  /** A leap can only begin to work once a cell around it is reached or moves, which raises `state`. */
  private readonly failedLeaps = new Map<Passage, { cells: Cell[]; state: number }>();
  private readonly sides: Sides;
  private readonly isReached = (cell: Cell): boolean => this.reached.has(cell);

  constructor(
    private readonly level: Level,
    private readonly heights: Heights,
    private readonly reached: CellSet,
    private readonly body: Body,
  ) {
    this.sides = level.cells.sides;
  }

  /** What keeps a player from walking through, if anything does. */
  obstacleIn(passage: Passage): Obstacle | undefined {
    const from = passage.from.sector;
    const to = passage.to.sector;
    const { floor } = this.heights;
    if (this.sides.isFence(passage.line)) return 'fence';
    if (this.heights.opening(from, to) < this.body.height) return 'low';
    if (floor[to][0] > floor[from][1] + this.body.stepHeight) return 'step';
    return this.isNarrow(passage, Math.max(floor[from][1], floor[to][1])) ? 'narrow' : undefined;
  }

  /** Whether a run off some ledge that has been reached carries a player over this step. */
  canLeapOnto(step: Passage): boolean {
    const failed = this.failedLeaps.get(step);
    if (failed && failed.state === this.stateOf(failed.cells)) return false;
    const cells = [step.from, step.to];
    if (this.findLedge(step, cells)) return true;
    this.failedLeaps.set(step, { cells, state: this.stateOf(cells) });
    return false;
  }

  private stateOf(cells: readonly Cell[]): number {
    const { floor, ceiling } = this.heights;
    let state = 0;
    for (const cell of cells) {
      const { sector } = cell;
      const travel = floor[sector][1] - floor[sector][0] + ceiling[sector][1];
      state += travel + (this.reached.has(cell) ? 1 : 0);
    }
    return state;
  }

  /** Searches back from the landing over whatever is lower, noting in `seen` the cells it meets. */
  private findLedge(step: Passage, seen: Cell[]): boolean {
    const { heights, body } = this;
    const landing = heights.floor[step.to.sector][0];
    const lowestFlight = landing - body.stepHeight;
    if (this.isNarrow(step, landing)) return false;
    const isLedge = (back: Passage, top: number): boolean =>
      top >= lowestFlight &&
      this.reached.has(back.to) &&
      top - this.fallOver(gapBetween(back.ends, step.ends)) >= lowestFlight &&
      this.hasStraightFlight(back.ends, step.ends, Math.max(top, landing));
    let hasLedge = false;
    const fliesOver = (back: Passage): boolean => {
      if (!isWithin(LONGEST_LEAP, back.ends, step.ends)) return false;
      seen.push(back.to);
      const isClear =
        back.to !== step.to &&
        !this.sides.isFence(back.line) &&
        heights.opening(back.from.sector, back.to.sector, lowestFlight) >= body.height &&
        !this.isNarrow(back, landing);
      if (!isClear) return false;
      const floor = heights.floor[back.to.sector];
      hasLedge ||= isLedge(back, floor[1]);
      return floor[0] < lowestFlight;
    };
    return search(step.from, fliesOver, () => hasLedge) || hasLedge;
  }

  /** Nobody can turn a corner in mid-air. */
  private hasStraightFlight(ledge: Segment, landing: Segment, z: number): boolean {
    const { map } = this.level;
    const box = boxOfPoints([...ledge, ...landing]);
    const walls = (box ? map.near('linedef', box) : [])
      .filter((line) => this.blocks(line, z))
      .map((line) => map.endsOf(line));
    const spotsOn = (edge: Segment): Point[] => FLIGHT_SPOTS.map((share) => along(...edge, share));
    const isClear = (from: Point, to: Point): boolean =>
      !walls.some((wall) => wall && segmentsCross(from, to, wall[0], wall[1]));
    return spotsOn(ledge).some((from) => spotsOn(landing).some((to) => isClear(from, to)));
  }

  /** A switch answers at any height, and through any gap. */
  canUse(front: Cell, ends: Segment): boolean {
    return this.isOpenWithin(USE_RANGE, front, ends);
  }

  canShoot(cell: Cell, ends: Segment): boolean {
    return this.isOpenWithin(SHOT_RANGE, cell, ends);
  }

  /** Things are picked up through bars and from below a ledge. */
  canPickUp(cell: Cell, at: Point): boolean {
    const { floor } = this.heights;
    const reach = (this.body.radius + PICKUP_RADIUS) * Math.SQRT2;
    return search(
      cell,
      ({ ends }) => distanceToSegment(...ends, at) <= reach,
      (near) =>
        this.reached.has(near) && floor[cell.sector][0] <= floor[near.sector][1] + this.body.height,
    );
  }

  private isOpenWithin(range: number, cell: Cell, ends: Segment): boolean {
    const isOpen = (passage: Passage): boolean =>
      this.heights.opening(passage.from.sector, passage.to.sector) > 0 &&
      isWithin(range, passage.ends, ends);
    return search(cell, isOpen, this.isReached);
  }

  /** A player is a square that never turns, so the longer of a gap's two spans is its width. */
  private isNarrow({ ends, vertices }: Passage, z: number): boolean {
    const width = Math.max(Math.abs(ends[0].x - ends[1].x), Math.abs(ends[0].y - ends[1].y));
    if (width >= 2 * this.body.radius) return false;
    for (const vertex of vertices) if (!this.isPost(vertex, z)) return false;
    return true;
  }

  /** Whether something at a vertex stops a player at this height. */
  private isPost(vertex: number, z: number): boolean {
    if (this.sides.isFixedPost(vertex)) return true;
    for (const line of this.level.map.linesAtVertex(vertex)) if (this.blocks(line, z)) return true;
    return false;
  }

  private blocks(line: number, z: number): boolean {
    if (this.sides.alwaysBlocks(line)) return true;
    const front = this.sides.sectorOf(line, FRONT);
    const back = this.sides.sectorOf(line, BACK);
    const { floor } = this.heights;
    const isWall = Math.max(floor[front][0], floor[back][0]) > z + this.body.stepHeight;
    return isWall || this.heights.opening(front, back) < this.body.height;
  }

  /** A player overhangs both the ledge and the landing by their radius. */
  private fallOver(span: number): number {
    const tics = Math.max(0, span - 2 * this.body.radius) / TOP_SPEED;
    return (this.body.gravity * tics * (tics + 1)) / 2;
  }
}

/** One pair of ends settles it for most. */
function isWithin(range: number, one: Segment, other: Segment): boolean {
  return distance(one[0], other[0]) <= range || gapBetween(one, other) <= range;
}

function gapBetween(one: Segment, other: Segment): number {
  return Math.min(
    distanceToSegment(one[0], one[1], other[0]),
    distanceToSegment(one[0], one[1], other[1]),
    distanceToSegment(other[0], other[1], one[0]),
    distanceToSegment(other[0], other[1], one[1]),
  );
}
