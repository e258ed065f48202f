import { NONE, type Box, type Point } from '../../base/elements';
import { InputError } from '../../base/errors';
import { remembered } from '../../base/remembered';
import { PLANE_PARTS, type PlanePart } from '../../games/rules/slopes';
import { nearestLinedef, sectorAt } from '../../geometry/locate';
import { distance } from '../../geometry/measure';
import { areaOfLoops, traceSector } from '../../geometry/outlines';
import { heightAt } from '../../geometry/plane';
import { planesOf } from '../../geometry/planes';
import { spotKey } from '../../geometry/predicates';
import { sectorsAtVertex } from '../../geometry/slopes/explain';
import type { SectorPlanes } from '../../geometry/slopes/own';
import { boxOfPoints } from '../../map/boxes';
import type { Edit } from '../../map/edit';
import type { MapDocument } from '../../map/document';
import { linesOf, sectorsBeside, verticesOf } from '../elements';
import { bendLines } from '../linedefs';
import { joinSectors } from '../sectors';
import { cutUp } from './cutUp';
import { clearSlopeLine, slopedBy } from './lineSlope';
import { isTriangle, readsVertexHeights, writeVertexHeights } from './vertexHeights';

const MOST_TRIANGLES = 250_000;
const LEAST_SPACING = 4;
/** With room for more inner vertices, a forecast goes by the area. */
const MOST_COUNTED = 1000;
/** An inner vertex nearer to a line than this share of the spacing would make a sliver. */
const CLEARANCE = 0.55;
const ROW_HEIGHT = Math.sqrt(3) / 2;

export interface Triangulation {
  /** The length of side to aim for. Without it no vertex is added. */
  readonly spacing?: number;
  /** Leaves a margin that is no triangle beside each of `liftingVertices`, so it stays level. */
  readonly keepsLevel?: boolean;
}

/**
 * Cuts sectors into well-shaped triangles of exactly three linedefs each, which is what vertex
 * heights slope. A slope that a sector had is kept, as vertex heights. Returns the triangles.
 */
export function triangulateForSlopes(
  edit: Edit,
  sectorIds: readonly number[],
  { spacing = Infinity, keepsLevel = false }: Triangulation = {},
): number[] {
  const { map } = edit;
  const ids = [...new Set(sectorIds)];
  expectSensible(map, ids, spacing);
  const before = ids.map((id) => ({ ...planesOf(map).of(id) }));
  const lifting = ids.map((id) => (keepsLevel ? liftingVertices(map, id) : []));
  splitLongLines(edit, ids, spacing);
  const innerOf = (id: number): Point[] =>
    spacing < Infinity ? innerPoints(map, id, spacing) : [];
  const pieces = ids.map((id) => (map.get('sector', id) ? cutUp(edit, id, innerOf(id)) : []));
  if (readsVertexHeights(map.game)) keepSlopes(edit, pieces, before);
  return pieces.flatMap((triangles, i) => withoutMargin(edit, triangles, lifting[i]));
}

/** Roughly what `triangulateForSlopes` would make. Sculpting needs vertices inside the outline. */
export function forecastTriangles(
  map: MapDocument,
  sectorIds: readonly number[],
  spacing: number,
): { triangles: number; innerVertices: number } {
  const loops = sectorIds.flatMap((id) => traceSector(map, id).loops);
  const byArea = areaOfLoops(loops) / (ROW_HEIGHT * spacing ** 2);
  const innerVertices =
    byArea > MOST_COUNTED
      ? byArea
      : sectorIds.flatMap((id) => innerPoints(map, id, spacing)).length;
  // By Euler's formula.
  let triangles = 2 * innerVertices;
  for (const { area, points } of loops) {
    const sides = points.map((from, i) => distance(from, points[(i + 1) % points.length]));
    for (const side of sides) triangles += Math.max(1, Math.round(side / spacing));
    triangles += area > 0 ? -2 : 2;
  }
  return { triangles, innerVertices };
}

/** The corners of a level sector whose heights slope its neighbours, as a cliff's top does. */
export function liftingVertices(map: MapDocument, sectorId: number): number[] {
  const planes = planesOf(map);
  const own = planes.of(sectorId);
  if (own.floor.source || own.ceiling.source) return [];
  const lifts = (id: number, part: PlanePart): boolean => {
    const z = planes.vertexHeight(id, part);
    if (z === undefined || z === heightAt(own[part], map.need('vertex', id))) return false;
    return sectorsAtVertex(map, id).some(
      (other) => planes.of(other)[part].source?.kind === 'vertex-heights',
    );
  };
  return verticesOf(map, 'sector', [sectorId]).filter((id) =>
    PLANE_PARTS.some((part) => lifts(id, part)),
  );
}

