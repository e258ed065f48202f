import type { Point } from '../base/elements';
import { along, distance, radians } from '../geometry/measure';
import { boxBetween, centreOf, cornersOf } from '../map/boxes';
import { applied, rotationAbout } from './affine';
import type { Segment } from './draw';

/** The corners of the rectangle between two opposite ones, clockwise so that it faces inwards. */
export function rectanglePoints(a: Point, b: Point): Point[] {
  return cornersOf(boxBetween(a, b));
}

/** An ellipse that touches the sides of the rectangle, clockwise from its top. */
export function ellipsePoints(a: Point, b: Point, sides: number): Point[] {
  const box = boxBetween(a, b);
  const centre = centreOf(box);
  return Array.from({ length: sides }, (_, i) => {
    const turn = (2 * Math.PI * i) / sides;
    return {
      x: centre.x + (box.maxX - centre.x) * Math.sin(turn),
      y: centre.y + (box.maxY - centre.y) * Math.cos(turn),
    };
  });
}

/** A smooth curve through the points, in lines of about `lineLength`. */
export function curvePoints(through: readonly Point[], lineLength: number, close = false): Point[] {
  const count = through.length;
  if (count < 3) return [...through];
  const at = (i: number): Point =>
    through[close ? (i + count) % count : Math.min(count - 1, Math.max(0, i))];
  const spans = Array.from({ length: close ? count : count - 1 }, (_, i) => {
    const [before, from, to, after] = [at(i - 1), at(i), at(i + 1), at(i + 2)];
    const lines = Math.max(1, Math.round(distance(from, to) / lineLength));
    return Array.from({ length: lines }, (_, line) => ({
      x: catmullRom(before.x, from.x, to.x, after.x, line / lines),
      y: catmullRom(before.y, from.y, to.y, after.y, line / lines),
    }));
  });
  return close ? spans.flat() : [...spans.flat(), at(count - 1)];
}

function catmullRom(a: number, b: number, c: number, d: number, t: number): number {
  return b + (t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)))) / 2;
}

/**
 * The inner corners of an arc from a to b in `lines` equal lines. It turns through `angleDegrees`
 * in all, and bulges to the left of a→b, which is outwards for a wall; a negative angle dents it.
 */
export function arcPoints(a: Point, b: Point, lines: number, angleDegrees: number): Point[] {
  const shares = Array.from({ length: lines - 1 }, (_, i) => (i + 1) / lines);
  if (angleDegrees % 360 === 0) return shares.map((share) => along(a, b, share));
  const middle = along(a, b, 0.5);
  const depth = 0.5 / Math.tan(radians(angleDegrees) / 2);
  const centre = { x: middle.x + (b.y - a.y) * depth, y: middle.y - (b.x - a.x) * depth };
  return shares.map((share) => applied(rotationAbout(centre, -angleDegrees * share), a));
}

export interface GridShape {
  readonly columns: number;
  readonly rows: number;
  readonly cells: 'squares' | 'triangles';
}

/** The lines of a grid over a rectangle. Diagonals alternate, so that terrain has no grain. */
export function gridSegments(a: Point, b: Point, { columns, rows, cells }: GridShape): Segment[] {
  const { minX: left, minY: bottom, maxX: right, maxY: top } = boxBetween(a, b);
  const at = (column: number, row: number): Point => ({
    x: left + ((right - left) * column) / columns,
    y: bottom + ((top - bottom) * row) / rows,
  });
  const segments: Segment[] = [];
  for (let row = 0; row <= rows; row++) {
    for (let column = 0; column <= columns; column++) {
      const from = at(column, row);
      if (row < rows) segments.push({ from, to: at(column, row + 1) });
      if (column < columns) segments.push({ from, to: at(column + 1, row) });
      if (cells === 'squares' || row === rows || column === columns) continue;
      const lean = (row + column) % 2;
      segments.push({ from: at(column + lean, row), to: at(column + 1 - lean, row + 1) });
    }
  }
  return segments;
}
