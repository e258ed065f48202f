import { wallMapping } from '../../../geometry/pegging';
import { partOutline, type Wall } from '../../../geometry/walls';
import type { WallPart } from '../../../map/selection';
import type { TextureFacts } from '../../assets';
import type { Rule } from '../../rule';
import { faultsByTexture } from './byTexture';

/** The original renderer repeats every texture at this height, whatever its own. */
const REPEAT_HEIGHT = 128;

export const tuttiFrutti: Rule = {
  id: 'tutti-frutti',
  severity: 'warning',
  title: 'A short texture has to repeat up a wall',
  needsIwad: true,
  check(survey) {
    if (!survey.engine.hasVanillaRenderer) return [];
    const { textures } = survey.assets;
    return faultsByTexture(
      survey
        .walls()
        .solid((name) => isShort(textures[name]))
        .filter(({ wall, part, texture }) => runsPastEnd(wall, part, textures[texture])),
      (texture, lines) =>
        `${texture} is shown past its ${textures[texture]?.height} rows on ${lines}. The original game draws coloured noise there.`,
    );
  },
};

function isShort(size: TextureFacts | undefined): boolean {
  return size !== undefined && !size.isBlank && size.height < REPEAT_HEIGHT;
}

function runsPastEnd(wall: Wall, part: WallPart, size: TextureFacts | undefined): boolean {
  if (!size) return false;
  const heights = partOutline(wall, part).map((point) => point.z);
  const [top, bottom] = [Math.max(...heights), Math.min(...heights)];
  const row = wallMapping(wall, part, size).top[0] - top;
  const firstRow = row - Math.floor(row / REPEAT_HEIGHT) * REPEAT_HEIGHT;
  return firstRow + top - bottom > size.height;
}
