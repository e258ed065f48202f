import type { ElementRef, Point } from '../../base/elements';

export type FaultKind =
  | 'structure'
  | 'box'
  | 'wrong-side'
  | 'concave'
  | 'seg-off-line'
  | 'uncovered'
  | 'open-loop'
  | 'partner'
  | 'blockmap'
  | 'reject';

/** Something wrong in a map's built lumps. Elements are numbered as in the saved map. */
export interface BuildFault {
  readonly kind: FaultKind;
  readonly message: string;
  readonly at?: Point;
  readonly elements: readonly ElementRef[];
}

/** Vanilla rounds a new vertex to whole units, and two such errors can meet. */
export const ROUNDING = 1.5;

export function lineFault(
  kind: FaultKind,
  message: string,
  at: Point,
  linedef: number,
): BuildFault {
  return { kind, message, at, elements: linedef < 0 ? [] : [{ kind: 'linedef', id: linedef }] };
}
