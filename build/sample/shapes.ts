import { NONE, type Box, type Fields, type Point } from '@shared/base/elements';
import { drawLines } from '@shared/edit/draw';
import { opposite, sectorFaced, sidesOfSector } from '@shared/edit/sides';
import { setSideAt } from '@shared/edit/walls';
import { sectorAt } from '@shared/geometry/locate';
import { centreOf, cornersOf } from '@shared/map/boxes';
import type { Edit } from '@shared/map/edit';

/** The third and fourth players' starts follow it. */
export const SECOND_PLAYER = 2;

/** Draws an outline, sets the fields of the sector at `inside`, and returns that sector. */
export function drawSector(
  edit: Edit,
  outline: readonly Point[],
  inside: Point,
  fields: Fields,
): number {
  drawLines(edit, outline, { close: true });
  const sector = sectorAt(edit.map, inside);
  edit.set('sector', sector, fields);
  return sector;
}

export function drawBox(edit: Edit, box: Box, fields: Fields): number {
  return drawSector(edit, cornersOf(box), centreOf(box), fields);
}

/** Textures a sector's solid walls, and the steps up to it from its neighbours. */
export function clad(edit: Edit, sector: number, texture: string): void {
  for (const key of sidesOfSector(edit.map, sector)) {
    const isSolid = sectorFaced(edit.map, opposite(key)) === NONE;
    if (isSolid) setSideAt(edit, key, { texturemiddle: texture });
    else setSideAt(edit, opposite(key), { texturebottom: texture });
  }
}
