import { counted } from '../../../base/elements';
import { groupBy } from '../../../base/groups';
import { about, type Rule } from '../../rule';

export const unknownThing: Rule = {
  id: 'unknown-thing',
  severity: 'warning',
  title: 'A thing is of a type that the game does not have',
  *check(survey) {
    const unknown = survey
      .things()
      .filter(({ spec, thing }) => !spec && !survey.assets.modThings[thing.type]);
    const { game } = survey.map;
    const isFatal = survey.engine.hasVanillaRenderer && !survey.isScripted;
    for (const [type, group] of groupBy(unknown, ({ thing }) => thing.type)) {
      yield {
        message: `${game.title} has no thing of type ${type} (${counted(group.length, 'thing')}). ${isFatal ? 'The original game will refuse the map.' : 'Unless a mod adds it, it will not appear.'}`,
        elements: about(
          'thing',
          group.map(({ id }) => id),
        ),
      };
    }
  },
};