/** Joins the triangles at these vertices into one sector, and returns the others. */
function withoutMargin(edit: Edit, triangles: number[], vertexIds: readonly number[]): number[] {
  const { map } = edit;
  const touching = new Set(vertexIds.flatMap((id) => sectorsAtVertex(map, id)));
  const margin = new Set(triangles.filter((id) => touching.has(id)));
  if (margin.size === 1) {
    // One triangle alone would still bend.
    const beside = sectorsBeside(map, linesOf(map, 'sector', margin));
    margin.add(beside.find((id) => !margin.has(id) && triangles.includes(id)) ?? triangles[0]);
  }
  if (margin.size > 1) joinSectors(edit, [...margin]);
  return triangles.filter((id) => !margin.has(id));
}

function expectSensible(map: MapDocument, ids: readonly number[], spacing: number): void {
  if (!(spacing >= LEAST_SPACING)) {
    throw new InputError(`triangles must be at least ${LEAST_SPACING} units across`);
  }
  let area = 0;
  for (const id of ids) {
    const { closed, loops } = traceSector(map, id);
    if (!closed || loops.length === 0) {
      throw new InputError(`sector ${id} has no closed outline to triangulate`, {
        elements: [{ kind: 'sector', id }],
      });
    }
    area += areaOfLoops(loops);
  }
  if ((2 * area) / (ROW_HEIGHT * spacing ** 2) > MOST_TRIANGLES) {
    throw new InputError(`that would make over ${MOST_TRIANGLES} triangles; use a wider spacing`);
  }
}

/** A triangle next door would lose its slope to a fourth linedef, and a special would run twice. */
function splitLongLines(edit: Edit, ids: readonly number[], spacing: number): void {
  const { map } = edit;
  const chosen = new Set(ids);
  const byPieces = new Map<number, number[]>();
  for (const lineId of linesOf(map, 'sector', ids)) {
    const ends = map.endsOf(lineId);
    const pieces = ends ? Math.round(distance(...ends) / spacing) : 0;
    if (pieces < 2 || map.need('linedef', lineId).special) continue;
    if (sectorsBeside(map, [lineId]).some((id) => !chosen.has(id) && isTriangle(map, id))) continue;
    remembered(byPieces, pieces, () => []).push(lineId);
  }
  for (const [pieces, lines] of byPieces) bendLines(edit, lines, { pieces, angleDegrees: 0 });
}

/** A lattice of equal-sided triangles, fixed to the map so that neighbours' lattices agree. */
function latticeIn(box: Box, spacing: number): Point[] {
  const points: Point[] = [];
  const rowHeight = spacing * ROW_HEIGHT;
  for (let row = Math.ceil(box.minY / rowHeight); row * rowHeight < box.maxY; row++) {
    const indent = (row & 1) / 2;
    for (let column = Math.floor(box.minX / spacing); column * spacing < box.maxX; column++) {
      points.push({ x: Math.round((column + indent) * spacing), y: Math.round(row * rowHeight) });
    }
  }
  return points;
}

/** Outline by outline, since a sector's parts may lie far apart. */
function innerPoints(map: MapDocument, sectorId: number, spacing: number): Point[] {
  const outlines = traceSector(map, sectorId).loops.filter(({ area }) => area > 0);
  const boxes = outlines.flatMap(({ points }) => boxOfPoints(points) ?? []);
  const lattice = boxes.flatMap((box) => latticeIn(box, spacing));
  return [...new Map(lattice.map((point) => [spotKey(point), point])).values()].filter(
    (point) =>
      nearestLinedef(map, point, spacing * CLEARANCE) === NONE && sectorAt(map, point) === sectorId,
  );
}

function keepSlopes(
  edit: Edit,
  pieces: readonly number[][],
  before: readonly SectorPlanes[],
): void {
  const { map } = edit;
  const planes = planesOf(map);
  const triangles = new Set(pieces.flat());
  const slopeLines = new Set<number>();
  for (const part of PLANE_PARTS) {
    const bendsNeighbour = (vertexId: number): boolean =>
      sectorsAtVertex(map, vertexId).some(
        (id) => !triangles.has(id) && planes.of(id)[part].source?.kind === 'vertex-heights',
      );
    const heights = new Map<number, number>();
    before.forEach(({ [part]: plane }, i) => {
      if (plane.source?.element?.kind === 'linedef') slopeLines.add(plane.source.element.id);
      for (const id of plane.source ? verticesOf(map, 'sector', pieces[i]) : []) {
        if (!bendsNeighbour(id)) heights.set(id, heightAt(plane, map.need('vertex', id)));
      }
    });
    writeVertexHeights(edit, part, heights);
  }
  // In SRB2 such a line would win over the heights, in the one triangle that it now borders.
  for (const lineId of slopeLines) {
    if (slopedBy(map, lineId).every((id) => triangles.has(id))) clearSlopeLine(edit, lineId);
  }
}
