import { about, idsWhere, type Rule } from '../../rule';

export const shortLine: Rule = {
  id: 'short-line',
  severity: 'note',
  title: 'A linedef is shorter than one unit',
  *check(survey) {
    const sides = survey.sides();
    for (const id of idsWhere(survey.map, 'linedef', (_, id) => (sides.lengthOf(id) ?? 1) < 1)) {
      const length = sides.lengthOf(id);
      if (!length) continue;
      yield {
        message: `Linedef ${id} is ${length.toFixed(3)} long. So short a line can leave slime trails.`,
        elements: about('linedef', id),
      };
    }
  },
};
