import { playerBody } from '../../../games/rules/look';
import { bearingDegrees } from '../../../geometry/measure';
import { heightAt } from '../../../geometry/plane';
import type { Wall } from '../../../geometry/walls';
import type { WallPart } from '../../../map/selection';
import { about, fixEach, type Fault, type Rule } from '../../rule';
import type { MapSurvey } from '../../survey';
import { nameOfSide, PART_NAMES } from '../../walls';
import { fillBareParts, isBesideSlope, showsHole } from './bareWalls';

export const missingTexture: Rule = {
  id: 'missing-texture',
  severity: 'error',
  title: 'A wall that shows has no texture',
  *check(survey) {
    for (const { wall, part } of survey.walls().bare()) {
      if (isBesideSlope(wall, part) || !showsHole(survey, wall, part)) continue;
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
    !other && survey.wallsInReach().has(wall.lineId) && !(game.hasArguments && wall.line.special);
  return isSure
    ? { message: `${bare} Players will see a hall of mirrors.` }
    : {
        message: `${bare} Anyone who looks at it will see a hall of mirrors.`,
        severity: 'warning',
      };
}
