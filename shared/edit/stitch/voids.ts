import type { Point } from '../../base/elements';
import { clockwiseArea } from '../../geometry/measure';
import { samePoint } from '../../geometry/predicates';
import { lineOfKey, opposite, type SideKey } from '../sides';
import { pointInside, tally, windingOf } from './faces';
import type { Loop } from './loops';
import type { Weld } from './weld';

/** A room, or the two that a line through the pillar has made of it. */
const MOST_ROOMS_AROUND_PILLAR = 2;

/** The pieces into which new lines cut what was one face. */
export interface Cut {
  readonly pieces: readonly Loop[];
  /** The piece that goes on being that face: the surround, or else the largest. */
  readonly rest: Loop;
}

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

/** Whether a piece of void that drawn lines bound is to become a sector. */
export function shouldFill(weld: Weld, stroke: Stroke, cut: Cut, loop: Loop): boolean {
  const isNew = (key: SideKey): boolean =>
    weld.own.has(lineOfKey(key)) && weld.blank.has(lineOfKey(key));
  if (loop.sides.every(isNew)) return true;
  const piece = new VoidPiece(weld, stroke, loop);
  const isLoose = stroke.corners.length === 0;
  // Nothing new cuts it, so only tracing the whole of it can mean to fill it.
  if (!piece.isCut) return piece.isAllDrawn && (isLoose || piece.isInside());
  if (isLoose) return loop !== cut.rest || piece.isAllDrawn;

  // Void that was bounded before is a pillar or a courtyard, and just crossing it makes nothing.
  const wasOpen = cut.rest.shape !== 'outline';
  if (!stroke.isClosed) {
    const wallsOff = piece.holdsWholeStroke() && piece.countRooms() > 1;
    return loop !== cut.rest && (wasOpen || piece.hasFreeCorner() || wallsOff);
  }
  const isCorridor = (): boolean => piece.countCrossings() > 1 && piece.countRooms() > 1;
  const isInCourtyard = (): boolean =>
    cut.rest.area > Math.abs(clockwiseArea(stroke.corners)) &&
    new VoidPiece(weld, stroke, cut.rest).countRooms() > MOST_ROOMS_AROUND_PILLAR;
  return piece.isInside() && (wasOpen || piece.hasCorner() || isCorridor() || isInCourtyard());
}

class VoidPiece {
  private readonly oldWalls: readonly SideKey[];
  readonly isAllDrawn: boolean;
  readonly isCut: boolean;
  /** For each point, whether the side before it and the side after it are new. */
  private readonly joints: readonly { point: Point; before: boolean; after: boolean }[];

  constructor(
    private readonly weld: Weld,
    private readonly stroke: Stroke,
    private readonly loop: Loop,
  ) {
    const isNew = loop.sides.map((key) => weld.blank.has(lineOfKey(key)));
    const isDrawn = loop.sides.map((key) => weld.own.has(lineOfKey(key)));
    this.oldWalls = loop.sides.filter((_, i) => !isNew[i]);
    this.isAllDrawn = isDrawn.every(Boolean);
    this.isCut = isNew.some((each, i) => each && isDrawn[i]);
    this.joints = loop.points.map((point, i) => ({
      point,
      before: Boolean(isNew.at(i - 1)),
      after: isNew[i],
    }));
  }

  isInside(): boolean {
    return (
      this.stroke.isClosed && this.stroke.contains(pointInside(this.weld.edit.map, this.loop.sides))
    );
  }

  hasCorner(): boolean {
    return this.joints.some(
      ({ point, before, after }) => (before || after) && this.stroke.hasCorner(point),
    );
  }

  /** A corner of the stroke that is on no old wall. */
  hasFreeCorner(): boolean {
    return this.joints.some(
      ({ point, before, after }) => before && after && this.stroke.hasCorner(point),
    );
  }

  holdsWholeStroke(): boolean {
    return this.stroke.corners.every((corner) =>
      this.loop.points.some((at) => samePoint(at, corner)),
    );
  }

  countCrossings(): number {
    return this.joints.filter(({ before, after }) => after && !before).length;
  }

  countRooms(): number {
    return tally(this.weld.edit.map, this.oldWalls.map(opposite)).length;
  }
}
