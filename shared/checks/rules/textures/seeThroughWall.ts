import type { Rule } from '../../rule';
import { showsHole } from './bareWalls';
import { faultsByTexture } from './byTexture';

export const seeThroughWall: Rule = {
  id: 'see-through-wall',
  severity: 'warning',
  title: 'A solid wall has a texture with holes, or the one that is never drawn',
  needsIwad: true,
  check(survey) {
    if (survey.engine.forgivesBareWalls) return [];
    const { textures } = survey.assets;
    const holed = survey
      .walls()
      .solid((name) => textures[name]?.hasHoles || textures[name]?.isBlank)
      .filter(({ wall, part }) => showsHole(survey, wall, part));
    return faultsByTexture(holed, (texture, lines) =>
      textures[texture]?.isBlank
        ? `${texture} is the first texture, which is never drawn, and is on ${lines}. Players may see a hall of mirrors.`
        : `${texture} has holes, but is a solid wall on ${lines}. Players will see noise or black in them.`,
    );
  },
};
