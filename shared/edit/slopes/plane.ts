import { type Fields, type Point } from '../../base/elements';
import { InputError } from '../../base/errors';
import { PLANE_PARTS, slopeRules, type PlanePart } from '../../games/rules/slopes';
import { fieldsOfFlagsWord, FLAGS_WORD } from '../../games/srb2/flagsWord';
import { distance } from '../../geometry/measure';
import { heightAt, planeThrough, type Plane, type Point3 } from '../../geometry/plane';
import { planesOf } from '../../geometry/planes';
import { rightness } from '../../geometry/predicates';
import { describeSlope } from '../../geometry/slopes/explain';
import type { MapDocument } from '../../map/document';
import type { Edit } from '../../map/edit';
import { numberIn } from '../../map/fields';
import { linesOf, verticesOf } from '../elements';
import { lowestTagNotIn, usedTags } from '../fieldTags';
import { lineOfKey, sideOfKey, sidesOfSector } from '../sides';
import { addThing } from '../things';
import { fillingWalls } from '../walls';
import { equationFields, holdsEquation } from './equations';
import { clearSlopeLine, slopedBy, stopAligning } from './lineSlope';
import { triangulateForSlopes } from './triangulate';
import {
  isTriangle,
  readsVertexHeights,
  slopeThingType,
  writeVertexHeights,
} from './vertexHeights';

/**
 * Gives each sector's floor or ceiling a plane, in the form that the game reads: an equation if it
 * can, otherwise vertex heights (cutting the sector into triangles) or three slope things.
 */
export function setPlanes(edit: Edit, part: PlanePart, planes: ReadonlyMap<number, Plane>): void {
  const { map } = edit;
  fillingWalls(edit, linesOf(map, 'sector', planes.keys()), () => {
    for (const [id, plane] of planes) {
      dropRival(edit, id, part);
      if (takesEquation(map, id, part, plane)) edit.set('sector', id, equationFields(part, plane));
      else if (readsVertexHeights(map.game)) setByVertices(edit, id, part, plane);
      else setByThings(edit, id, part, plane);
    }
  });
}

/** Vertex heights win over an equation, so a triangle that has any must go on with them. */
function takesEquation(map: MapDocument, sectorId: number, part: PlanePart, plane: Plane): boolean {
  if (!holdsEquation(map.game, part, plane)) return false;
  return cornersOf(map, sectorId).every((id) => planesOf(map).vertexHeight(id, part) === undefined);
}

function cornersOf(map: MapDocument, sectorId: number): number[] {
  return isTriangle(map, sectorId) ? verticesOf(map, 'sector', [sectorId]) : [];
}

/** A slope line gives way as far as this plane goes, if it can. Anything else is the mapper's call. */
function dropRival(edit: Edit, sectorId: number, part: PlanePart): void {
  const { source } = planesOf(edit.map).of(sectorId)[part];
  if (!source?.element) return;
  const { kind, id } = source.element;
  if (kind === 'linedef' && slopedBy(edit.map, id).length === 1) return clearSlopeLine(edit, id);
  if (stopAligning(edit, sectorId, part)) return;
  throw new InputError(`sector ${sectorId} would still follow ${describeSlope(source)}`, {
    elements: [source.element],
  });
}

function setByVertices(edit: Edit, sectorId: number, part: PlanePart, plane: Plane): void {
  const { map } = edit;
  const triangles = isTriangle(map, sectorId) ? [sectorId] : triangulateForSlopes(edit, [sectorId]);
  const corners = verticesOf(map, 'sector', triangles);
  const heights = corners.map((id) => [id, heightAt(plane, map.need('vertex', id))] as const);
  writeVertexHeights(edit, part, new Map(heights));
}

function setByThings(edit: Edit, sectorId: number, part: PlanePart, plane: Plane): void {
  const { map } = edit;
  const type = slopeThingType(map.game, 'corner');
  const key = sidesOfSector(map, sectorId).find(
    (side) => !map.need('linedef', lineOfKey(side)).special,
  );
  const planeNumber = (key === undefined ? 0 : sideOfKey(key)) * 2 + PLANE_PARTS.indexOf(part);
  const special = Object.entries(slopeRules(map.game).lines).find(
    ([, rule]) => rule?.action === 'three-things' && rule.args?.[0] === planeNumber,
  );
  if (type === undefined || !special) {
    throw new InputError(`${map.game.title} cannot be given a free slope in this map format`);
  }
  if (key === undefined) throw new InputError(`sector ${sectorId} has no free linedef for a slope`);
  const tag = unusedCornerTag(edit, type);
  edit.set('linedef', lineOfKey(key), { special: Number(special[0]), id: tag });
  const corners = verticesOf(map, 'sector', [sectorId]).map((id) => map.need('vertex', id));
  for (const { x, y } of widestThree(corners)) {
    addThing(edit, { type, x, y, angle: tag, ...absoluteHeight(heightAt(plane, { x, y })) });
  }
}

function absoluteHeight(z: number): Fields {
  const height = Math.round(z);
  if (height >= FLAGS_WORD.least && height <= FLAGS_WORD.most)
    return { ...fieldsOfFlagsWord(height), extrainfo: 1 };
  throw new InputError(`a slope thing cannot stand at height ${height} in this map format`);
}

function unusedCornerTag({ map }: Edit, type: number): number {
  const used = usedTags(map, 'linedef');
  map.each('thing', (thing) => used.add(thing.type === type ? numberIn(thing, 'angle') : 0));
  return lowestTagNotIn(used);
}

/** Far apart, so that rounding their heights tilts the plane least. */
function widestThree(points: readonly Point[]): Point[] {
  const best = (score: (point: Point) => number): Point =>
    points.reduce((a, b) => (score(b) > score(a) ? b : a));
  const a = best((point) => distance(points[0], point));
  const b = best((point) => distance(a, point));
  return [a, b, best((point) => Math.abs(rightness(a, b, point)))];
}

export function slopeThroughPoints(
  edit: Edit,
  sectorIds: readonly number[],
  part: PlanePart,
  [a, b, c]: readonly [Point3, Point3, Point3],
): void {
  const plane = planeThrough(a, b, c);
  if (!plane) throw new InputError('those three points lie in a line, so they make no plane');
  setPlanes(edit, part, new Map(sectorIds.map((id) => [id, plane])));
}

/** Makes sectors level again at their plain heights. Neighbouring triangles lose shared corners. */
export function clearSlopes(edit: Edit, sectorIds: readonly number[], part: PlanePart): void {
  const { map } = edit;
  fillingWalls(edit, linesOf(map, 'sector', sectorIds), () => {
    for (const id of sectorIds) {
      const corners = cornersOf(map, id);
      writeVertexHeights(edit, part, new Map(corners.map((corner) => [corner, undefined])));
      edit.set('sector', id, equationFields(part, undefined));
      dropRival(edit, id, part);
    }
  });
}
