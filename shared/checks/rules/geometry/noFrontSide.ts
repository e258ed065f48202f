import { NONE } from '../../../base/elements';
import { about, fixEach, idsWhere, type Rule } from '../../rule';

export const noFrontSide: Rule = {
  id: 'no-front-side',
  severity: 'error',
  title: 'A linedef has no front side',
  *check({ map }) {
    for (const id of idsWhere(map, 'linedef', (line) => line.sidefront === NONE)) {
      yield {
        message: `Linedef ${id} has no front side. The game may refuse the map or crash.`,
        elements: about('linedef', id),
      };
    }
  },
  fix: fixEach('Flip it, or delete it if it has no side', (edit, id) => {
    const { v1, v2, sideback } = edit.map.need('linedef', id);
    if (sideback === NONE) edit.remove('linedef', id);
    else edit.set('linedef', id, { v1: v2, v2: v1, sidefront: sideback, sideback: NONE });
  }),
};
