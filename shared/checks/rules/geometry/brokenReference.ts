import { NONE } from '../../../base/elements';
import { brokenReferences } from '../../../formats/references';
import { about, type Rule } from '../../rule';

export const brokenReference: Rule = {
  id: 'broken-reference',
  severity: 'error',
  title: 'A linedef or sidedef names an element that does not exist',
  *check({ map }) {
    for (const { kind, id, field, target, value } of brokenReferences(map)) {
      if (field === 'sidefront' && value === NONE) continue;
      const isUnused = kind === 'sidedef' && map.linesOfSidedef(id).length === 0;
      yield {
        message: `The ${field} of ${kind} ${id} names ${target} ${value}, which does not exist. The game may crash on loading.`,
        elements: about(kind, id),
        severity: isUnused ? 'warning' : 'error',
      };
    }
  },
};
