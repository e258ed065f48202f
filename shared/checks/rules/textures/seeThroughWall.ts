import { about, type Rule } from '../../rule';
import { nameOfSide, showsHole } from './missingTexture';

export const seeThroughWall: Rule = {
  id: 'see-through-wall',
  severity: 'warning',
  title: 'A solid wall has a texture with holes, or the one that is never drawn',
  needsIwad: true,
  *check(survey) {
    if (survey.engine.forgivesBareWalls) return;
    for (const { wall, part, texture = '' } of survey.solidParts()) {
      const facts = survey.assets.textures[texture];
      if (!facts || !(facts.hasHoles || facts.isBlank) || !showsHole(survey, wall, part)) continue;
      yield {
        message: facts.isBlank
          ? `${nameOfSide(wall)} has ${texture}, the first texture, which is never drawn. Players will see a hall of mirrors.`
          : `${nameOfSide(wall)} is solid, but ${texture} has holes. Players will see noise or black in them.`,
        elements: about('linedef', wall.lineId),
      };
    }
  },
};
