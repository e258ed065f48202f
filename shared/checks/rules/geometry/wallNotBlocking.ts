import { NONE } from '../../../base/elements';
import { fixEach, heap, idsWhere, type Rule } from '../../rule';

export const wallNotBlocking: Rule = {
  id: 'wall-not-blocking',
  severity: 'note',
  title: 'A one-sided linedef is not flagged impassable',
  check: ({ map }) =>
    heap(
      'linedef',
      idsWhere(map, 'linedef', (line) => line.sideback === NONE && !line.blocking),
      (count) =>
        `No impassable flag on ${count} with one side. Players are still stopped, but some tools rely on it.`,
    ),
  fix: fixEach('Flag as impassable', (edit, id) => edit.set('linedef', id, { blocking: true })),
};
