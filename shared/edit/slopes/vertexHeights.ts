import { InputError } from '../../base/errors';
import type { Game } from '../../games/game';
import { slopeRules, type PlanePart, type SlopeThing } from '../../games/rules/slopes';
import { heightAt } from '../../geometry/plane';
import { planesOf } from '../../geometry/planes';
import { sectorsAtVertex } from '../../geometry/slopes/explain';
import { slopeCorners, VERTEX_HEIGHT_FIELDS } from '../../geometry/slopes/own';
import { boxAround } from '../../map/boxes';
import type { MapDocument } from '../../map/document';
import type { Edit } from '../../map/edit';
import { linesOf } from '../elements';
import { roundLength } from '../precision';
import { addThing } from '../things';
import { fillingWalls } from '../walls';

/** The type of thing with which a game does this, if its things can have a height. */
export function slopeThingType(
  game: Game,
  action: SlopeThing['action'],
  part?: PlanePart,
): number | undefined {
  const found = Object.entries(slopeRules(game).things).find(
    ([, rule]) => rule?.action === action && (!part || rule.part === part),
  );
  return found && game.fields.thing.has('height') ? Number(found[0]) : undefined;
}

const hasFields = (game: Game): boolean =>
  slopeRules(game).vertexFields && game.fields.vertex.has(VERTEX_HEIGHT_FIELDS.floor);

export function readsVertexHeights(game: Game): boolean {
  return hasFields(game) || slopeThingType(game, 'vertex') !== undefined;
}

/** Where a vertex's handle is: its own height, or else that of the floor or ceiling at it. */
export function heightOfVertex(map: MapDocument, vertexId: number, part: PlanePart): number {
  const planes = planesOf(map);
  const own = planes.vertexHeight(vertexId, part);
  if (own !== undefined) return own;
  const sectors = sectorsAtVertex(map, vertexId);
  const sector = sectors.find((id) => isTriangle(map, id)) ?? sectors.at(0);
  return sector === undefined ? 0 : heightAt(planes.of(sector)[part], map.need('vertex', vertexId));
}

export function isTriangle(map: MapDocument, sectorId: number): boolean {
  return slopeCorners(map, sectorId) !== undefined;
}

/** As fields where the format has them, otherwise as the game's vertex-height things. */
export function writeVertexHeights(
  edit: Edit,
  part: PlanePart,
  heights: ReadonlyMap<number, number | undefined>,
): void {
  const { map } = edit;
  const type = slopeThingType(map.game, 'vertex', part);
  const markers = [...heights.keys()].map((id) =>
    map
      .near('thing', boxAround(map.need('vertex', id)))
      .filter((thingId) => map.need('thing', thingId).type === type),
  );
  [...heights].forEach(([id, z], i) => {
    const height = z === undefined ? z : roundLength(map.format, z);
    if (hasFields(map.game) || height === undefined) {
      for (const thingId of markers[i]) edit.remove('thing', thingId);
      edit.set('vertex', id, { [VERTEX_HEIGHT_FIELDS[part]]: height });
    } else if (markers[i].length > 0) {
      for (const thingId of markers[i]) edit.set('thing', thingId, { height });
    } else {
      const { x, y } = map.need('vertex', id);
      addThing(edit, { type, x, y, height });
    }
  });
}

/** Sets vertices' heights, or with undefined clears them. Walls that come into view get textures. */
export function setVertexHeights(
  edit: Edit,
  part: PlanePart,
  heights: ReadonlyMap<number, number | undefined>,
): void {
  const { map } = edit;
  if (!readsVertexHeights(map.game) && [...heights.values()].some((z) => z !== undefined)) {
    throw new InputError(`${map.game.title} has no vertex heights in this map format`);
  }
  const lines = linesOf(map, 'vertex', heights.keys());
  fillingWalls(edit, lines, () => writeVertexHeights(edit, part, heights));
}

export function clearVertexHeights(edit: Edit, ids: readonly number[], part: PlanePart): void {
  setVertexHeights(edit, part, new Map(ids.map((id) => [id, undefined])));
}

export function raiseVertices(
  edit: Edit,
  ids: readonly number[],
  part: PlanePart,
  rise: number,
): void {
  const heights = ids.map((id) => [id, heightOfVertex(edit.map, id, part) + rise] as const);
  setVertexHeights(edit, part, new Map(heights));
}
