import { needsTexture, type Wall } from '../../../geometry/walls';
import { heap, type Rule } from '../../rule';

export const unusedTexture: Rule = {
  id: 'unused-texture',
  severity: 'note',
  title: 'A texture is on a part of a wall that never shows',
  isOptional: true,
  check(survey) {
    const mayShow = ({ own, other }: Wall): boolean =>
      survey.mayMove(own.id) || (other !== undefined && survey.mayMove(other.id));
    const hidden = survey
      .walls()
      .textured(() => true)
      .filter(({ wall, part }) => part !== 'middle' && !needsTexture(wall, part) && !mayShow(wall));
    const lines = [...new Set(hidden.map(({ wall }) => wall.lineId))];
    return heap(
      'linedef',
      lines,
      (count) =>
        `Upper or lower textures that never show on ${count}. The game loads them for nothing.`,
    );
  },
};
