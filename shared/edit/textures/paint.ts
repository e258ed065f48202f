import { BACK, NONE } from '../../base/elements';
import { partOutline, TEXTURE_FIELDS, wallOf, WALL_PARTS } from '../../geometry/walls';
import type { MapDocument } from '../../map/document';
import type { Edit } from '../../map/edit';
import type { Surface } from '../../map/selection';
import type { MapStore } from '../../map/store';
import { sectorsBeside } from '../elements';
import {
  lineOfKey,
  opposite,
  sideKey,
  sideOfKey,
  sidesFrom,
  startVertex,
  type SideKey,
} from '../sides';
import { connected } from '../connected';
import { NO_TEXTURE } from '../walls';

/** The texture or flat that a surface names; "-" for none. */
export function textureOfSurface(map: MapStore, surface: Surface): string {
  const name =
    surface.kind === 'sector'
      ? map.get('sector', surface.id)?.[`texture${surface.part}`]
      : map.sidedefOf(surface.id, surface.side)?.[TEXTURE_FIELDS[surface.part]];
  return name ?? NO_TEXTURE;
}

export function paintSurfaces(edit: Edit, surfaces: readonly Surface[], name: string): void {
  for (const surface of surfaces) {
    if (surface.kind === 'sector')
      edit.set('sector', surface.id, { [`texture${surface.part}`]: name });
    else edit.setSide(surface.id, surface.side, { [TEXTURE_FIELDS[surface.part]]: name });
  }
}

/** The sides that carry on from the end of this one, and those that lead up to its start. */
export function sidesNextTo(map: MapStore, key: SideKey): { after: SideKey[]; before: SideKey[] } {
  return {
    after: sidesFrom(map, startVertex(map, opposite(key))),
    before: sidesFrom(map, startVertex(map, key)).map(opposite),
  };
}

/** The surfaces that join this one, and each other, for as long as `accepts` takes them. */
export function adjoiningSurfaces(
  map: MapDocument,
  start: Surface,
  accepts: (surface: Surface) => boolean,
): Surface[] {
  if (start.kind === 'sector') {
    const around = (id: number): number[] =>
      sectorsBeside(map, map.linesOfSector(id)).filter((other) => accepts({ ...start, id: other }));
    return connected([start.id], around)[0].map((id) => ({ ...start, id }));
  }
  const shownOn = (key: SideKey): Surface[] => {
    const [id, side] = [lineOfKey(key), sideOfKey(key)];
    const wall = wallOf(map, id, side);
    const isSeen = WALL_PARTS.filter((part) => wall && partOutline(wall, part).length > 0);
    return isSeen
      .map((part): Surface => ({ kind: 'linedef', id, side, part }))
      .filter((surface) => !isOpening(map, surface) && accepts(surface));
  };
  const [keys] = connected([sideKey(start.id, start.side)], (key) =>
    Object.values(sidesNextTo(map, key))
      .flat()
      .filter((other) => shownOn(other).length > 0),
  );
  return keys.flatMap(shownOn);
}

function isOpening(map: MapStore, surface: Surface): boolean {
  const isMiddle = surface.kind === 'linedef' && surface.part === 'middle';
  return (
    isMiddle &&
    map.sectorOf(surface.id, BACK) !== NONE &&
    textureOfSurface(map, surface) === NO_TEXTURE
  );
}

/** Paints a surface and all adjoining ones with the same texture. Returns how many there were. */
export function floodFill(edit: Edit, start: Surface, name: string): number {
  const { map } = edit;
  const nameOn = (surface: Surface): string => textureOfSurface(map, surface).toUpperCase();
  const old = nameOn(start);
  const surfaces = adjoiningSurfaces(map, start, (surface) => nameOn(surface) === old);
  paintSurfaces(edit, [start, ...surfaces], name);
  return Math.max(1, surfaces.length);
}
