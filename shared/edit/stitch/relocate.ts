import { NONE, type Box, type Point } from '../../base/elements';
import { along, clamp, clockwiseArea } from '../../geometry/measure';
import { traceSector } from '../../geometry/outlines';
import { boxOfPoints, cornersOf, grownBox } from '../../map/boxes';
import type { Edit } from '../../map/edit';
import type { MapStore } from '../../map/store';
import { connected } from '../connected';
import { linesBetween, linesOf, sectorsBeside, verticesAround } from '../elements';
import { stepOf } from '../precision';
import { startVertex } from '../sides';
import { realignMirrored } from '../textures/mirrored';
import type { LostSide } from './doubles';
import { tally } from './faces';
import { settle, type Carried } from './settle';
import { Survey } from './survey';
import { Weld } from './weld';

/** A long diagonal drag is surveyed in boxes of at least this size. */
const LEAST_STRIDE = 256;
const MOST_STRIDES = 256;

/** Where vertices are to go, already rounded. */
export type Destinations = ReadonlyMap<number, Point>;

export interface Manner {
  /** All move by the same amount. */
  readonly isRigid?: boolean;
  /** The shape is reflected, so its lines must turn round to keep their fronts. */
  readonly isMirrored?: boolean;
}

/** Moves vertices and leaves the lines as they fall, which is how a drag shows its progress. */
export function placeVertices(edit: Edit, to: Destinations, { isMirrored }: Manner = {}): void {
  for (const [id, { x, y }] of to) edit.set('vertex', id, { x, y });
  if (!isMirrored) return;
  const lines = linesBetween(edit.map, to.keys());
  for (const lineId of lines) {
    const { v1, v2 } = edit.map.need('linedef', lineId);
    edit.set('linedef', lineId, { v1: v2, v2: v1 });
  }
  realignMirrored(edit, lines);
}

/** Moves vertices and stitches them in where they land. Returns the linedefs that moved. */
export function relocate(edit: Edit, to: Destinations, manner: Manner = {}): number[] {
  const { map } = edit;
  const lines = linesOf(map, 'vertex', to.keys());
  const survey = new Survey(map, sweptBoxes(map, to));
  const carried = carriedOutlines(map, survey, to, manner);
  const turnedBack = manner.isMirrored ? sidesTurnedBack(map, to) : [];
  placeVertices(edit, to, manner);
  const rigid = new Set(manner.isRigid ? to.keys() : []);
  const weld = new Weld(edit, { lines, vertices: to.keys(), rigid });
  for (const side of turnedBack) weld.lost.push(side);
  settle(weld, survey, carried);
  return [...weld.own].filter((id) => map.get('linedef', id));
}

/**
 * Mirroring turns lines round, which breaks the outline of a neighbour that moves only in part. For
 * telling what it surrounds, each such side is given twice as it ran: to cancel it and to replace it.
 */
function sidesTurnedBack(map: MapStore, to: Destinations): LostSide[] {
  const moved = new Map([...to].map(([id, point]) => [map.need('vertex', id), point]));
  return sectorsBeside(map, linesBetween(map, to.keys())).flatMap((sector) =>
    traceSector(map, sector)
      .loops.filter(({ points }) => points.some((point) => !moved.has(point)))
      .flatMap(({ edges }) => edges)
      .flatMap((edge) => {
        const [from, onto] = [moved.get(edge.from), moved.get(edge.to)];
        return from && onto ? Array<LostSide>(2).fill({ sector, from, to: onto }) : [];
      }),
  );
}

/** Boxes outside which no point changes sector. What moves in one piece skips the way between. */
function sweptBoxes(map: MapStore, to: Destinations): Box[] {
  const around = (id: number): number[] => verticesAround(map, id);
  const bodies = connected(to.keys(), (id) => around(id).filter((other) => to.has(other)));
  return bodies.flatMap((body) => {
    const anchors = body.flatMap(around).filter((id) => !to.has(id));
    const from = boxOfPoints([...body, ...anchors].map((id) => map.need('vertex', id)));
    const onto = boxOfPoints(body.map((id) => to.get(id)));
    if (!from || !onto) return [];
    const boxes = anchors.length > 0 ? boxesAlong(from, onto) : [from, onto];
    return boxes.map((box) => grownBox(box, stepOf(map.format)));
  });
}

/** Covers the way from one box to another. A single box would grow with its length squared. */
function boxesAlong(from: Box, to: Box): Box[] {
  const [start, end] = [cornersOf(from), cornersOf(to)];
  const stride = Math.max(LEAST_STRIDE, from.maxX - from.minX, from.maxY - from.minY);
  const thickness = Math.min(Math.abs(to.minX - from.minX), Math.abs(to.minY - from.minY));
  const count = clamp(Math.floor(thickness / stride), 1, MOST_STRIDES);
  const cornersAt = (step: number): Point[] =>
    step === count ? end : start.map((corner, i) => along(corner, end[i], step / count));
  return Array.from({ length: count }).flatMap(
    (_, step) => boxOfPoints([...cornersAt(step), ...cornersAt(step + 1)]) ?? [],
  );
}

function carriedOutlines(
  map: MapStore,
  survey: Survey,
  to: Destinations,
  { isMirrored }: Manner,
): Carried[] {
  return survey.faces.flatMap(({ outline }) => {
    const corners = outline?.sides.map((key) => startVertex(map, key)) ?? [];
    if (!outline || !corners.some((id) => to.has(id))) return [];
    const [sector] = tally(map, outline.sides);
    const points = corners.map((id) => to.get(id) ?? map.need('vertex', id));
    const hasAllMoved = corners.every((id) => to.has(id));
    const isReversed = clockwiseArea(points) < 0;
    if (isReversed) points.reverse();
    const isInsideOut = isReversed && !(isMirrored && hasAllMoved);
    return (sector === NONE ? hasAllMoved : isInsideOut) ? [{ points, sector }] : [];
  });
}
