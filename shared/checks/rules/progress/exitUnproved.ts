import type { Rule } from '../../rule';
import { unreachedFaults } from './wording';

export const exitUnproved: Rule = {
  id: 'exit-unproved',
  severity: 'note',
  title: 'Whether the level can be finished rests on something that is not followed',
  check(survey) {
    if (survey.progress())
      return unreachedFaults(survey, ({ kind, doubts }) => kind === 'exit' && doubts.length > 0);
    return [
      {
        message: `It was not proved that the level can be finished: ${survey.map.game.title}'s specials and scripts are not followed.`,
      },
    ];
  },
};
