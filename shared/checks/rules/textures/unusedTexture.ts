import { needsTexture, textureOn } from '../../../geometry/walls';
import { heap, type Rule } from '../../rule';

export const unusedTexture: Rule = {
  id: 'unused-texture',
  severity: 'note',
  title: 'A texture is on a part of a wall that never shows',
  isOptional: true,
  check(survey) {
    const hidden = survey
      .walls()
      .filter((wall) =>
        (['top', 'bottom'] as const).some(
          (part) => textureOn(wall.sidedef, part) && !needsTexture(wall, part),
        ),
      )
      .filter(({ own, other }) => !survey.mayMove(own.id) && !(other && survey.mayMove(other.id)));
    const lines = [...new Set(hidden.map((wall) => wall.lineId))];
    return heap(
      'linedef',
      lines,
      (count) =>
        `Upper or lower textures that never show on ${count}. The game loads them for nothing.`,
    );
  },
};
