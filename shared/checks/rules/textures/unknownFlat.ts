import { counted } from '../../../base/elements';
import { isTextureNumber } from '../../../formats/binary/textureNumbers';
import { isSkyFlat } from '../../../games/rules/look';
import { namesUsed } from '../../namesUsed';
import { about, idsWhere, type Rule } from '../../rule';
import { fateOfUnknown } from './unknownTexture';

export const unknownFlat: Rule = {
  id: 'unknown-flat',
  severity: 'error',
  title: 'A floor or ceiling names a flat that does not exist',
  needsIwad: true,
  *check(survey) {
    const { map, assets } = survey;
    for (const name of namesUsed(map, 'flat')) {
      if (assets.flats.includes(name) || isTextureNumber(name) || isSkyFlat(map.game, name))
        continue;
      const sectors = idsWhere(map, 'sector', ({ texturefloor, textureceiling }) =>
        [texturefloor, textureceiling].some((flat) => String(flat).toUpperCase() === name),
      );
      yield {
        message: `There is no flat ${name}, which is in ${counted(sectors.length, 'sector')}. ${fateOfUnknown(survey)}`,
        elements: about('sector', sectors),
      };
    }
  },
};
