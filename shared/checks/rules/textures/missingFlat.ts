import { PLANE_PARTS } from '../../../games/rules/slopes';
import { about, type Rule } from '../../rule';

export const missingFlat: Rule = {
  id: 'missing-flat',
  severity: 'error',
  title: 'A floor or ceiling has no flat',
  *check(survey) {
    const { map, engine } = survey;
    for (const id of survey.inPlay()) {
      const sector = map.need('sector', id);
      const isShut = (sector.heightfloor ?? 0) >= (sector.heightceiling ?? 0);
      for (const part of PLANE_PARTS) {
        const name = sector[`texture${part}`];
        if (name && name !== '-') continue;
        yield {
          message: `Sector ${id} has no ${part} flat. Players will see a hole there, if the map loads.`,
          elements: about('sector', id),
          severity:
            engine.hasVanillaRenderer || !(isShut || engine.forgivesBareWalls)
              ? 'error'
              : 'warning',
        };
      }
    }
  },
};
