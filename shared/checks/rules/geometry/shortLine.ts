import { distance } from '../../../geometry/measure';
import { about, type Rule } from '../../rule';

export const shortLine: Rule = {
  id: 'short-line',
  severity: 'note',
  title: 'A linedef is shorter than one unit',
  *check({ map }) {
    for (const id of map.ids('linedef')) {
      const ends = map.endsOf(id);
      const length = ends ? distance(...ends) : 0;
      if (length === 0 || length >= 1) continue;
      yield {
        message: `Linedef ${id} is ${length.toFixed(3)} long. So short a line can leave slime trails.`,
        elements: about('linedef', id),
      };
    }
  },
};
