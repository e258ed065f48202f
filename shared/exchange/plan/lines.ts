import RBush from 'rbush';
import type { Box, Point } from '../../base/elements';
import { along, distance, distanceToSegment, fractionAlong } from '../../geometry/measure';
import { rightness } from '../../geometry/predicates';
import { boxAround, boxBetween, grownBox } from '../../map/boxes';
import type { Layer } from './layers';
import type { Role } from './styles';

export interface Span {
  readonly from: Point;
  readonly to: Point;
}

/** A straight piece of the drawing, in map units. */
export interface PlanLine extends Span {
  readonly layer: Layer;
  /** The layer's, except in a doorway. */
  readonly role: Role;
  /** Put across an opening on a guess, so it may divide a room but never close the plan. */
  readonly isGuess?: boolean;
}

/** How far from a line a rounded copy of it may stray, in map units. */
export const ROUNDING_REACH = 1.5;

export function lengthOf({ from, to }: Span): number {
  return distance(from, to);
}

export function middleOf({ from, to }: Span): Point {
  return along(from, to, 0.5);
}

export function reversed({ from, to }: Span): Span {
  return { from: to, to: from };
}

/** The area to the right of a closed boundary, whose spans may come in any order. */
export function areaWithin(spans: readonly Span[]): number {
  return spans.reduce((area, { from, to }) => area + ((to.x - from.x) * (to.y + from.y)) / 2, 0);
}

/** 1 for spans that run the same way, 0 for square ones, -1 for opposed ones. */
export function alignment(a: Span, b: Span): number {
  const dot = (a.to.x - a.from.x) * (b.to.x - b.from.x) + (a.to.y - a.from.y) * (b.to.y - b.from.y);
  return dot / (lengthOf(a) * lengthOf(b) || 1);
}

/** Where two endless lines meet, unless they are parallel. */
export function meetingOf(a: Span, b: Span): Point | undefined {
  const [start, end] = [rightness(b.from, b.to, a.from), rightness(b.from, b.to, a.to)];
  return start === end ? undefined : along(a.from, a.to, start / (start - end));
}

export class SpanIndex<T extends Span> {
  private readonly tree = new RBush<Box & { span: T }>();

  constructor(spans: readonly T[]) {
    this.tree.load(
      spans.map((span) => {
        const { minX, minY, maxX, maxY } = boxBetween(span.from, span.to);
        return { minX, minY, maxX, maxY, span };
      }),
    );
  }

  near(point: Point, reach: number): T[] {
    return this.inBox(boxAround(point, reach)).filter(
      ({ from, to }) => distanceToSegment(from, to, point) <= reach,
    );
  }

  /** Those whose boxes come within `reach` of a span's. */
  around(span: Span, reach: number): T[] {
    return this.inBox(grownBox(boxBetween(span.from, span.to), reach));
  }

  /** What a span would first meet if it ran on past its end for up to `reach`. */
  ahead(span: Span, reach: number): Point | undefined {
    const ray = { from: span.to, to: along(span.from, span.to, 1 + reach / lengthOf(span)) };
    const isOn = (on: Span, point: Point): boolean =>
      distanceToSegment(on.from, on.to, point) <= ROUNDING_REACH;
    const progress = (point: Point): number => fractionAlong(ray.from, ray.to, point) * reach;
    return this.around(ray, ROUNDING_REACH)
      .flatMap((other) => {
        // A ray that only grazes the end of a line stops there too.
        const grazed = [other.from, other.to].filter((end) => isOn(ray, end));
        const met = meetingOf(ray, other);
        return grazed.length === 0 && met && isOn(ray, met) && isOn(other, met) ? [met] : grazed;
      })
      .filter((point) => progress(point) > 2 * ROUNDING_REACH)
      .sort((a, b) => progress(a) - progress(b))
      .at(0);
  }

  private inBox(box: Box): T[] {
    return this.tree.search(box).map((entry) => entry.span);
  }
}
