import { levelOf } from '../../../geometry/walls';
import { about, fixEach, type Rule } from '../../rule';
import { nameOfSide, PART_NAMES } from '../../walls';
import { fillBareParts, isBesideSlope, showsHole } from '../textures/bareWalls';

/** Less than this is rounding, and thinner than a pixel from anywhere that a player stands. */
const LEAST_SEEN = 0.5;

export const slopeExposesWall: Rule = {
  id: 'slope-exposes-wall',
  severity: 'warning',
  title: 'A wall that a slope exposes has no texture',
  *check(survey) {
    for (const { wall, part } of survey.walls().bare()) {
      if (!wall.other || !isBesideSlope(wall, part) || !showsHole(survey, wall, part)) continue;
      const plane = part === 'top' ? 'ceiling' : 'floor';
      const [own, other] = [levelOf(wall, wall.own[plane]), levelOf(wall, wall.other[plane])];
      const gap = Math.max(...own.map((z, end) => (other[end] - z) * (part === 'top' ? -1 : 1)));
      if (gap < LEAST_SEEN) continue;
      yield {
        message: `${nameOfSide(wall)} has no ${PART_NAMES[part]} texture, and a slope exposes ${Math.ceil(gap)} of it. Players will see through the gap.`,
        elements: about('linedef', wall.lineId),
      };
    }
  },
  fix: fixEach("Use a neighbour's texture", fillBareParts),
};
