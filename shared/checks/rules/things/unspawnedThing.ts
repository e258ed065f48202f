import type { Thing } from '../../../base/elements';
import { about, type Rule } from '../../rule';
import { spawnTogether } from '../../things';

function isOnHigherSkill(thing: Thing): boolean {
  return Object.keys(thing).some((name) => /^skill([6-9]|\d\d)$/.test(name) && thing[name]);
}

export const unspawnedThing: Rule = {
  id: 'unspawned-thing',
  severity: 'warning',
  title: 'A thing appears on no skill, or in no game mode',
  *check(survey) {
    const { thing: fields } = survey.map.game.fields;
    if (!survey.engine.hasSkills || !fields.has('single')) return;
    const unseen = survey.things().filter(({ thing, spec }) => {
      const heedsFlags = spec && spec.role !== 'marker' && !spec.role?.endsWith('start');
      return heedsFlags && !spawnTogether(thing, thing) && !isOnHigherSkill(thing);
    });
    for (const { id, name } of unseen) {
      yield {
        message: `${name} has no skill or no game mode set, so it never appears.`,
        elements: about('thing', id),
      };
    }
  },
};
