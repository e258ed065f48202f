import { counted } from '../../../base/elements';
import { about, type Rule } from '../../rule';

const PLAYERS = [1, 2, 3, 4];

export const fewStarts: Rule = {
  id: 'few-starts',
  severity: 'note',
  title: 'There are too few starts for four players',
  *check(survey) {
    const things = survey.things();
    const lacking = PLAYERS.filter((player) => !things.some(({ spec }) => spec?.player === player));
    const matchStarts = things.filter(({ spec }) => spec?.role === 'deathmatch-start');
    if (survey.engine.hasSkills && lacking.length > 0 && !lacking.includes(1)) {
      yield {
        message: `There is no start for player ${lacking.join(', ')}, so a full co-op game cannot begin.`,
      };
    }
    if (matchStarts.length > 0 && matchStarts.length < PLAYERS.length) {
      yield {
        message: `With ${counted(matchStarts.length, 'deathmatch start')} rather than 4, the original games refuse a deathmatch.`,
        elements: about(
          'thing',
          matchStarts.map(({ id }) => id),
        ),
      };
    }
  },
};
