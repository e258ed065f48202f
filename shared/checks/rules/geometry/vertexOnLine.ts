import { groupBy } from '../../../base/groups';
import { about, type Rule } from '../../rule';

export const vertexOnLine: Rule = {
  id: 'vertex-on-line',
  severity: 'note',
  title: 'A linedef ends on the middle of another without splitting it',
  *check(survey) {
    const touches = survey.meetings().filter(({ kind }) => kind === 'touch');
    const bySpot = groupBy(touches, ({ at }) => `${Math.round(at.x)} ${Math.round(at.y)}`);
    for (const [{ lines, at }] of bySpot.values()) {
      yield {
        message: `Linedefs ${lines.join(' and ')} touch without sharing a vertex. A hairline crack can show there.`,
        elements: about('linedef', lines),
        at,
      };
    }
  },
};
