import { wallMapping } from '../../../geometry/pegging';
import { partOutline } from '../../../geometry/walls';
import { about, type Rule } from '../../rule';
import { nameOfSide } from './missingTexture';

/** The original renderer repeats every texture at this height, whatever its own. */
const REPEAT_HEIGHT = 128;

export const tuttiFrutti: Rule = {
  id: 'tutti-frutti',
  severity: 'warning',
  title: 'A short texture has to repeat up a wall',
  needsIwad: true,
  *check(survey) {
    for (const { wall, part, texture = '' } of survey.engine.hasVanillaRenderer
      ? survey.solidParts()
      : []) {
      const size = survey.assets.textures[texture];
      if (!size || size.isBlank || size.height >= REPEAT_HEIGHT) continue;
      const heights = partOutline(wall, part).map((point) => point.z);
      const [top, bottom] = [Math.max(...heights), Math.min(...heights)];
      const row = wallMapping(wall, part, size).top[0] - top;
      const firstRow = row - Math.floor(row / REPEAT_HEIGHT) * REPEAT_HEIGHT;
      if (firstRow + top - bottom <= size.height) continue;
      yield {
        message: `${nameOfSide(wall)} shows ${texture} past its ${size.height} rows. The original game draws coloured noise there.`,
        elements: about('linedef', wall.lineId),
      };
    }
  },
};
