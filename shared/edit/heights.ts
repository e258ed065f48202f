import { NONE, type Fields, type Kind } from '../base/elements';
import { InputError } from '../base/errors';
import { numberOf } from '../games/game';
import type { PlanePart } from '../games/rules/slopes';
import { clamp } from '../geometry/measure';
import { planesOf } from '../geometry/planes';
import { HEIGHT_FIELDS, plainHeight, slopeCorners } from '../geometry/slopes/own';
import type { Edit } from '../map/edit';
import type { Surface } from '../map/selection';
import { linesOf, sectorsBeside } from './elements';
import { equationFields, equationOf } from './slopes/equations';
import { writeVertexHeights } from './slopes/vertexHeights';
import { fillingWalls } from './walls';

const HIGHEST = 32767;
const BRIGHTEST = 255;

/** Sets plain heights. Slopes rise with them, and walls that come into view get a texture. */
export function setHeights(
  edit: Edit,
  part: PlanePart,
  heights: ReadonlyMap<number, number>,
): void {
  const { map } = edit;
  const changes = new Map<number, Fields>();
  const corners = new Map<number, number>();
  for (const [id, height] of heights) {
    const sector = map.need('sector', id);
    const to = clamp(Math.round(height), -HIGHEST - 1, HIGHEST);
    const rise = to - plainHeight(sector, part);
    if (rise === 0) continue;
    const plane = equationOf(map.game, sector, part);
    const equation = plane && equationFields(part, { ...plane, z0: plane.z0 + rise });
    changes.set(id, { [HEIGHT_FIELDS[part]]: to, ...equation });
    for (const corner of slopeCorners(map, id) ?? []) {
      const z = planesOf(map).vertexHeight(corner, part);
      if (z !== undefined && !corners.has(corner)) corners.set(corner, z + rise);
    }
  }
  const lines = [
    ...linesOf(map, 'sector', heights.keys()),
    ...linesOf(map, 'vertex', corners.keys()),
  ];
  fillingWalls(edit, [...new Set(lines)], () => {
    for (const [id, fields] of changes) edit.set('sector', id, fields);
    writeVertexHeights(edit, part, corners);
  });
}

/** A negative `rise` lowers. */
export function raiseSectors(
  edit: Edit,
  sectorIds: readonly number[],
  part: PlanePart,
  rise: number,
): void {
  const heightOf = (id: number): number => plainHeight(edit.map.need('sector', id), part);
  setHeights(edit, part, new Map(sectorIds.map((id) => [id, heightOf(id) + rise])));
}

/** Moves floors or ceilings to the next height up (1) or down (-1) that a sector beside them has. */
export function raiseToNeighbour(
  edit: Edit,
  sectorIds: readonly number[],
  part: PlanePart,
  direction: 1 | -1,
): void {
  const { map } = edit;
  const chosen = new Set(sectorIds);
  const around = sectorsBeside(map, linesOf(map, 'sector', chosen)).filter((id) => !chosen.has(id));
  const heights = new Map<number, number>();
  for (const id of chosen) {
    const sector = map.need('sector', id);
    const own = plainHeight(sector, part);
    const limit = plainHeight(sector, part === 'floor' ? 'ceiling' : 'floor');
    const stops = [limit, ...around.map((other) => plainHeight(map.get('sector', other), part))]
      .map((height) => (height - own) * direction)
      .filter((gap) => gap > 0);
    const isShut = own === limit && direction === (part === 'floor' ? 1 : -1);
    if (stops.length === 0 || isShut) continue;
    heights.set(id, own + stops.reduce((a, b) => Math.min(a, b)) * direction);
  }
  setHeights(edit, part, heights);
}

function expectLight(edit: Edit): void {
  if (edit.map.game.fields.sector.has('lightlevel')) return;
  throw new InputError(`${edit.map.game.title} lights sectors by their colours, not by a level`);
}

export function changeLight(edit: Edit, sectorIds: Iterable<number>, by: number): void {
  const { map } = edit;
  expectLight(edit);
  for (const id of new Set(sectorIds)) {
    const level = numberOf(map.game, 'sector', map.need('sector', id), 'lightlevel');
    // 255 stands in for 256, so that stepping down from full returns to round numbers.
    const from = level === BRIGHTEST && by % 8 === 0 ? BRIGHTEST + 1 : level;
    edit.set('sector', id, { lightlevel: clamp(from + by, 0, BRIGHTEST) });
  }
}

/** A wall has a light of its own where the game reads one. Anything else lights its sector. */
export function changeSurfaceLight(edit: Edit, surfaces: readonly Surface[], by: number): void {
  const { map } = edit;
  const sectors = new Set<number>();
  const sides = new Set<string>();
  const has = (kind: Kind, field: string): boolean => map.game.fields[kind].has(field);
  for (const surface of surfaces) {
    if (surface.kind === 'sector') sectors.add(surface.id);
    else if (!has('sidedef', 'light')) sectors.add(map.sectorOf(surface.id, surface.side));
    else if (!sides.has(`${surface.id} ${surface.side}`)) {
      sides.add(`${surface.id} ${surface.side}`);
      const light = Number(map.sidedefOf(surface.id, surface.side)?.light ?? 0) + by;
      edit.setSide(surface.id, surface.side, {
        light: clamp(light, -BRIGHTEST, BRIGHTEST) || undefined,
      });
    }
  }
  sectors.delete(NONE);
  changeLight(edit, sectors, by);
}

/** Spreads a value evenly from the first sector's to the last's, in the order given. */
export function gradient(edit: Edit, sectorIds: readonly number[], of: PlanePart | 'light'): void {
  const { map } = edit;
  if (sectorIds.length < 3) throw new InputError('a gradient needs at least three sectors');
  if (of === 'light') expectLight(edit);
  const field = of === 'light' ? 'lightlevel' : HEIGHT_FIELDS[of];
  const [first, last] = [sectorIds[0], sectorIds[sectorIds.length - 1]].map((id) =>
    numberOf(map.game, 'sector', map.need('sector', id), field),
  );
  const step = (last - first) / (sectorIds.length - 1);
  const values = new Map(sectorIds.map((id, i) => [id, Math.round(first + step * i)]));
  if (of !== 'light') return setHeights(edit, of, values);
  for (const [id, lightlevel] of values) edit.set('sector', id, { lightlevel });
}
