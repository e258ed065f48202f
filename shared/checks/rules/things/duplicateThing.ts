import { groupBy } from '../../../base/groups';
import { spotKey } from '../../../geometry/predicates';
import { sameFields } from '../../../map/diff';
import { about, type Rule } from '../../rule';

export const duplicateThing: Rule = {
  id: 'duplicate-thing',
  severity: 'note',
  title: 'Identical things stand on one spot',
  *check(survey) {
    const bySpot = groupBy(survey.things(), ({ thing }) => `${spotKey(thing)} ${thing.type}`);
    for (const group of bySpot.values()) {
      if (group.length === 1) continue;
      const [first, ...others] = group;
      const twins = others.filter(({ thing }) => sameFields(thing, first.thing));
      if (twins.length === 0) continue;
      yield {
        message: `${first.name} stands ${twins.length + 1} deep on one spot. Players will see one.`,
        elements: about(
          'thing',
          twins.map(({ id }) => id),
        ),
      };
    }
  },
};
