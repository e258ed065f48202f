import type { Point } from '../../base/elements';
import { remembered } from '../../base/remembered';
import { along, distance, fractionAlong, nearestOnSegment } from '../../geometry/measure';
import { boxOfPoints } from '../../map/boxes';
import { alignment, lengthOf, meetingOf, SpanIndex, type PlanLine, type Span } from './lines';
import { longerSide, WIDEST_MAP } from './placing';

/** Anything this close is meant to touch, though rounding to whole units could part it. */
const TOUCHING = 0.75;
const PARALLEL = 0.98;
export const WIDEST_OPENING = 192;
/** An opening may be this many times as wide as the wall that leads up to it is long. */
const OPENING_PER_WALL = 3;
/** Any wider, and a stray line in a small room would cut it in two. */
const OPENING_SHARE_OF_PLAN = 1 / 9;
/** A joint of this many lines is whole already. */
const CROSSROADS = 4;
const MOST_ENDS_MEASURED = 500;

/** One number for each spot, to an eighth of a unit. No plan is wide enough for two to share it. */
const eighthsKey = (x: number, y: number): number =>
  Math.round(x * 8) * 2 ** 26 + Math.round(y * 8);

/** Where lines end. It can be moved, or merged into another. */
class Joint implements Point {
  readonly wires: Wire[] = [];
  private successor: Joint | undefined;

  constructor(
    public x: number,
    public y: number,
  ) {}

  get current(): Joint {
    return this.successor?.current ?? this;
  }

  get point(): Point {
    return { x: this.current.x, y: this.current.y };
  }

  moveTo({ x, y }: Point): void {
    this.x = x;
    this.y = y;
  }

  mergeInto(other: Joint): void {
    if (other.current === this.current) return;
    other.current.wires.push(...this.current.wires);
    this.current.successor = other.current;
  }
}

interface Wire extends Span {
  readonly line: PlanLine;
  readonly from: Joint;
  readonly to: Joint;
  /** Joints of other lines that it has to pass through. */
  stops?: Set<Joint>;
}

/** The last stretch of a line that ends at nothing, running towards that end. */
interface LooseEnd extends Span {
  readonly from: Joint;
  readonly to: Joint;
  readonly wire: Wire;
}

function endsAt(joint: Joint): LooseEnd[] {
  const ends: LooseEnd[] = [];
  for (const wire of joint.wires) {
    const from = wire.from.current === joint ? wire.to.current : wire.from.current;
    if (from !== joint) ends.push({ from, to: joint, wire });
  }
  return ends;
}

/** Whether two corners are halves of one junction, rather than of two outlines side by side. */
function complete(a: Joint, b: Joint): boolean {
  return endsAt(a).every((one) =>
    endsAt(b).every(
      (other) => one.wire.line.layer === other.wire.line.layer && alignment(one, other) < PARALLEL,
    ),
  );
}

/** Mends the small faults of a drawing, so that its lines meet where they were meant to. */
export class Mender {
  gapsClosed = 0;
  private readonly wires: Wire[];
  private readonly index: SpanIndex<Wire>;
  private readonly joints = new Map<number, Joint>();
  /** Joints that lie on some line, away from its ends. */
  private readonly attached = new Set<Joint>();
  private readonly added: Wire[] = [];

  constructor(lines: readonly PlanLine[]) {
    const jointAt = ({ x, y }: Point): Joint =>
      remembered(this.joints, eighthsKey(x, y), () => new Joint(x, y));
    this.wires = lines
      .map((line) => ({
        line,
        from: jointAt(line.from),
        to: jointAt(line.to),
      }))
      .filter(({ from, to }) => from !== to);
    for (const wire of this.wires) for (const end of [wire.from, wire.to]) end.wires.push(wire);
    this.index = new SpanIndex(this.wires);
    for (const joint of this.joints.values()) this.joinTouching(joint);
  }

