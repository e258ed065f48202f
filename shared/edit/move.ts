import { type Fields, type Kind, type Point, type Thing } from '../base/elements';
import { InputError } from '../base/errors';
import type { Game } from '../games/game';
import { bearingDegrees, radians } from '../geometry/measure';
import { samePoint } from '../geometry/predicates';
import type { Edit } from '../map/edit';
import { applied, areaScale, keepsGrid, shiftBy, type Affine } from './affine';
import { sectorsWhosePlanesMove, verticesCarried } from './carried';
import { linesBetween, sectorsWithin } from './elements';
import { facingFields } from '../games/rules/facing';
import { roundToFormat, storablePoint } from './precision';
import { carriedEquations } from './slopes/equations';
import { heightThingsAt, removeOutranked } from './slopes/heightThings';
import { placeVertices, relocate } from './stitch/relocate';

/** Moves elements without stitching, for the steps of a drag. */
export function translate(edit: Edit, kind: Kind, ids: Iterable<number>, delta: Point): void {
  const shift = shiftBy(roundToFormat(edit.map.format, delta));
  transformElements(edit, kind, ids, shift, { stitch: false });
}

/**
 * Moves elements and stitches them in, as dropping a drag does. A drag must rewind its steps first:
 * what lay where is read from the map as it was.
 */
export function moveElements(edit: Edit, kind: Kind, ids: Iterable<number>, delta: Point): void {
  transformElements(edit, kind, ids, shiftBy(roundToFormat(edit.map.format, delta)));
}

/** Moves, rotates, scales or mirrors. Things turn with it, and slopes keep their shape. */
export function transformElements(
  edit: Edit,
  kind: Kind,
  ids: Iterable<number>,
  affine: Affine,
  { stitch = true }: { stitch?: boolean } = {},
): void {
  const { map } = edit;
  if (areaScale(affine) === 0) throw new InputError('that would squash the selection flat');
  if (kind === 'thing') {
    for (const id of new Set(ids)) {
      edit.set(kind, id, transformedThing(map.game, map.need(kind, id), affine));
    }
    return;
  }
  const vertices = verticesCarried(map, kind, ids);
  const exact = vertices.map((id) => applied(affine, map.need('vertex', id)));
  if (vertices.every((id, i) => samePoint(map.need('vertex', id), exact[i]))) return;
  const to = new Map(vertices.map((id, i) => [id, storablePoint(map.format, exact[i])]));
  carrySlopes(edit, vertices, affine);
  const heightThings = heightThingsAt(map, vertices);
  transformElements(edit, 'thing', heightThings, affine);
  if (stitch) removeOutranked(edit, heightThings);
  const manner = { isRigid: keepsGrid(affine), isMirrored: areaScale(affine) < 0 };
  if (stitch) relocate(edit, to, manner);
  else placeVertices(edit, to, manner);
}

export function transformedThing(game: Game, thing: Thing, affine: Affine): Fields & Point {
  const place = { ...storablePoint(game.format, applied(affine, thing)) };
  if (affine.xx === affine.yy && affine.xx > 0 && affine.xy === 0 && affine.yx === 0) return place;
  const turn = radians(thing.angle ?? 0);
  const origin = { x: 0, y: 0 };
  const facing = applied({ ...affine, dx: 0, dy: 0 }, { x: Math.cos(turn), y: Math.sin(turn) });
  return { ...place, ...facingFields(game, thing, Math.round(bearingDegrees(origin, facing))) };
}

function carrySlopes(edit: Edit, vertices: readonly number[], affine: Affine): void {
  const { map } = edit;
  if (map.format !== 'udmf') return;
  const moved = sectorsWithin(map, linesBetween(map, vertices));
  for (const id of sectorsWhosePlanesMove(map, moved)) {
    edit.set('sector', id, carriedEquations(map.game, map.need('sector', id), affine));
  }
}
