import type { Point } from '../../base/elements';
import { InputError } from '../../base/errors';
import { figure } from '../../base/figures';
import { DRAWING_LIMITS } from '../../base/limits';

export const LABEL_PREFIX = 'wadwright:';

/** A curve is kept exact until the scale is known, since its tolerance is in map units. */
export interface Curve {
  /** The point at a fraction of the way along, from 0 to 1. */
  at(fraction: number): Point;
  /** Into how many equal parts to cut it so that none turns by much more than a right angle. */
  readonly parts: number;
}

/** Where in the drawing's own structure something lies. */
export interface Source {
  readonly layer: string;
  /** The outermost DXF block, or SVG symbol, that it came from. */
  readonly block?: string;
}

/** One entity or subpath: straight runs of points, and curves, joined end to end. */
export interface Shape extends Source {
  readonly runs: readonly (readonly Point[] | Curve)[];
}

/** A point or a block's insertion, which a layer's style can turn into a thing. */
export interface Mark extends Source {
  readonly at: Point;
  readonly angleDegrees: number;
  readonly height: number;
}

/** A DXF or SVG drawing in its own units, with y up and every block and transform applied. */
export class Drawing {
  readonly shapes: Shape[] = [];
  readonly marks: Mark[] = [];
  /** Layers that the file switches off. */
  readonly hiddenLayers = new Set<string>();
  /** By layer, the words of a text that starts with LABEL_PREFIX. They style the layer. */
  readonly labels = new Map<string, string>();
  /** How many there were of each kind of thing that is not geometry, such as text. */
  readonly leftOut: Record<string, number> = {};
  unit: { readonly name: string; readonly metres: number } | undefined;
  private pieceCount = 0;

  addShape(source: Source, runs: Shape['runs']): void {
    for (const run of runs) this.pieceCount += 'parts' in run ? run.parts : run.length - 1;
    if (this.pieceCount > DRAWING_LIMITS.segments) throw tooManySegments();
    this.shapes.push({ ...source, runs });
  }

  leaveOut(what: string): void {
    this.leftOut[what] = (this.leftOut[what] ?? 0) + 1;
  }
}

export function tooManySegments(): InputError {
  const most = figure(DRAWING_LIMITS.segments);
  return new InputError(
    `the drawing has more than ${most} segments, the most that can be imported`,
  );
}
