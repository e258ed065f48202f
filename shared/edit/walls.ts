import { FRONT, NONE, type Fields } from '../base/elements';
import { PLANE_PARTS } from '../games/rules/slopes';
import { samePlane } from '../geometry/plane';
import { planesOf } from '../geometry/planes';
import { isShut, plainHeight } from '../geometry/slopes/own';
import { needsTexture, textureOn, WALL_PARTS, wallOf } from '../geometry/walls';
import type { MapDocument } from '../map/document';
import type { Edit } from '../map/edit';
import type { WallPart } from '../map/selection';
import type { MapStore } from '../map/store';
import { sectorsBeside } from './elements';
import {
  bothSides,
  lineOfKey,
  opposite,
  sectorFaced,
  sidedefAt,
  sideKey,
  sideOfKey,
  sidesFrom,
  startVertex,
  type SideKey,
} from './sides';

export const NO_TEXTURE = '-';

function isSolid(map: MapStore, key: SideKey): boolean {
  return !sidedefAt(map, opposite(key));
}

const STEP_PARTS: readonly WallPart[] = ['top', 'bottom'];

/** Those of these parts that can be seen just now, and have no texture. */
function holesAmong(map: MapDocument, key: SideKey, parts: readonly WallPart[]): WallPart[] {
  const sidedef = sidedefAt(map, key);
  const bare = parts.filter((part) => !textureOn(sidedef, part));
  const wall = bare.length > 0 && wallOf(map, lineOfKey(key), sideOfKey(key));
  return wall ? bare.filter((part) => needsTexture(wall, part)) : [];
}

/** The bare steps inside a shut door or lift, which will show once it has opened. */
export function hiddenSteps(map: MapStore, key: SideKey): WallPart[] {
  const own = map.get('sector', sectorFaced(map, key));
  const other = own && isShut(own) && map.get('sector', sectorFaced(map, opposite(key)));
  if (!other || isShut(other)) return [];
  const isStep = (part: WallPart): boolean =>
    part === 'top'
      ? plainHeight(other, 'ceiling') < plainHeight(own, 'ceiling')
      : plainHeight(other, 'floor') > plainHeight(own, 'floor');
  return STEP_PARTS.filter((part) => isStep(part) && !textureOn(sidedefAt(map, key), part));
}

/** Notes a side's bare parts. The result gives those that have been exposed since. */
export function watchHoles(
  map: MapStore,
  key: SideKey,
  holesInView: () => WallPart[],
): () => WallPart[] {
  const [seen, hidden] = [holesInView(), hiddenSteps(map, key)];
  return () =>
    [...holesInView(), ...hiddenSteps(map, key).filter((part) => !hidden.includes(part))].filter(
      (part) => !seen.includes(part),
    );
}

export function isBareWall(map: MapStore, key: SideKey): boolean {
  const sidedef = sidedefAt(map, key);
  return sidedef !== undefined && isSolid(map, key) && !textureOn(sidedef, 'middle');
}

export function showsBare(map: MapDocument, key: SideKey): boolean {
  return isBareWall(map, key) && holesAmong(map, key, ['middle']).length > 0;
}

/** A solid wall's middle, even in a door that is shut; otherwise the steps that want a texture. */
export function exposedParts(map: MapDocument, key: SideKey): WallPart[] {
  const own = sectorFaced(map, key);
  const other = sectorFaced(map, opposite(key));
  if (own === NONE || own === other) return [];
  if (other === NONE) return isSolid(map, key) ? ['middle'] : [];
  const sidedef = sidedefAt(map, key);
  if (textureOn(sidedef, 'top') && textureOn(sidedef, 'bottom')) return [];
  // Most lines that are drawn have no step at all.
  const here = planesOf(map).of(own);
  const there = planesOf(map).of(other);
  if (samePlane(here.floor, there.floor) && samePlane(here.ceiling, there.ceiling)) return [];
  return holesAmong(map, key, STEP_PARTS);
}

