import { counted, SIDES } from '../../../base/elements';
import { groupBy } from '../../../base/groups';
import { isTextureNumber } from '../../../formats/binary/textureNumbers';
import { partOutline, textureOn, WALL_PARTS, wallOf } from '../../../geometry/walls';
import { about, type Rule } from '../../rule';
import type { MapSurvey } from '../../survey';

export const unknownTexture: Rule = {
  id: 'unknown-texture',
  severity: 'error',
  title: 'A wall names a texture that does not exist',
  needsIwad: true,
  *check(survey) {
    const { map, assets, engine } = survey;
    const isUnknown = (name: string): boolean => !assets.textures[name] && !isTextureNumber(name);
    if (!Object.keys(assets.textures).some(isUnknown)) return;
    const uses = map.ids('linedef').flatMap((line) =>
      SIDES.flatMap((side) => {
        const sidedef = map.sidedefOf(line, side);
        return WALL_PARTS.flatMap((part) => {
          const name = sidedef && textureOn(sidedef, part)?.toUpperCase();
          if (!name || !isUnknown(name)) return [];
          // Specials keep colours, music and other text in the texture fields of their own lines.
          const mayBeText =
            !engine.hasVanillaRenderer && Boolean(map.need('linedef', line).special);
          const wall = mayBeText ? wallOf(map, line, side) : undefined;
          const shows =
            wall && survey.inPlay().has(wall.own.id) && partOutline(wall, part).length > 0;
          return mayBeText && !shows ? [] : { name, line };
        });
      }),
    );
    for (const [name, group] of groupBy(uses, (use) => use.name)) {
      const lines = [...new Set(group.map((use) => use.line))];
      yield {
        message: `There is no texture ${name}, which is on ${counted(lines.length, 'linedef')}. ${fateOfUnknown(survey)}`,
        elements: about('linedef', lines),
      };
    }
  },
};

export function fateOfUnknown({ engine }: MapSurvey): string {
  return engine.hasVanillaRenderer
    ? 'The game will refuse the map.'
    : 'Players will see a placeholder, if the map loads.';
}