  get lines(): PlanLine[] {
    const lines: PlanLine[] = [];
    const add = ({ layer, role, isGuess }: PlanLine, start: Joint, end: Joint): void => {
      if (start.current === end.current) return;
      lines.push({ from: start.point, to: end.point, layer, role, isGuess });
    };
    for (const { line, from, to, stops } of this.wires) {
      const place = (joint: Joint): number => fractionAlong(from, to, joint.current);
      let last = from;
      for (const stop of stops ? [...stops].sort((a, b) => place(a) - place(b)) : []) {
        add(line, last, stop);
        last = stop;
      }
      add(line, last, to);
    }
    for (const { line, from, to } of this.added) add(line, from, to);
    return lines;
  }

  /** Leads each loose end to another, or onto a line, within `gap`. */
  closeGaps(gap: number): void {
    for (const end of this.looseEnds()) {
      if (this.looseEndAt(end.to) && (this.joinEnds(end, gap) || this.landOnLine(end, gap))) {
        this.gapsClosed++;
      }
    }
    for (const joint of this.joints.values()) {
      if (joint.current === joint && joint.wires.length < CROSSROADS)
        this.gatherCorners(joint, gap / 3);
    }
  }

  /** Closes the open end of a wall that is drawn as two parallel lines. */
  capWalls(thickness: number): void {
    for (const end of this.looseEnds().filter(({ wire }) => wire.line.role === 'walls')) {
      const other = this.looseEndsNear(end, thickness).find((candidate) => {
        const cap = { from: end.to, to: candidate.to };
        return alignment(end, candidate) > PARALLEL && Math.abs(alignment(end, cap)) < 0.4;
      });
      if (!other || !this.looseEndAt(end.to)) continue;
      this.added.push({ line: end.wire.line, from: end.to, to: other.to });
      this.attached.add(end.to).add(other.to);
      this.gapsClosed++;
    }
  }

  /** Carries a wall that stops short across the opening, as a door line, so that it is not lost. */
  bridgeOpenings(): void {
    const box = boxOfPoints(this.joints.values());
    const widest = Math.min(WIDEST_OPENING, box ? longerSide(box) * OPENING_SHARE_OF_PLAN : 0);
    for (const end of this.looseEnds().filter(({ wire }) => wire.line.role === 'walls')) {
      const landing = this.index.ahead(
        end,
        Math.min(widest, OPENING_PER_WALL * this.freeLength(end)),
      );
      if (!landing) continue;
      const to = new Joint(landing.x, landing.y);
      this.joinTouching(to);
      this.added.push({
        line: { ...end.wire.line, role: 'doors', isGuess: true },
        from: end.to,
        to,
      });
    }
  }

  /** The shortest step from a loose end to another, or to a line that it heads for. */
  nearestGap(widerThan: number): Span | undefined {
    const ends = this.looseEnds().slice(0, MOST_ENDS_MEASURED);
    let best: Span | undefined;
    for (const end of ends) {
      const others = ends.filter(({ wire }) => wire !== end.wire).map(({ to }) => to);
      for (const to of [...others, this.index.ahead(end, best ? lengthOf(best) : WIDEST_MAP)]) {
        if (!to || distance(end.to, to) <= widerThan) continue;
        if (!best || distance(end.to, to) < lengthOf(best)) best = { from: end.to, to };
      }
    }
    return best;
  }

  /** How much line leads up to an end since the last junction. An overshoot has very little. */
  private freeLength({ from, to, wire }: LooseEnd): number {
    const probe = { from: along(from, to, 2), to };
    const junction = this.index.ahead(probe, distance(from, to)) ?? from;
    const [onward, ...others] = from.wires.filter((other) => other !== wire);
    const turnsCorner = distance(junction, from) < 1 && onward && others.length === 0;
    return distance(to, junction) + (turnsCorner ? lengthOf(onward) : 0);
  }

  private joinTouching(joint: Joint): void {
    for (const wire of this.index.near(joint, TOUCHING)) {
      if (wire.from === joint || wire.to === joint) continue;
      const end = [wire.from, wire.to].find((other) => distance(other, joint) <= TOUCHING);
      if (!end) {
        (wire.stops ??= new Set()).add(joint);
        this.attached.add(joint.current);
      } else if (distance(end.current, joint.current) <= TOUCHING) {
        if (this.attached.has(joint.current)) this.attached.add(end.current);
        joint.mergeInto(end);
      }
    }
  }

