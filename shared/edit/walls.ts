import type { Fields, Sector, Sidedef } from '../base/elements';
import { isSkyFlat } from '../games/rules/look';
import { plainHeight } from '../geometry/slopes/own';
import { needsTexture, textureOn, wallOf } from '../geometry/walls';
import type { Edit } from '../map/edit';
import type { WallPart } from '../map/selection';
import type { MapStore } from '../map/store';
import {
  bothSides,
  lineOfKey,
  opposite,
  sectorFaced,
  sidedefAt,
  sideOfKey,
  sidesFrom,
  startVertex,
  type SideKey,
} from './sides';

export const NO_TEXTURE = '-';
export const WALL_PARTS: readonly WallPart[] = ['top', 'middle', 'bottom'];

export function textureOf(sidedef: Sidedef | undefined, part: WallPart): string | undefined {
  return sidedef && textureOn(sidedef, part);
}

/** The parts of a side that show as a hole unless they have a texture, slopes aside. */
export function exposedParts(map: MapStore, key: SideKey): WallPart[] {
  const own = map.get('sector', sectorFaced(map, key));
  const other = map.get('sector', sectorFaced(map, opposite(key)));
  if (!own) return [];
  if (!other) return sidedefAt(map, opposite(key)) ? [] : ['middle'];
  const parts: WallPart[] = [];
  const isSky = (sector: Sector): boolean => isSkyFlat(map.game, sector.textureceiling);
  if (plainHeight(other, 'ceiling') < plainHeight(own, 'ceiling') && !(isSky(own) && isSky(other)))
    parts.push('top');
  if (plainHeight(other, 'floor') > plainHeight(own, 'floor')) parts.push('bottom');
  return parts;
}

/** A side's texture that suits a solid wall. A middle on a two-sided line may be a grating. */
export function solidTexture(map: MapStore, key: SideKey): string | undefined {
  const sidedef = sidedefAt(map, key);
  const isSolid = !sidedefAt(map, opposite(key));
  const middle = isSolid ? textureOf(sidedef, 'middle') : undefined;
  return middle ?? textureOf(sidedef, 'bottom') ?? textureOf(sidedef, 'top');
}

export function stockTexture(map: MapStore): string {
  return String(map.game.starters.sidedef.texturemiddle ?? NO_TEXTURE);
}

const SIDES_TO_CONSULT = 32;

/** The texture of the nearest wall that has one: this line's, a neighbour's or the sector's. */
export function borrowedTexture(map: MapStore, key: SideKey): string {
  const ends = [key, opposite(key)].map((end) => startVertex(map, end));
  const beside = ends.flatMap((id) => sidesFrom(map, id)).flatMap((out) => [out, opposite(out)]);
  const inSector = (): SideKey[] => {
    const sidedefs = map.sidedefsOfSector(sectorFaced(map, key)).slice(0, SIDES_TO_CONSULT);
    return bothSides(sidedefs.flatMap((id) => map.linesOfSidedef(id)));
  };
  const firstOf = (keys: SideKey[]): string | undefined =>
    keys.map((other) => solidTexture(map, other)).find(Boolean);
  return firstOf([key, opposite(key), ...beside]) ?? firstOf(inSector()) ?? stockTexture(map);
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
    if (textureOf(sidedefAt(edit.map, key), part)) continue;
    setSideAt(edit, key, { [`texture${part}`]: texture ?? borrowedTexture(edit.map, key) });
  }
}

/** Runs `work` and textures the walls that it exposes. One that was already bare stays so. */
export function fillingWalls(edit: Edit, lineIds: readonly number[], work: () => void): void {
  const shownParts = (key: SideKey): WallPart[] => {
    const wall = wallOf(edit.map, lineOfKey(key), sideOfKey(key));
    return wall ? WALL_PARTS.filter((part) => needsTexture(wall, part)) : [];
  };
  const keys = bothSides(lineIds);
  const before = keys.map(shownParts);
  work();
  const fresh = keys.map((key, i) => shownParts(key).filter((part) => !before[i].includes(part)));
  keys.forEach((key, i) => fillParts(edit, key, fresh[i]));
}
