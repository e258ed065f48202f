import { NONE, type Fields, type Point } from '../base/elements';
import { remembered } from '../base/remembered';
import { samePoint, spotKey, type SpotKey } from '../geometry/predicates';
import type { Edit } from '../map/edit';
import { storablePoint } from './precision';
import { divide } from './stitch/divide';
import { Stroke } from './stitch/voids';
import { Weld } from './stitch/weld';
import { fillSlopeSteps } from './walls';

/** A line to draw. `fields` go to its linedefs, where they are new. */
export interface Segment {
  readonly from: Point;
  readonly to: Point;
  readonly fields?: Fields;
}

export interface Drawn {
  /** The linedefs that now lie along what was drawn, old ones included. */
  readonly linedefs: number[];
  /** The sectors that were made. */
  readonly sectors: number[];
}

export function segmentsOf(points: readonly Point[], close = false): Segment[] {
  const ends = close && points.length > 2 ? [...points.slice(1), points[0]] : points.slice(1);
  return ends.map((to, i) => ({ from: points[i], to }));
}

/**
 * Draws a stroke as the draw tool does: it splits the lines and sectors that it crosses, and void
 * that it encloses becomes a sector. A line with only void around it cannot be played, and is left
 * out. A stroke that ends where it began is closed.
 */
export function drawLines(
  edit: Edit,
  points: readonly Point[],
  { close = false }: { close?: boolean } = {},
): Drawn {
  const corners = points.map((point) => storablePoint(edit.map.format, point));
  const returns = corners.length > 3 && samePoint(corners[0], corners[corners.length - 1]);
  const isClosed = corners.length > 2 && (close || returns);
  return stitchSegments(edit, segmentsOf(corners, isClosed), new Stroke(corners, isClosed));
}

/**
 * Draws any number of loose segments in one pass, and makes a sector of all that they enclose.
 * With `within`, of the old void only what is inside that outline is filled.
 */
export function drawSegments(
  edit: Edit,
  segments: readonly Segment[],
  within?: readonly Point[],
): Drawn {
  return stitchSegments(edit, segments, new Stroke(within, within !== undefined));
}

function stitchSegments(edit: Edit, segments: readonly Segment[], stroke: Stroke): Drawn {
  const { format } = edit.map;
  const vertices = new Map<SpotKey, number>();
  const vertexAt = (point: Point): number =>
    remembered(vertices, spotKey(point), () => edit.add('vertex', { x: point.x, y: point.y }));
  const lines: number[] = [];
  for (const { from, to, fields } of segments) {
    const start = storablePoint(format, from);
    const end = storablePoint(format, to);
    if (samePoint(start, end)) continue;
    const blank = { v1: vertexAt(start), v2: vertexAt(end), sidefront: NONE, sideback: NONE };
    lines.push(edit.add('linedef', fields ? { ...fields, ...blank } : blank));
  }
  return stitchBlank(edit, lines, vertices.values(), stroke);
}

/** Stitches linedefs that are in the map but face nothing yet. */
export function stitchBlank(
  edit: Edit,
  lines: readonly number[],
  vertices: Iterable<number>,
  stroke = new Stroke(),
): Drawn {
  const weld = new Weld(edit, { lines, vertices, blank: lines });
  const sectors = divide(weld, stroke);
  weld.leftovers.sweep();
  fillSlopeSteps(edit, weld.changed);
  return { linedefs: [...weld.own].filter((id) => edit.map.get('linedef', id)), sectors };
}