/** A side's texture that suits a solid wall. A middle on a two-sided line may be a grating. */
export function solidTexture(map: MapStore, key: SideKey): string | undefined {
  const sidedef = sidedefAt(map, key);
  const middle = isSolid(map, key) ? textureOn(sidedef, 'middle') : undefined;
  return middle ?? textureOn(sidedef, 'bottom') ?? textureOn(sidedef, 'top');
}

export function stockTexture(map: MapStore): string {
  return String(map.game.starters.sidedef.texturemiddle ?? NO_TEXTURE);
}

const SIDES_TO_CONSULT = 32;

/** The texture of the nearest wall that has one: this line's, a neighbour's or the sector's. */
export function borrowedTexture(map: MapStore, key: SideKey): string {
  for (const other of sidesOutwardsFrom(map, key)) {
    const texture = solidTexture(map, other) ?? solidTexture(map, opposite(other));
    if (texture) return texture;
  }
  return stockTexture(map);
}

function* sidesOutwardsFrom(map: MapStore, key: SideKey): Generator<SideKey> {
  yield key;
  yield* sidesFrom(map, startVertex(map, key));
  yield* sidesFrom(map, startVertex(map, opposite(key)));
  for (const id of map.sidedefsOfSector(sectorFaced(map, key)).slice(0, SIDES_TO_CONSULT)) {
    for (const lineId of map.linesOfSidedef(id)) yield sideKey(lineId, FRONT);
  }
}

export function setSideAt(edit: Edit, key: SideKey, fields: Fields): void {
  edit.setSide(lineOfKey(key), sideOfKey(key), fields);
}

/** Gives a texture to each of these parts that has none. */
export function fillParts(
  edit: Edit,
  key: SideKey,
  parts: readonly WallPart[],
  texture?: string,
): void {
  for (const part of parts) {
    if (textureOn(sidedefAt(edit.map, key), part)) continue;
    setSideAt(edit, key, { [`texture${part}`]: texture ?? borrowedTexture(edit.map, key) });
  }
}

/** Runs `work` and textures the walls that it exposes. One that was already bare stays so. */
export function fillingWalls<T>(edit: Edit, lineIds: readonly number[], work: () => T): T {
  const keys = bothSides(lineIds);
  const watches = keys.map((key) =>
    watchHoles(edit.map, key, () => holesAmong(edit.map, key, WALL_PARTS)),
  );
  const result = work();
  const fresh = watches.map((freshHoles) => freshHoles());
  keys.forEach((key, i) => fillParts(edit, key, fresh[i]));
  return result;
}

/**
 * Textures the steps that reshaping opens beside slopes. A triangle follows the heights of its
 * corners, so making, changing or joining one opens steps even along lines that were not touched.
 */
export function fillSlopeSteps(edit: Edit, touched: ReadonlySet<number>): void {
  const { map } = edit;
  const planes = planesOf(map);
  if (planes.rules.steps.length === 0) return;
  const lines = new Set(touched);
  for (const id of sectorsBeside(map, touched)) {
    const outline = map.linesOfSector(id);
    const mayHaveBeenTriangle = outline.filter((lineId) => !touched.has(lineId)).length <= 3;
    if (mayHaveBeenTriangle) for (const lineId of outline) lines.add(lineId);
  }
  const isSloped = (sectorId: number): boolean =>
    Boolean(planes.floor(sectorId).source ?? planes.ceiling(sectorId).source);
  const hasHeight = (vertexId: number): boolean =>
    PLANE_PARTS.some((part) => planes.vertexHeight(vertexId, part) !== undefined);
  const isBySlope = (key: SideKey): boolean =>
    isSloped(sectorFaced(map, key)) || hasHeight(startVertex(map, key));
  const holes: [SideKey, WallPart[]][] = [];
  for (const key of bothSides(lines)) {
    const parts = isSolid(map, key) ? [] : exposedParts(map, key);
    if (parts.length > 0 && (isBySlope(key) || isBySlope(opposite(key)))) holes.push([key, parts]);
  }
  for (const [key, parts] of holes) fillParts(edit, key, parts);
}
