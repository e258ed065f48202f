import type { Fields, Sector } from '../../base/elements';
import type { Game } from '../../games/game';
import { PLANE_PARTS, slopeRules, type PlanePart } from '../../games/rules/slopes';
import { tiltedPlane, type Plane } from '../../geometry/plane';
import { EQUATION_FIELDS, writtenPlane } from '../../geometry/slopes/own';
import { areaScale, type Affine } from '../affine';

/** SRB2 keeps each constant of an equation in 16.16 fixed point. */
const LARGEST_CONSTANT = 32767;

export function holdsEquation(game: Game, part: PlanePart, plane: Plane): boolean {
  const { equations } = slopeRules(game);
  if (!equations || !game.fields.sector.has(EQUATION_FIELDS[part][0])) return false;
  return equations !== 'as-written' || Math.abs(plane.z0) <= LARGEST_CONSTANT;
}

/**
 * The four fields that spell a plane, or that clear it. The engines agree only on a normal of
 * length 1 that points into the sector, so that is what is written.
 */
export function equationFields(part: PlanePart, plane: Plane | undefined): Fields {
  const names = EQUATION_FIELDS[part];
  if (!plane) return Object.fromEntries(names.map((name) => [name, undefined]));
  const c = (part === 'floor' ? 1 : -1) / Math.hypot(plane.slopeX, plane.slopeY, 1);
  const values = [-plane.slopeX * c, -plane.slopeY * c, c, -plane.z0 * c];
  return Object.fromEntries(names.map((name, i) => [name, Number(values[i].toFixed(12)) + 0]));
}

/** The plane that a sector's own equation gives, if it has one that the game reads. */
export function equationOf(game: Game, sector: Sector, part: PlanePart): Plane | undefined {
  const plane = writtenPlane(sector, part, slopeRules(game));
  return plane.source && plane;
}

/** A plane that is moved, turned or stretched along with what lies on it. */
export function carriedPlane(plane: Plane, affine: Affine): Plane {
  const { xx, xy, yx, yy, dx, dy } = affine;
  const scale = areaScale(affine);
  const slopeX = (plane.slopeX * yy - plane.slopeY * yx) / scale;
  const slopeY = (plane.slopeY * xx - plane.slopeX * xy) / scale;
  return tiltedPlane({ x: dx, y: dy, z: plane.z0 }, slopeX, slopeY);
}

/** The fields with which a sector's plane equations keep their shape when it is moved. */
export function carriedEquations(game: Game, sector: Sector, affine: Affine): Fields {
  let fields: Fields = {};
  for (const part of PLANE_PARTS) {
    const plane = equationOf(game, sector, part);
    if (plane) fields = { ...fields, ...equationFields(part, carriedPlane(plane, affine)) };
  }
  return fields;
}
