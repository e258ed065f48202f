import { about, type Rule } from '../../rule';
import { nameOfSide } from '../../walls';

export const medusa: Rule = {
  id: 'medusa',
  severity: 'warning',
  title: 'A texture of layered patches is in the middle of a two-sided line',
  needsIwad: true,
  *check(survey) {
    if (!survey.engine.hasVanillaRenderer) return;
    const layered = survey.walls().textured((name) => survey.assets.textures[name]?.hasLayers);
    for (const { wall, part, texture } of layered) {
      if (!wall.other || part !== 'middle') continue;
      yield {
        message: `${nameOfSide(wall)} has ${texture}, whose patches overlap, as a see-through middle. The original game draws garbage and slows to a crawl.`,
        elements: about('linedef', wall.lineId),
      };
    }
  },
};
