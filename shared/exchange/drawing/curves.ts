import type { Point } from '../../base/elements';
import { applied, type Affine } from '../../edit/affine';
import { along, distance, distanceToSegment } from '../../geometry/measure';
import type { Curve, Shape } from './drawing';
import { nested, scaling, translation } from './transforms';

const QUARTER_TURN = Math.PI / 2;
const MOST_HALVINGS = 10;

/** Part of the unit circle, placed by a transform that may make it an ellipse. */
export function arc(place: Affine, startRadians: number, sweepRadians: number): Curve {
  return {
    parts: Math.max(1, Math.ceil(Math.abs(sweepRadians) / QUARTER_TURN - 1e-6)),
    at(fraction) {
      const angle = startRadians + sweepRadians * fraction;
      return applied(place, { x: Math.cos(angle), y: Math.sin(angle) });
    },
  };
}

/** A polyline's arc. The bulge is the tangent of a quarter of its anticlockwise sweep. */
export function bulgedArc(place: Affine, from: Point, to: Point, bulge: number): Curve {
  const reach = (1 / bulge - bulge) / 4;
  const middle = along(from, to, 0.5);
  const centre = { x: middle.x - (to.y - from.y) * reach, y: middle.y + (to.x - from.x) * reach };
  const radius = distance(centre, from);
  return arc(
    nested(place, translation(centre.x, centre.y), scaling(radius)),
    Math.atan2(from.y - centre.y, from.x - centre.x),
    4 * Math.atan(bulge),
  );
}

/** Cubic Béziers joined end to end: a start, then three points for each. */
export function beziers(points: readonly Point[]): Curve {
  const parts = (points.length - 1) / 3;
  return {
    parts,
    at(fraction) {
      const part = Math.min(Math.floor(fraction * parts), parts - 1);
      const t = fraction * parts - part;
      const [a, b, c, d] = points.slice(part * 3, part * 3 + 4);
      const middle = along(b, c, t);
      return along(along(along(a, b, t), middle, t), along(middle, along(c, d, t), t), t);
    },
  };
}

/** A Catmull-Rom curve, for a spline that gives only the points that it passes through. */
export function curveThrough(points: readonly Point[], isClosed: boolean): Curve {
  const count = points.length;
  const point = (i: number): Point =>
    points[isClosed ? (i + count) % count : Math.max(0, Math.min(count - 1, i))];
  const handle = (i: number, sign: number): Point => ({
    x: point(i).x + (sign * (point(i + 1).x - point(i - 1).x)) / 6,
    y: point(i).y + (sign * (point(i + 1).y - point(i - 1).y)) / 6,
  });
  const controls = [points[0]];
  for (let i = 0; i < (isClosed ? count : count - 1); i++) {
    controls.push(handle(i, 1), handle(i + 1, -1), point(i + 1));
  }
  return beziers(controls);
}

/** A rational B-spline, by de Boor's algorithm. Each knot span is one part, so corners are kept. */
export function nurbs(
  degree: number,
  controls: readonly Point[],
  weights: readonly number[],
  knots: readonly number[],
): Curve | undefined {
  const spans = controls.map((_, i) => i).filter((i) => i >= degree && knots[i + 1] > knots[i]);
  if (spans.length === 0) return undefined;
  return {
    parts: spans.length,
    at(fraction) {
      const part = Math.min(Math.floor(fraction * spans.length), spans.length - 1);
      const span = spans[part];
      const first = span - degree;
      const u = knots[span] + (knots[span + 1] - knots[span]) * (fraction * spans.length - part);
      const mixed = controls.slice(first, span + 1).map(({ x, y }, i) => {
        const weight = weights[first + i] ?? 1;
        return [x * weight, y * weight, weight];
      });
      for (let round = 1; round <= degree; round++) {
        for (let i = degree; i >= round; i--) {
          const share = (u - knots[first + i]) / (knots[span + 1 + i - round] - knots[first + i]);
          mixed[i] = mixed[i].map(
            (value, axis) => mixed[i - 1][axis] * (1 - share) + value * share,
          );
        }
      }
      const [x, y, weight] = mixed[degree];
      return { x: x / weight, y: y / weight };
    },
  };
}

/** Points along a run, such that the straight lines between them stay within `tolerance` of it. */
export function flatten(run: Shape['runs'][number], tolerance: number): readonly Point[] {
  if (!('parts' in run)) return run;
  const points = [run.at(0)];
  const extend = (from: number, to: number, halvingsLeft: number): void => {
    const [start, end] = [points[points.length - 1], run.at(to)];
    // The quarter points catch an S bend, whose middle lies on the chord.
    const strays = [0.5, 0.25, 0.75].some(
      (share) => distanceToSegment(start, end, run.at(from + (to - from) * share)) > tolerance,
    );
    if (strays && halvingsLeft > 0) {
      extend(from, (from + to) / 2, halvingsLeft - 1);
      extend((from + to) / 2, to, halvingsLeft - 1);
    } else {
      points.push(end);
    }
  };
  for (let part = 0; part < run.parts; part++) {
    extend(part / run.parts, (part + 1) / run.parts, MOST_HALVINGS);
  }
  return points;
}
