import { about, type Rule } from '../../rule';

export const obsoleteThing: Rule = {
  id: 'obsolete-thing',
  severity: 'note',
  title: 'A thing is of a type that its mod has marked obsolete',
  *check(survey) {
    for (const { id, thing, name } of survey.things()) {
      const reason = survey.assets.modThings[thing.type]?.obsolete;
      if (reason === undefined) continue;
      yield {
        message: `${name} is obsolete${reason && ` (${reason})`}, and may stop working.`,
        elements: about('thing', id),
      };
    }
  },
};
