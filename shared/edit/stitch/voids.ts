import type { Point } from '../../base/elements';
import { clockwiseArea } from '../../geometry/measure';
import { samePoint } from '../../geometry/predicates';
import { lineOfKey, opposite, type SideKey } from '../sides';
import type { Cut } from './divide';
import { pointInside, tally, windingOf } from './faces';
import type { Loop } from './loops';
import type { Weld } from './weld';

/** What the mapper drew, which tells which pieces of void are meant to become sectors. */
export class Stroke {
  /** Without corners it is a heap of loose lines, and fills all that it encloses. */
  constructor(
    readonly corners: readonly Point[] = [],
    readonly isClosed = false,
  ) {}

  contains(point: Point): boolean {
    return windingOf(this.corners, point) !== 0;
  }

  hasCorner(point: Point): boolean {
    return this.corners.some((corner) => samePoint(corner, point));
  }

  /** Whether a loop of which only these points are known could lie inside a closed stroke. */
  mayEnclose(points: readonly Point[]): boolean {
    return this.isClosed && this.contains(points[0]);
  }
}

/** Whether a piece of void that new lines bound is to become a sector. */
export function shouldFill(weld: Weld, stroke: Stroke, cut: Cut, piece: Loop): boolean {
  const isBlank = (key: SideKey): boolean => weld.blank.has(lineOfKey(key));
  const before = (i: number): SideKey => piece.sides.at(i - 1) ?? piece.sides[i];
  const isOutside = cut.rest.shape !== 'outline';
  const isAllDrawn = piece.sides.every((key) => weld.own.has(lineOfKey(key)));
  if (piece.sides.every(isBlank) && isAllDrawn) return true;
  if (!piece.sides.some((key) => isBlank(key) && weld.own.has(lineOfKey(key)))) {
    return isAllDrawn && (stroke.corners.length === 0 || isInside(weld, stroke, piece));
  }
  if (stroke.corners.length === 0) return piece !== cut.rest || isAllDrawn;

  const rooms = tally(weld.edit.map, piece.sides.filter((key) => !isBlank(key)).map(opposite));
  if (!stroke.isClosed) {
    // In a pillar or a courtyard, a line that goes straight across makes nothing.
    const turnsInVoid = piece.sides.some(
      (key, i) => isBlank(key) && isBlank(before(i)) && stroke.hasCorner(piece.points[i]),
    );
    const spansIt = stroke.corners.every((end) => piece.points.some((at) => samePoint(at, end)));
    return piece !== cut.rest && (isOutside || turnsInVoid || (spansIt && rooms.length > 1));
  }
  if (!isInside(weld, stroke, piece)) return false;
  const isAimedAt = piece.sides.some(
    (key, i) => (isBlank(key) || isBlank(before(i))) && stroke.hasCorner(piece.points[i]),
  );
  const crossings = piece.sides.filter((key, i) => isBlank(key) && !isBlank(before(i))).length;
  const isCorridor = crossings > 1 && rooms.length > 1;
  const isCourtyard = cut.rest.area > Math.abs(clockwiseArea(stroke.corners));
  return isOutside || isAimedAt || isCorridor || isCourtyard;
}

function isInside(weld: Weld, stroke: Stroke, piece: Loop): boolean {
  return stroke.isClosed && stroke.contains(pointInside(weld.edit.map, piece.sides));
}
