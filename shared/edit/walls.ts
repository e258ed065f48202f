import { NONE, SIDES, type Fields, type Sidedef } from '../base/elements';
import { fieldOf, numberOf } from '../games/game';
import type { Edit } from '../map/edit';
import type { WallPart } from '../map/selection';
import type { MapStore } from '../map/store';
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
const SKY_FLAT = /^F_SKY/i;

export function textureOf(sidedef: Sidedef | undefined, part: WallPart): string | undefined {
  const name = sidedef?.[`texture${part}`];
  return name && name !== NO_TEXTURE ? name : undefined;
}

export function plainHeight(map: MapStore, sectorId: number, part: 'floor' | 'ceiling'): number {
  return numberOf(map.game, 'sector', map.need('sector', sectorId), `height${part}`);
}

/** The parts of a side that show as a hole unless they have a texture. */
export function exposedParts(map: MapStore, key: SideKey): WallPart[] {
  const [own, other] = [sectorFaced(map, key), sectorFaced(map, opposite(key))];
  if (own === NONE) return [];
  if (other === NONE) return ['middle'];
  const isSky = (id: number): boolean =>
    SKY_FLAT.test(String(fieldOf(map.game, 'sector', map.need('sector', id), 'textureceiling')));
  const hasUpper =
    plainHeight(map, other, 'ceiling') < plainHeight(map, own, 'ceiling') &&
    !(isSky(own) && isSky(other));
  const hasLower = plainHeight(map, other, 'floor') > plainHeight(map, own, 'floor');
  return [...(hasUpper ? ['top' as const] : []), ...(hasLower ? ['bottom' as const] : [])];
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
  const keys = lineIds
    .filter((id) => edit.map.endsOf(id))
    .flatMap((id) => SIDES.map((side) => sideKey(id, side)));
  const before = keys.map((key) => exposedParts(edit.map, key));
  work();
  keys.forEach((key, i) => {
    const fresh = exposedParts(edit.map, key).filter((part) => !before[i].includes(part));
    fillParts(edit, key, fresh);
  });
}
