import type { Linedef, Sector } from '../../../base/elements';
import { numberIn } from '../../../map/fields';
import { idsWhere, type Rule } from '../../rule';
import type { MapSurvey } from '../../survey';
import type { Placed } from '../../things';

export const noExit: Rule = {
  id: 'no-exit',
  severity: 'warning',
  title: 'Nothing ends the level',
  *check(survey) {
    if (survey.progress()?.some((progress) => progress.hasExit) || hasExitElement(survey)) return;
    const mayBeMeant = survey.isScripted || survey.hasMatchStarts || !survey.progress();
    const outcome = mayBeMeant
      ? 'unless a script or the end of a match does'
      : 'so players can never leave';
    yield {
      message: `Nothing in the map ends the level, ${outcome}.`,
      severity: mayBeMeant ? 'note' : 'warning',
    };
  },
};

function hasExitElement({ map, things }: MapSurvey): boolean {
  const { lineSpecials, sectorSpecials } = map.game;
  const isExitLine = ({ special }: Linedef): unknown => special && lineSpecials.get(special)?.exits;
  const isExitSector = ({ exit, finishline, special = 0 }: Sector): unknown =>
    exit || finishline || sectorSpecials.get(special)?.effect?.exits;
  const isExitThing = ({ spec, thing }: Placed): unknown =>
    spec?.role === 'exit' || lineSpecials.get(numberIn(thing, 'special'))?.exits;
  return (
    idsWhere(map, 'linedef', isExitLine).length > 0 ||
    idsWhere(map, 'sector', isExitSector).length > 0 ||
    things().some(isExitThing)
  );
}
