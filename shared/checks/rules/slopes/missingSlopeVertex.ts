import { planesOf } from '../../../geometry/planes';
import { about, type Rule } from '../../rule';

export const missingSlopeVertex: Rule = {
  id: 'missing-slope-vertex',
  severity: 'error',
  title: 'A slope through three things lacks one of them',
  *check({ map }) {
    for (const id of planesOf(map).unmadeLines) {
      yield {
        message: `Linedef ${id} slopes a sector through three slope vertex things, and one of them is missing. The game will refuse the map.`,
        elements: about('linedef', id),
      };
    }
  },
};
