import { about, type Rule } from '../../rule';

export const overlappingLines: Rule = {
  id: 'overlapping-lines',
  severity: 'warning',
  title: 'Two linedefs lie on each other',
  *check(survey) {
    for (const { kind, lines, at } of survey.meetings()) {
      if (kind !== 'overlap') continue;
      yield {
        message: `Linedefs ${lines.join(' and ')} lie on each other. One may hide the other, or flicker through it.`,
        elements: about('linedef', lines),
        at,
      };
    }
  },
};
