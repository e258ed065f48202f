import { BACK, FRONT } from '../../../base/elements';
import { boxAround } from '../../../map/boxes';
import { about, idsWhere, type Rule } from '../../rule';

export const danglingVertex: Rule = {
  id: 'dangling-vertex',
  severity: 'warning',
  title: 'A wall or a border between sectors ends in mid-air',
  *check({ map }) {
    for (const id of idsWhere(map, 'vertex', (_, id) => map.linesAtVertex(id).length === 1)) {
      const [line] = map.linesAtVertex(id);
      const isTwin = map.near('vertex', boxAround(map.need('vertex', id))).length > 1;
      if (isTwin || map.sectorOf(line, FRONT) === map.sectorOf(line, BACK)) continue;
      yield {
        message: `Linedef ${line} ends at vertex ${id} without meeting another. Players can see or slip past its end.`,
        elements: about('vertex', id),
      };
    }
  },
};
