/** What the rules on walls without a texture share. */
import { SIDES } from '../../../base/elements';
import { sideKey } from '../../../edit/sides';
import { borrowedTexture } from '../../../edit/walls';
import { controlsOf } from '../../../geometry/controls';
import { isLevel } from '../../../geometry/plane';
import {
  needsTexture,
  TEXTURE_FIELDS,
  textureOn,
  WALL_PARTS,
  wallOf,
  type Wall,
} from '../../../geometry/walls';
import type { Edit } from '../../../map/edit';
import type { WallPart } from '../../../map/selection';
import type { MapSurvey } from '../../survey';

export function isBesideSlope({ own, other }: Wall, part: WallPart): boolean {
  const plane = part === 'top' ? 'ceiling' : 'floor';
  return other !== undefined && !(isLevel(own[plane]) && isLevel(other[plane]));
}

/** A gap is filled by a horizon, by transferred heights or, under an open sky, by the sky. */
export function showsHole({ map }: MapSurvey, wall: Wall, part: WallPart): boolean {
  const controls = controlsOf(map);
  const { own, other } = wall;
  if (controls.ofLine(wall.lineId)?.action === 'horizon') return false;
  if (!other) return true;
  const isFaked = [own, other].some(({ sector }) =>
    controls.aimedAt(sector).some(({ action }) => action === 'heights'),
  );
  return !isFaked && !(part === 'top' ? other.hasSkyCeiling : other.hasSkyFloor);
}

export function fillBareParts(edit: Edit, lineId: number): void {
  for (const side of SIDES) {
    const wall = wallOf(edit.map, lineId, side);
    const bare = WALL_PARTS.filter(
      (part) => wall && needsTexture(wall, part) && !textureOn(wall.sidedef, part),
    );
    const texture = bare.length > 0 && borrowedTexture(edit.map, sideKey(lineId, side));
    for (const part of bare)
      if (texture) edit.setSide(lineId, side, { [TEXTURE_FIELDS[part]]: texture });
  }
}
