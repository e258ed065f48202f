import { weldInto } from '../../../edit/vertices';
import { about, fixEach, idsWhere, type Rule } from '../../rule';

export const zeroLengthLine: Rule = {
  id: 'zero-length-line',
  severity: 'warning',
  title: 'A linedef has no length',
  *check(survey) {
    const { map } = survey;
    const sides = survey.sides();
    for (const id of idsWhere(map, 'linedef', (_, id) => sides.lengthOf(id) === 0)) {
      yield {
        message: `Linedef ${id} has no length. It can snag players, and some ports drop it or crash.`,
        elements: about('linedef', id),
        isUnfixable: Boolean(map.need('linedef', id).special),
      };
    }
  },
  fix: fixEach('Delete it', (edit, id) => {
    const { v1, v2, sidefront, sideback } = edit.map.need('linedef', id);
    edit.remove('linedef', id);
    for (const side of [sidefront, sideback]) {
      if (edit.map.linesOfSidedef(side).length === 0) edit.remove('sidedef', side);
    }
    if (v1 !== v2) weldInto(edit, v1, v2);
  }),
};
