import { needsTexture, textureOn } from '../../../geometry/walls';
import { heap, type Rule } from '../../rule';

export const unusedTexture: Rule = {
  id: 'unused-texture',
  severity: 'note',
  title: 'A texture is on a part of a wall that never shows',
  isOptional: true,
  check(survey) {
    // Anything tagged or behind a special may move, and show what is hidden now.
    const mayMove = (sector: number): boolean =>
      Boolean(survey.map.need('sector', sector).id) ||
      survey.map.linesOfSector(sector).some((line) => survey.map.need('linedef', line).special);
    const hidden = survey
      .walls()
      .filter((wall) =>
        (['top', 'bottom'] as const).some(
          (part) => textureOn(wall.sidedef, part) && !needsTexture(wall, part),
        ),
      )
      .filter(({ own, other }) => !mayMove(own.id) && !(other && mayMove(other.id)));
    const lines = [...new Set(hidden.map((wall) => wall.lineId))];
    return heap(
      'linedef',
      lines,
      (count) =>
        `Upper or lower textures that never show on ${count}. The game loads them for nothing.`,
    );
  },
};
