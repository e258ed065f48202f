import svgpath from 'svgpath';
import type { Point } from '../../base/elements';
import { InputError } from '../../base/errors';
import { DRAWING_LIMITS, matchesMoreThan } from '../../base/limits';
import { applied, type Affine } from '../../edit/affine';
import { along, bearingDegrees } from '../../geometry/measure';
import { samePoint } from '../../geometry/predicates';
import { beziers } from './curves';
import { tooManySegments, type Shape } from './drawing';
import { fromColumns, IDENTITY } from './transforms';

/** Reads an attribute as a length in user units. */
export type Lengths = (name: string, otherwise?: number) => number;
type Attributes = Readonly<Record<string, string | undefined>>;

const SMOOTH_JOIN_DEGREES = 5;
/** No segment takes more numbers than an arc's seven. */
const MOST_NUMBERS = 7 * DRAWING_LIMITS.segments;

function rectangle(length: Lengths): string {
  const [x, y, width, height] = ['x', 'y', 'width', 'height'].map((name) => length(name));
  if (width <= 0 || height <= 0) return '';
  const rx = Math.min(length('rx', length('ry')), width / 2);
  const ry = Math.min(length('ry', length('rx')), height / 2);
  if (rx <= 0 || ry <= 0) return `M${x} ${y}h${width}v${height}h${-width}z`;
  const corner = (dx: number, dy: number): string => `a${rx} ${ry} 0 0 1 ${dx * rx} ${dy * ry}`;
  const [across, down] = [width - 2 * rx, height - 2 * ry];
  return (
    `M${x + rx} ${y}h${across}${corner(1, 1)}v${down}${corner(-1, 1)}` +
    `h${-across}${corner(-1, -1)}v${-down}${corner(1, -1)}z`
  );
}

function oval(length: Lengths, rx: number, ry: number): string {
  if (rx <= 0 || ry <= 0) return '';
  const half = (dx: number): string => `a${rx} ${ry} 0 0 1 ${dx} 0`;
  return `M${length('cx') - rx} ${length('cy')}${half(2 * rx)}${half(-2 * rx)}z`;
}

/** For each kind of shape, its outline as path data. */
export const OUTLINES = new Map<string, (length: Lengths, attributes: Attributes) => string>([
  ['path', (_, { d }) => (d === 'none' ? '' : (d ?? ''))],
  ['rect', rectangle],
  ['circle', (length) => oval(length, length('r'), length('r'))],
  ['ellipse', (length) => oval(length, length('rx', length('ry')), length('ry', length('rx')))],
  ['line', (length) => `M${length('x1')} ${length('y1')}L${length('x2')} ${length('y2')}`],
  ['polyline', (_, { points }) => (points?.trim() ? `M${points}` : '')],
  ['polygon', (_, { points }) => (points?.trim() ? `M${points}z` : '')],
]);

/** The library keeps its matrices to itself, so this watches what it does to three points. */
export function parseTransform(text: string | undefined): Affine {
  if (!text) return IDENTITY;
  const moved: number[] = [];
  svgpath('M0 0L1 0L0 1')
    .transform(text)
    .iterate(([, ...xy]) => void moved.push(...xy));
  const [e, f, ax, ay, cx, cy] = moved;
  return fromColumns([ax - e, ay - f, cx - e, cy - f, e, f]);
}

/** One subpath, gathered into straight runs and smooth chains of Béziers. */
class Subpath {
  private readonly chains: { isCurved: boolean; points: Point[] }[] = [];
  private end: Point;

  constructor(readonly start: Point) {
    this.end = start;
  }

  get runs(): Shape['runs'] {
    return this.chains.map(({ isCurved, points }) => (isCurved ? beziers(points) : points));
  }

  lineTo(to: Point): void {
    if (!samePoint(this.end, to)) this.extend(false, this.chains.at(-1)?.isCurved === false, [to]);
  }

  quadraticTo(control: Point, to: Point): void {
    this.cubicTo([along(this.end, control, 2 / 3), along(to, control, 2 / 3), to]);
  }

  cubicTo(points: Point[]): void {
    const last = this.chains.at(-1);
    const handle = last?.isCurved ? last.points.at(-2) : undefined;
    const turn = handle
      ? bearingDegrees(handle, this.end) - bearingDegrees(this.end, points[0])
      : 90;
    this.extend(true, Math.abs(((turn + 540) % 360) - 180) < SMOOTH_JOIN_DEGREES, points);
  }

  private extend(isCurved: boolean, continues: boolean, points: Point[]): void {
    if (!continues) this.chains.push({ isCurved, points: [this.end] });
    this.chains.at(-1)?.points.push(...points);
    this.end = points[points.length - 1];
  }
}

/** The runs of each subpath. A filled one is closed even where its data does not say so. */
export function readPath(data: string, place: Affine, isFilled: boolean): Shape['runs'][] {
  if (matchesMoreThan(MOST_NUMBERS, /[\d.]+/g, data)) throw tooManySegments();
  const path = svgpath(data);
  if (path.err) throw new InputError(`bad path data: ${path.err.replace('SvgPath: ', '')}`);
  const subpaths: Subpath[] = [];
  const at = (x: number, y: number): Point => applied(place, { x, y });
  const plain = path.abs().unshort().unarc();
  plain.iterate(([command, ...n], _, x, y) => {
    const [subpath, numbers]: [Subpath | undefined, number[]] = [subpaths.at(-1), n];
    const point = (i: number): Point => at(numbers[2 * i], numbers[2 * i + 1]);
    if (command === 'M') subpaths.push(new Subpath(point(0)));
    else if (command === 'L') subpath?.lineTo(point(0));
    else if (command === 'H') subpath?.lineTo(at(numbers[0], y));
    else if (command === 'V') subpath?.lineTo(at(x, numbers[0]));
    else if (command === 'Q') subpath?.quadraticTo(point(0), point(1));
    else if (command === 'C') subpath?.cubicTo([point(0), point(1), point(2)]);
    else subpath?.lineTo(subpath.start);
  });
  if (isFilled) for (const subpath of subpaths) subpath.lineTo(subpath.start);
  return subpaths.map((subpath) => subpath.runs).filter((runs) => runs.length > 0);
}
