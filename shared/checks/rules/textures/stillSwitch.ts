import { FRONT } from '../../../base/elements';
import { switchPartner } from '../../../games/rules/animations';
import { partOutline, textureOn, WALL_PARTS } from '../../../geometry/walls';
import type { WallPart } from '../../../map/selection';
import { about, type Rule } from '../../rule';
import { PART_NAMES } from '../../walls';

export const stillSwitch: Rule = {
  id: 'still-switch',
  severity: 'note',
  title: 'A switch will not change when it is pressed',
  *check(survey) {
    for (const { line, action } of survey.triggers()) {
      const wall = action.trigger === 'switch' ? survey.walls().on(line, FRONT) : undefined;
      if (!wall) continue;
      // The game changes only the first switch texture that it finds on the side.
      const [first, ...others] = WALL_PARTS.filter((part) => {
        const name = textureOn(wall.sidedef, part)?.toUpperCase();
        return name && switchPartner(name) !== name;
      });
      const shows = (part: WallPart): boolean => partOutline(wall, part).length > 0;
      const mayMove = Boolean(wall.own.sector.id || wall.other?.sector.id);
      if (!first || shows(first) || !others.some(shows) || mayMove) continue;
      yield {
        message: `Linedef ${wall.lineId} has a switch texture on its hidden ${PART_NAMES[first]} part, which changes instead of the one that players see.`,
        elements: about('linedef', wall.lineId),
      };
    }
  },
};
