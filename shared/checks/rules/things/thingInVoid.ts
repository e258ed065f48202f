import { NONE } from '../../../base/elements';
import { about, type Rule } from '../../rule';

const NEEDED: readonly string[] = [
  'player-start',
  'deathmatch-start',
  'team-start',
  'key',
  'teleport-destination',
];

export const thingInVoid: Rule = {
  id: 'thing-in-void',
  severity: 'warning',
  title: 'A thing is outside the map',
  *check(survey) {
    for (const { id, spec, sector, name } of survey.things()) {
      if (sector !== NONE || !spec || spec.role === 'marker') continue;
      const isNeeded = NEEDED.includes(spec.role ?? '');
      const harm = spec.role
        ? 'where no player can get at it'
        : 'though it may be meant to show through a wall';
      yield {
        message: `${name} is outside the map, ${spec.role?.endsWith('start') ? 'so a player will appear in the void' : harm}.`,
        elements: about('thing', id),
        severity: isNeeded ? 'error' : spec.role ? 'warning' : 'note',
      };
    }
  },
};
