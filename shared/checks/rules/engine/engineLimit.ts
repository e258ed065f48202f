import { figure } from '../../../base/figures';
import { limitsOf } from '../../headroom';
import type { Rule } from '../../rule';

/** From this share of a limit on, a mapper wants to know. */
const NEAR = 0.85;

export const engineLimit: Rule = {
  id: 'engine-limit',
  severity: 'error',
  title: 'The map is past or near a limit of its format or engine',
  *check(survey) {
    for (const { what, count, most, isFatal } of limitsOf(survey)) {
      if (isFatal ? count < most * NEAR : count <= most) continue;
      const [has, allowed] = [count, most].map(figure);
      const { title } = survey.map.game;
      yield count > most
        ? {
            message: `The map has ${has} ${what}, past the ${allowed} that ${title} can take. ${isFatal ? 'It can crash there.' : 'The rest are ignored.'}`,
            severity: isFatal ? 'error' : 'note',
          }
        : {
            message: `The map has ${has} ${what}, ${Math.floor((100 * count) / most)}% of the ${allowed} that ${title} can take.`,
            severity: 'note',
          };
    }
  },
};
