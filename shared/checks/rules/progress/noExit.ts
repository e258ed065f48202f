import { numberIn } from '../../../map/fields';
import { idsWhere, type Rule } from '../../rule';

export const noExit: Rule = {
  id: 'no-exit',
  severity: 'warning',
  title: 'Nothing ends the level',
  *check(survey) {
    const { map } = survey;
    const { lineSpecials, sectorSpecials } = map.game;
    const hasExit =
      survey.progress()?.some((progress) => progress.hasExit) ||
      idsWhere(map, 'linedef', ({ special }) => special && lineSpecials.get(special)?.exits)
        .length > 0 ||
      idsWhere(
        map,
        'sector',
        (sector) =>
          sector.exit ||
          sector.finishline ||
          sectorSpecials.get(sector.special ?? 0)?.effect?.exits,
      ).length > 0 ||
      survey
        .things()
        .some(
          ({ spec, thing }) =>
            spec?.role === 'exit' || lineSpecials.get(numberIn(thing, 'special'))?.exits,
        );
    if (hasExit) return;
    const isMatch = survey
      .things()
      .some(({ spec }) => spec?.role === 'deathmatch-start' || spec?.role === 'team-start');
    const mayBeMeant = survey.isScripted || isMatch || !survey.progress();
    yield {
      message: `Nothing in the map ends the level${mayBeMeant ? ', unless a script or the end of a match does' : ', so players can never leave'}.`,
      severity: mayBeMeant ? 'note' : 'warning',
    };
  },
};
