import { textureOn } from '../../../geometry/walls';
import { about, type Rule } from '../../rule';
import { nameOfSide } from './missingTexture';

export const medusa: Rule = {
  id: 'medusa',
  severity: 'warning',
  title: 'A texture of layered patches is in the middle of a two-sided line',
  needsIwad: true,
  *check(survey) {
    for (const wall of survey.engine.hasVanillaRenderer ? survey.walls() : []) {
      const texture = wall.other && textureOn(wall.sidedef, 'middle')?.toUpperCase();
      if (!texture || !survey.assets.textures[texture]?.hasLayers) continue;
      yield {
        message: `${nameOfSide(wall)} has ${texture}, whose patches overlap, as a see-through middle. The original game draws garbage and slows to a crawl.`,
        elements: about('linedef', wall.lineId),
      };
    }
  },
};
