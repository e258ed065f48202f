import type { Point } from '@shared/base/elements';
import { along, bearingDegrees, distance } from '@shared/geometry/measure';
import type { Ink, Painter, Segment } from '../painter';
import { GRID_SIZES } from '../settings';
import type { Snapped } from '../snap';

export const STROKE_INK: Ink = { colour: 'map-drawing', width: 1.6 };
const LEAST_MEASURED_PIXELS = 36;
const LABEL_GAP_PIXELS = 14;

export function shortNumber(value: number): string {
  const isOnFinestGrid = Number.isInteger(value / GRID_SIZES[0]);
  return String((isOnFinestGrid ? value : Math.round(value * 10) / 10) + 0);
}

/** Beside the line's back, which is the outside of a clockwise shape. */
function labelBeside(painter: Painter, [from, to]: Segment, text: string): void {
  const length = distance(from, to);
  const sideways = LABEL_GAP_PIXELS + text.length * 2.5;
  const offset = {
    x: ((from.y - to.y) / length) * sideways,
    y: ((from.x - to.x) / length) * LABEL_GAP_PIXELS,
  };
  painter.label(along(from, to, 0.5), text, 'text', offset);
}

export function paintLengths(painter: Painter, segments: readonly Segment[]): void {
  for (const segment of segments) {
    const length = distance(...segment);
    if (length * painter.viewport.scale < LEAST_MEASURED_PIXELS) continue;
    labelBeside(painter, segment, shortNumber(length));
  }
}

export function paintLengthAndAngle(painter: Painter, segment: Segment): void {
  const length = distance(...segment);
  if (length === 0) return;
  const angle = shortNumber(bearingDegrees(...segment));
  labelBeside(painter, segment, `${shortNumber(length)}  ${angle}°`);
}

/** The short mark on a line's front. */
export function tickOf([from, to]: Segment, length: number): Segment {
  const middle = along(from, to, 0.5);
  const share = Math.min(length / distance(from, to), 0.2);
  return [middle, { x: middle.x + (to.y - from.y) * share, y: middle.y - (to.x - from.x) * share }];
}

export function paintCorners(painter: Painter, corners: readonly Point[]): void {
  for (const corner of corners) painter.dot(corner, 2.5, STROKE_INK);
}

/** Where a click would land, ringed if it would land on what is already there. */
export function paintAim(painter: Painter, { point, onto }: Snapped): void {
  painter.dot(point, 3.5, STROKE_INK);
  if (onto) painter.ring(point, 7.5, { ...STROKE_INK, dashed: onto === 'line' });
}