  /** A line that was drawn twice has loose ends all the same. */
  private looseEndAt(joint: Joint): LooseEnd | undefined {
    if (joint.current !== joint || this.attached.has(joint)) return undefined;
    const ends = endsAt(joint);
    return ends.every((end) => alignment(end, ends[0]) > PARALLEL) ? ends.at(0) : undefined;
  }

  private looseEnds(): LooseEnd[] {
    return [...this.joints.values()]
      .map((joint) => this.looseEndAt(joint))
      .filter((end) => end !== undefined);
  }

  /** The other joints within `reach`, once for each of their lines. */
  private jointsNear(joint: Joint, reach: number): Joint[] {
    const isNear = (other: Joint): boolean => other !== joint && distance(other, joint) <= reach;
    const joints: Joint[] = [];
    for (const { from, to } of this.index.near(joint, reach)) {
      if (isNear(from.current)) joints.push(from.current);
      if (isNear(to.current)) joints.push(to.current);
    }
    return joints;
  }

  private looseEndsNear(end: LooseEnd, reach: number): LooseEnd[] {
    return this.jointsNear(end.to, reach)
      .map((joint) => (joint === end.from ? undefined : this.looseEndAt(joint)))
      .filter((other) => other !== undefined)
      .sort((a, b) => distance(a.to, end.to) - distance(b.to, end.to));
  }

  /** Where four lines all but meet, they may have closed as two corners with a crack between. */
  private gatherCorners(joint: Joint, reach: number): void {
    const others = this.jointsNear(joint, reach);
    if (others.length === 0) return;
    const own = this.wiresBehind(joint, 2 * reach);
    for (const other of others) {
      if (other.wires.some((wire) => own.has(wire)) || !complete(joint, other)) continue;
      if (this.attached.has(other)) this.attached.add(joint);
      other.mergeInto(joint);
    }
  }

  /** Two ends meet at the corner that their lines point to, which keeps both straight. */
  private joinEnds(end: LooseEnd, gap: number): boolean {
    const other = this.looseEndsNear(end, gap).find((near) => alignment(end, near) < PARALLEL);
    if (!other) return false;
    const corner = meetingOf(end, other);
    const isNear = corner && [end, other].every(({ to }) => distance(to, corner) <= gap);
    if (isNear) other.to.moveTo(corner);
    end.to.mergeInto(other.to);
    return true;
  }

  private landOnLine(end: LooseEnd, gap: number): boolean {
    const own = this.wiresBehind(end.to, 2 * gap);
    const landings = this.index.near(end.to, gap).flatMap((wire) => {
      const square = nearestOnSegment(wire.from, wire.to, end.to);
      // A line that runs alongside is the other face of a wall, unless it is all but the same line.
      const isAlongside =
        Math.abs(alignment(end, wire)) > PARALLEL && distance(square, end.to) > gap / 4;
      if (own.has(wire) || isAlongside) return [];
      const met = meetingOf(end, wire);
      const straight = met && nearestOnSegment(wire.from, wire.to, met);
      return { wire, at: straight && distance(straight, end.to) <= gap ? straight : square };
    });
    const [best] = landings.sort((a, b) => distance(a.at, end.to) - distance(b.at, end.to));
    if (!best) return false;
    end.to.moveTo(best.at);
    this.joinTouching(end.to);
    return true;
  }

  /** The lines that lead up to an end, which it must not be joined back to. */
  private wiresBehind(end: Joint, reach: number): Set<Wire> {
    const wires = new Set<Wire>();
    const joints = new Set([end]);
    for (const joint of joints) {
      if (distance(joint, end) > reach) continue;
      for (const wire of joint.wires) {
        wires.add(wire);
        joints.add(wire.from.current).add(wire.to.current);
      }
    }
    return wires;
  }
}
