import type { Rule } from '../../rule';
import { faultsByTexture } from './byTexture';
import { showsHole } from './missingTexture';

export const seeThroughWall: Rule = {
  id: 'see-through-wall',
  severity: 'warning',
  title: 'A solid wall has a texture with holes, or the one that is never drawn',
  needsIwad: true,
  check(survey) {
    if (survey.engine.forgivesBareWalls) return [];
    const { textures } = survey.assets;
    const holed = survey.solidParts().filter(({ wall, part, texture = '' }) => {
      const facts = textures[texture];
      return (facts?.hasHoles || facts?.isBlank) && showsHole(survey, wall, part);
    });
    return faultsByTexture(holed, (texture, lines) =>
      textures[texture]?.isBlank
        ? `${texture} is the first texture, which is never drawn, and is on ${lines}. Players may see a hall of mirrors.`
        : `${texture} has holes, but is a solid wall on ${lines}. Players will see noise or black in them.`,
    );
  },
};
