import type { Wall } from '../../../geometry/walls';
import { FRONT, SIDES } from '../../../base/elements';
import { sideKey } from '../../../edit/sides';
import { borrowedTexture, WALL_PARTS } from '../../../edit/walls';
import { controlsOf } from '../../../geometry/controls';
import { isLevel } from '../../../geometry/plane';
import { needsTexture, TEXTURE_FIELDS, textureOn, wallOf } from '../../../geometry/walls';
import type { Edit } from '../../../map/edit';
import type { WallPart } from '../../../map/selection';
import { about, fixEach, type Rule } from '../../rule';
import type { MapSurvey } from '../../survey';

export const PART_NAMES = { top: 'upper', middle: 'middle', bottom: 'lower' } as const;

export const missingTexture: Rule = {
  id: 'missing-texture',
  severity: 'error',
  title: 'A wall that shows has no texture',
  *check(survey) {
    for (const { wall, part, texture } of survey.solidParts()) {
      if (texture || isBesideSlope(wall, part) || !showsHole(survey, wall, part)) continue;
      yield {
        message: `${nameOfSide(wall)} has no ${PART_NAMES[part]} texture. ${survey.engine.forgivesBareWalls ? 'Players will see through it.' : 'Players will see a hall of mirrors.'}`,
        elements: about('linedef', wall.lineId),
        severity: survey.engine.forgivesBareWalls || mayBeTrick(wall, part) ? 'warning' : 'error',
      };
    }
  },
  fix: fixEach("Use a neighbour's texture", fillBareParts),
};

export function nameOfSide({ side, lineId }: Wall): string {
  return `The ${side === FRONT ? 'front' : 'back'} of linedef ${lineId}`;
}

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

/** With no texture, Doom floods the gap with the near flat, which mappers use for deep water. */
function mayBeTrick({ own, other }: Wall, part: WallPart): boolean {
  const flat = part === 'top' ? 'textureceiling' : 'texturefloor';
  return other !== undefined && own.sector[flat] === other.sector[flat];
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
