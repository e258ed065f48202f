import { playerBody } from '../../../games/rules/look';
import { specialsTakeArgs } from '../../../games/rules/slopes';
import { WALL_PARTS, type Wall } from '../../../geometry/walls';
import { FRONT, SIDES } from '../../../base/elements';
import { sideKey } from '../../../edit/sides';
import { borrowedTexture } from '../../../edit/walls';
import { controlsOf } from '../../../geometry/controls';
import { bearingDegrees } from '../../../geometry/measure';
import { heightAt, isLevel } from '../../../geometry/plane';
import { needsTexture, TEXTURE_FIELDS, textureOn, wallOf } from '../../../geometry/walls';
import type { Edit } from '../../../map/edit';
import type { WallPart } from '../../../map/selection';
import { about, fixEach, type Fault, type Rule } from '../../rule';
import type { MapSurvey } from '../../survey';

export const PART_NAMES = { top: 'upper', middle: 'middle', bottom: 'lower' } as const;

export const missingTexture: Rule = {
  id: 'missing-texture',
  severity: 'error',
  title: 'A wall that shows has no texture',
  *check(survey) {
    for (const { wall, part, texture } of survey.solidParts()) {
      if (texture || isBesideSlope(wall, part) || !showsHole(survey, wall, part)) continue;
      const bare = `${nameOfSide(wall)} has no ${PART_NAMES[part]} texture.`;
      yield {
        ...harmOf(survey, wall, part, bare),
        elements: about('linedef', wall.lineId),
        angle: angleFacing(wall),
      };
    }
  },
  fix: fixEach("Use a neighbour's texture", fillBareParts),
};

/** A side is seen from its right. */
function angleFacing({ start, end }: Wall): number {
  return Math.round(bearingDegrees(start, end) + 90) % 360;
}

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

function harmOf(survey: MapSurvey, wall: Wall, part: WallPart, bare: string): Fault {
  const { own, other, game } = wall;
  if (survey.engine.forgivesBareWalls)
    return { message: `${bare} Players may see through it.`, severity: 'warning' };
  // Doom floods a gap with a flat that the eye can see, which mappers use for deep water.
  const eye = heightAt(own.floor, wall.start) + playerBody(game).eyeHeight;
  const plane = part === 'top' ? 'ceiling' : 'floor';
  if (other && Math.sign(heightAt(other[plane], wall.start) - eye) === (part === 'top' ? 1 : -1)) {
    const isSeamless = own.sector[`texture${plane}`] === other.sector[`texture${plane}`];
    return {
      message: `${bare} The ${plane} will bleed over the gap.`,
      severity: isSeamless ? 'note' : 'warning',
    };
  }
  // A bare upper or lower is behind many a trick, and a special may make a portal or a mirror.
  const isSure =
    !other &&
    survey.wallsInReach().has(wall.lineId) &&
    !(specialsTakeArgs(game) && wall.line.special);
  return isSure
    ? { message: `${bare} Players will see a hall of mirrors.` }
    : {
        message: `${bare} Anyone who looks at it will see a hall of mirrors.`,
        severity: 'warning',
      };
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
