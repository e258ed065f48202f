import { groupBy } from '../../../base/groups';
import { wallMapping } from '../../../geometry/pegging';
import { about, type Rule } from '../../rule';

export const misalignedTexture: Rule = {
  id: 'misaligned-texture',
  severity: 'note',
  title: 'A texture does not run on from one wall to the next',
  needsIwad: true,
  isOptional: true,
  *check(survey) {
    const parts = survey.walls().solid((name) => survey.assets.textures[name]);
    const starting = groupBy(parts, ({ wall }) => wall.start);
    for (const { wall, part, texture } of parts) {
      const size = survey.assets.textures[texture];
      const next = starting
        .get(wall.end)
        ?.find(
          (other) =>
            other.texture === texture && other.part === part && other.wall.own.id === wall.own.id,
        );
      if (!size?.width || !next) continue;
      const seam =
        wallMapping(wall, part, size).shiftX +
        wall.length -
        wallMapping(next.wall, part, size).shiftX;
      const off = Math.abs(seam - Math.round(seam / size.width) * size.width);
      if (off <= 1) continue;
      yield {
        message: `${texture} jumps by ${Math.round(off)} between linedefs ${wall.lineId} and ${next.wall.lineId}. Players will see a seam.`,
        elements: about('linedef', wall.lineId, next.wall.lineId),
        at: wall.end,
      };
    }
  },
};
