import type { Point } from '../../base/elements';
import { InputError } from '../../base/errors';
import { applied, type Affine } from '../../edit/affine';
import { radians } from '../../geometry/measure';
import { samePoint } from '../../geometry/predicates';
import { arc, bulgedArc, curveThrough, nurbs } from './curves';
import type { Curve, Shape } from './drawing';
import { numberIn, type DxfRecord } from './dxfRecords';
import { fromColumns, nested, scaling, translation } from './transforms';

type Runs = Shape['runs'];
type Vector = readonly [number, number, number];

interface Corner extends Point {
  bulge: number;
}

const FULL_TURN = 2 * Math.PI;
const CLOSED = 1;
const POLYLINE_3D = 8;
const POLYLINE_MESHES = 16 | 64;
const SPLINE_FRAME_VERTEX = 16;
const HIGHEST_DEGREE = 25;

function cross(a: Vector, b: Vector): Vector {
  return [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]];
}

function unit([x, y, z]: Vector): Vector {
  const length = Math.hypot(x, y, z);
  return length > 0 ? [x / length, y / length, z / length] : [0, 0, 1];
}

function normalOf(entity: DxfRecord): Vector {
  return unit([entity.number(210), entity.number(220), entity.number(230, 1)]);
}

/**
 * An entity's own plane as seen from above, by DXF's "arbitrary axis" rule. Mirroring in a CAD
 * program often leaves an entity with its normal pointing down, which reverses its x.
 */
export function planeOf(entity: DxfRecord): Affine {
  const normal = normalOf(entity);
  const isUpright = Math.abs(normal[0]) < 1 / 64 && Math.abs(normal[1]) < 1 / 64;
  const xAxis = unit(cross(isUpright ? [0, 1, 0] : [0, 0, 1], normal));
  const yAxis = cross(normal, xAxis);
  const elevation = entity.number(38, entity.number(30));
  return fromColumns([
    xAxis[0],
    xAxis[1],
    yAxis[0],
    yAxis[1],
    normal[0] * elevation,
    normal[1] * elevation,
  ]);
}

function polyline(place: Affine, corners: readonly Corner[], isClosed: boolean): Runs {
  const path = isClosed ? [...corners, ...corners.slice(0, 1)] : corners;
  const runs: (Point[] | Curve)[] = [];
  for (let i = 1; i < path.length; i++) {
    const [from, to] = [path[i - 1], path[i]];
    const last = runs.at(-1);
    if (samePoint(from, to)) continue;
    if (Math.abs(from.bulge) > 1e-6) runs.push(bulgedArc(place, from, to, from.bulge));
    else if (Array.isArray(last)) last.push(applied(place, to));
    else runs.push([applied(place, from), applied(place, to)]);
  }
  return runs;
}

function lightPolyline(entity: DxfRecord, place: Affine): Runs {
  const corners = entity.points(10).map((point) => ({ ...point, bulge: 0 }));
  let corner = -1;
  for (const group of entity.groups) {
    if (group.code === 10) corner++;
    if (group.code === 42 && corner >= 0) corners[corner].bulge = numberIn(group);
  }
  return polyline(nested(place, planeOf(entity)), corners, (entity.number(70) & CLOSED) !== 0);
}

function heavyPolyline(entity: DxfRecord, place: Affine): Runs {
  const flags = entity.number(70);
  if (flags & POLYLINE_MESHES) return [];
  const corners = entity.children
    .filter((vertex) => !(vertex.number(70) & SPLINE_FRAME_VERTEX))
    .map((vertex) => ({ ...vertex.point(10), bulge: vertex.number(42) }));
  const plane = flags & POLYLINE_3D ? place : nested(place, planeOf(entity));
  return polyline(plane, corners, (flags & CLOSED) !== 0);
}

/** Anticlockwise from start to end; equal angles mean the whole way round. */
function sweepBetween(start: number, end: number): number {
  const sweep = (((end - start) % FULL_TURN) + FULL_TURN) % FULL_TURN;
  return sweep < 1e-5 ? FULL_TURN : sweep;
}

function circular(entity: DxfRecord, place: Affine): Runs {
  const [{ x, y }, radius] = [entity.point(10), entity.number(40)];
  const [start, end] = [radians(entity.number(50)), radians(entity.number(51))];
  const circle = nested(place, planeOf(entity), translation(x, y), scaling(radius));
  return [arc(circle, start, sweepBetween(start, end))];
}

function ellipse(entity: DxfRecord, place: Affine): Runs {
  const [centre, major, ratio] = [entity.point(10), entity.point(11), entity.number(40, 1)];
  const [minorX, minorY] = cross(normalOf(entity), [major.x, major.y, entity.number(31)]);
  const shape = fromColumns([major.x, major.y, minorX * ratio, minorY * ratio, centre.x, centre.y]);
  const start = entity.number(41);
  return [arc(nested(place, shape), start, sweepBetween(start, entity.number(42, FULL_TURN)))];
}

function spline(entity: DxfRecord, place: Affine): Runs {
  const placed = (code: number): Point[] => entity.points(code).map((p) => applied(place, p));
  const [controls, fits] = [placed(10), placed(11)];
  if (controls.length === 0) {
    return fits.length < 2 ? [] : [curveThrough(fits, (entity.number(70) & CLOSED) !== 0)];
  }
  const [degree, knots] = [entity.number(71, 3), entity.numbers(40)];
  if (degree < 1 || degree > HIGHEST_DEGREE || knots.length !== controls.length + degree + 1) {
    const counts = `${controls.length} control points and ${knots.length} knots`;
    throw new InputError(`a spline of degree ${degree} cannot have ${counts}`, {
      line: entity.line,
    });
  }
  const curve = nurbs(degree, controls, entity.numbers(41), knots);
  return curve ? [curve] : [];
}

/** A filled quadrilateral, whose corners are stored in zigzag order. */
function solid(entity: DxfRecord, place: Affine): Runs {
  const codes = entity.text(13) === undefined ? [10, 11, 12] : [10, 11, 13, 12];
  const corners = codes.map((code) => ({ ...entity.point(code), bulge: 0 }));
  return polyline(nested(place, planeOf(entity)), corners, true);
}

function line(entity: DxfRecord, place: Affine): Runs {
  return [[applied(place, entity.point(10)), applied(place, entity.point(11))]];
}

export const SHAPE_READERS = new Map<string, (entity: DxfRecord, place: Affine) => Runs>([
  ['LINE', line],
  ['LWPOLYLINE', lightPolyline],
  ['POLYLINE', heavyPolyline],
  ['ARC', circular],
  ['CIRCLE', circular],
  ['ELLIPSE', ellipse],
  ['SPLINE', spline],
  ['SOLID', solid],
  ['TRACE', solid],
]);
