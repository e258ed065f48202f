import { PLANE_PARTS } from '../../../games/rules/slopes';
import { whyVertexHeightIgnored } from '../../../geometry/slopes/explain';
import { VERTEX_HEIGHT_FIELDS } from '../../../geometry/slopes/own';
import { about, idsWhere, type Rule } from '../../rule';

export const slopeIgnored: Rule = {
  id: 'slope-ignored',
  severity: 'warning',
  title: 'A vertex height has no effect',
  *check({ map }) {
    for (const part of PLANE_PARTS) {
      const field = VERTEX_HEIGHT_FIELDS[part];
      for (const id of idsWhere(map, 'vertex', (vertex) => vertex[field] !== undefined)) {
        const reason = whyVertexHeightIgnored(map, id, part);
        if (!reason) continue;
        yield {
          message: `The ${field} of vertex ${id} has no effect, so the ${part} will not bend there: ${reason}.`,
          elements: about('vertex', id),
        };
      }
    }
  },
};
