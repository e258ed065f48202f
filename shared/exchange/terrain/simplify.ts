import TinyQueue from 'tinyqueue';
import { NONE, type Point } from '../../base/elements';
import { along, distanceToSegment } from '../../geometry/measure';
import { levelPlane, planeThrough, type Point3 } from '../../geometry/plane';
import { heightIn, spacingOf, type HeightField } from './heightField';
import { insertCorner, type Edge, type Triangle } from './mesh';

/** Simplification stops at whichever is reached first. */
export interface Accuracy {
  /** How far the triangles may lie above or below any sample, in map units. */
  readonly error: number;
  readonly linedefs: number;
}

interface Candidate {
  readonly triangle: Triangle<Point3>;
  readonly where: Triangle<Point3> | Edge<Point3>;
  readonly at: Point;
  readonly error: number;
}

/** Heights are multiples of an eighth, which every engine and TEXTMAP holds exactly. */
const STEPS_PER_UNIT = 8;
const FINEST_ERROR = 1 / STEPS_PER_UNIT;
const ON_EDGE = 1e-6;

export function peakAt(field: HeightField, point: Point): Point3 {
  const z = Math.round(heightIn(field, point) * STEPS_PER_UNIT) / STEPS_PER_UNIT;
  return { x: point.x, y: point.y, z };
}

/** Finds the sample that a triangle misses by most. */
class Surveyor {
  private readonly spacing: Point;
  /** A sample closer than this to a fixed line would make a sliver; the line's own stand for it. */
  private readonly margin: number;

  constructor(private readonly field: HeightField) {
    this.spacing = spacingOf(field);
    this.margin = 0.45 * Math.min(this.spacing.x, this.spacing.y);
  }

  worstOf(triangle: Triangle<Point3>): Candidate {
    const fixed = triangle.edges.filter((edge) => edge.line !== NONE);
    let worst = this.worstInside(triangle, fixed);
    for (const edge of fixed) {
      const onEdge = this.worstAlong(edge);
      if (onEdge.error > worst.error) worst = onEdge;
    }
    return worst;
  }

  private worstAlong(edge: Edge<Point3>): Candidate {
    const { from, to, triangle } = edge;
    const steps = Math.round(
      Math.max(Math.abs(to.x - from.x) / this.spacing.x, Math.abs(to.y - from.y) / this.spacing.y),
    );
    let worst: Candidate = { triangle, where: edge, at: from, error: 0 };
    for (let step = 1; step < steps; step++) {
      const at = along(from, to, step / steps);
      const error = Math.abs(heightIn(this.field, at) - from.z - ((to.z - from.z) * step) / steps);
      if (error > worst.error) worst = { triangle, where: edge, at, error };
    }
    return worst;
  }

  private worstInside(triangle: Triangle<Point3>, fixed: readonly Edge<Point3>[]): Candidate {
    const { heights, columns, rows, box } = this.field;
    const { x: dx, y: dy } = this.spacing;
    const [a, b, c] = triangle.corners;
    const { slopeX, slopeY } = planeThrough(a, b, c) ?? levelPlane(a.z);
    const firstRow = Math.max(0, Math.ceil((Math.min(a.y, b.y, c.y) - box.minY) / dy - ON_EDGE));
    const lastRow = Math.min(rows - 1, (Math.max(a.y, b.y, c.y) - box.minY) / dy + ON_EDGE);
    const rise = slopeX * dx;
    let worst = 0;
    let worstX = a.x;
    let worstY = a.y;
    const { edges } = triangle;
    for (let row = firstRow; row <= lastRow; row++) {
      const y = box.minY + row * dy;
      const west = Math.max(westAt(edges[0], y), westAt(edges[1], y), westAt(edges[2], y));
      const east = Math.min(eastAt(edges[0], y), eastAt(edges[1], y), eastAt(edges[2], y));
      const last = Math.min(columns - 1, Math.floor((east - box.minX) / dx + ON_EDGE));
      const first = Math.max(0, Math.ceil((west - box.minX) / dx - ON_EDGE));
      const base = a.z + slopeY * (y - a.y) + slopeX * (box.minX - a.x);
      const start = row * columns;
      for (let column = first; column <= last; column++) {
        const error = Math.abs(heights[start + column] - base - rise * column);
        if (error <= worst) continue;
        const x = box.minX + column * dx;
        if (fixed.length > 0 && this.hugs(fixed, { x, y })) continue;
        worst = error;
        worstX = x;
        worstY = y;
      }
    }
    return { triangle, where: triangle, at: { x: worstX, y: worstY }, error: worst };
  }

  private hugs(fixed: readonly Edge<Point3>[], point: Point): boolean {
    return fixed.some(({ from, to }) => distanceToSegment(from, to, point) < this.margin);
  }
}

function crossingAt({ from, to }: Edge<Point3>, y: number): number {
  return from.x + ((to.x - from.x) * (y - from.y)) / (to.y - from.y);
}

/** A clockwise triangle's west side runs north, and its east side south. */
function westAt(edge: Edge<Point3>, y: number): number {
  return edge.to.y > edge.from.y ? crossingAt(edge, y) : -Infinity;
}

function eastAt(edge: Edge<Point3>, y: number): number {
  return edge.to.y < edge.from.y ? crossingAt(edge, y) : Infinity;
}

/**
 * Greedy insertion: keeps adding the sample that the triangles miss by most, as a corner. Returns
 * the triangles and the largest miss that is left.
 */
export function refine(
  start: readonly Triangle<Point3>[],
  field: HeightField,
  accuracy: Accuracy,
): { triangles: Triangle<Point3>[]; error: number } {
  const surveyor = new Surveyor(field);
  const queue = new TinyQueue<Candidate>([], (a, b) => b.error - a.error);
  const made: Triangle<Point3>[] = [];
  const admit = (triangle: Triangle<Point3>): void => {
    made.push(triangle);
    queue.push(surveyor.worstOf(triangle));
  };
  start.forEach(admit);
  const edges = start.flatMap((triangle) => triangle.edges);
  let linedefs = edges.reduce((total, edge) => total + (edge.twin ? 0.5 : 1), 0);
  let error = 0;
  for (let worst = queue.pop(); worst; worst = queue.pop()) {
    if (worst.triangle.isReplaced) continue;
    error = worst.error;
    linedefs += 'twin' in worst.where && !worst.where.twin ? 2 : 3;
    if (error <= Math.max(accuracy.error, FINEST_ERROR) || linedefs > accuracy.linedefs) break;
    insertCorner(peakAt(field, worst.at), worst.where).forEach(admit);
  }
  return { triangles: made.filter((triangle) => !triangle.isReplaced), error };
}
