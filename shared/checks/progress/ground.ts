/** Where a player can step, leap, reach and shoot, given how far floors and ceilings can move. */
import { BACK, FRONT, NONE, type Point } from '../../base/elements';
import type { Body } from '../../games/rules/look';
import { along, distanceToSegment } from '../../geometry/measure';
import { segmentsCross } from '../../geometry/predicates';
import { boxOfPoints } from '../../map/boxes';
import type { MapStore } from '../../map/store';
import { search, type Cell, type Passage } from './cells';
import type { Heights } from './heights';

export type Obstacle = 'fence' | 'low' | 'step' | 'narrow';
type Segment = readonly [Point, Point];
type IsReached = (cell: Cell) => boolean;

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

  constructor(
    private readonly map: MapStore,
    private readonly heights: Heights,
    private readonly body: Body,
  ) {}

  /** What keeps a player from walking through, if anything does. */
  obstacleIn(passage: Passage): Obstacle | undefined {
    const [from, to] = [passage.from.sector, passage.to.sector];
    const { floor } = this.heights;
    if (this.isFence(passage.line)) return 'fence';
    if (this.heights.opening(from, to) < this.body.height) return 'low';
    if (floor[to][0] > floor[from][1] + this.body.stepHeight) return 'step';
    return this.isNarrow(passage, Math.max(floor[from][1], floor[to][1])) ? 'narrow' : undefined;
  }

  /** Whether a run off some ledge that has been reached carries a player over this step. */
  canLeapOnto(step: Passage, isReached: IsReached): boolean {
    const stateOf = (cells: readonly Cell[]): number => {
      const { floor, ceiling } = this.heights;
      let state = 0;
      for (const cell of cells) {
        state +=
          Number(isReached(cell)) +
          floor[cell.sector][1] -
          floor[cell.sector][0] +
          ceiling[cell.sector][1];
      }
      return state;
    };
    const failed = this.failedLeaps.get(step);
    if (failed && failed.state === stateOf(failed.cells)) return false;
    const cells = [step.from, step.to];
    if (this.findLedge(step, isReached, cells)) return true;
    this.failedLeaps.set(step, { cells, state: stateOf(cells) });
    return false;
  }

  /** Searches back from the landing over whatever is lower, noting in `seen` the cells it meets. */
  private findLedge(step: Passage, isReached: IsReached, seen: Cell[]): boolean {
    const { floor } = this.heights;
    const landing = floor[step.to.sector][0];
    const lowestFlight = landing - this.body.stepHeight;
    if (this.isNarrow(step, landing)) return false;
    let hasLedge = false;
    const fliesOver = (back: Passage): boolean => {
      const span = gapBetween(back.ends, step.ends);
      if (span > LONGEST_LEAP) return false;
      seen.push(back.to);
      const isClear =
        back.to !== step.to &&
        !this.isFence(back.line) &&
        this.heights.opening(back.from.sector, back.to.sector, lowestFlight) >= this.body.height &&
        !this.isNarrow(back, landing);
      if (!isClear) return false;
      const [low, high] = floor[back.to.sector];
      const isHighEnough = isReached(back.to) && high - this.fallOver(span) >= lowestFlight;
      hasLedge ||=
        isHighEnough && this.hasStraightFlight(back.ends, step.ends, Math.max(high, landing));
      return low < lowestFlight;
    };
    return search(step.from, fliesOver, () => hasLedge) || hasLedge;
  }

  /** Nobody can turn a corner in mid-air. */
  private hasStraightFlight(ledge: Segment, landing: Segment, z: number): boolean {
    const box = boxOfPoints([...ledge, ...landing]);
    const walls = (box ? this.map.near('linedef', box) : [])
      .filter((line) => this.blocks(line, z))
      .map((line) => this.map.endsOf(line));
    const spotsOn = (edge: Segment): Point[] => FLIGHT_SPOTS.map((share) => along(...edge, share));
    return spotsOn(ledge).some((from) =>
      spotsOn(landing).some(
        (to) => !walls.some((wall) => wall && segmentsCross(from, to, ...wall)),
      ),
    );
  }

  /** A switch answers at any height, and through any gap. */
  canUse(front: Cell, ends: Segment, isReached: IsReached): boolean {
    return this.isOpenWithin(USE_RANGE, front, ends, isReached);
  }

  canShoot(cell: Cell, ends: Segment, isReached: IsReached): boolean {
    return this.isOpenWithin(SHOT_RANGE, cell, ends, isReached);
  }

  /** Things are picked up through bars and from below a ledge. */
  canPickUp(cell: Cell, at: Point, isReached: IsReached): boolean {
    const { floor } = this.heights;
    const reach = (this.body.radius + PICKUP_RADIUS) * Math.SQRT2;
    return search(
      cell,
      ({ ends }) => distanceToSegment(...ends, at) <= reach,
      (near) =>
        isReached(near) && floor[cell.sector][0] <= floor[near.sector][1] + this.body.height,
    );
  }

  private isOpenWithin(range: number, cell: Cell, ends: Segment, isReached: IsReached): boolean {
    const isOpen = (passage: Passage): boolean =>
      this.heights.opening(passage.from.sector, passage.to.sector) > 0 &&
      gapBetween(passage.ends, ends) <= range;
    return search(cell, isOpen, isReached);
  }

  private isFence(lineId: number): boolean {
    const line = lineId === NONE ? undefined : this.map.get('linedef', lineId);
    return Boolean(line?.blocking || line?.blockplayers || line?.blockeverything);
  }

  /** A player is a square that never turns, so the longer of a gap's two spans is its width. */
  private isNarrow({ ends: [a, b], vertices }: Passage, z: number): boolean {
    const width = Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y));
    if (width >= 2 * this.body.radius) return false;
    return vertices.every((vertex) =>
      this.map.linesAtVertex(vertex).some((line) => this.blocks(line, z)),
    );
  }

  private blocks(line: number, z: number): boolean {
    const [front, back] = [this.map.sectorOf(line, FRONT), this.map.sectorOf(line, BACK)];
    if (front === NONE || back === NONE || this.isFence(line)) return true;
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

function gapBetween([a, b]: Segment, [c, d]: Segment): number {
  return Math.min(
    distanceToSegment(a, b, c),
    distanceToSegment(a, b, d),
    distanceToSegment(c, d, a),
    distanceToSegment(c, d, b),
  );
}
