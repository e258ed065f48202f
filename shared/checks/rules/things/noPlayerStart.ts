import type { Rule } from '../../rule';

export const noPlayerStart: Rule = {
  id: 'no-player-start',
  severity: 'error',
  title: 'There is no start for player 1',
  *check(survey) {
    if (survey.things().some(({ spec }) => spec?.player === 1)) return;
    yield survey.hasMatchStarts
      ? {
          message: 'There is no start for player 1, so the map works only in matches.',
          severity: 'warning',
        }
      : { message: 'There is no start for player 1. The game will refuse the map or crash.' };
  },
};
