import { about, type Rule } from '../../rule';

export const obsoleteThing: Rule = {
  id: 'obsolete-thing',
  severity: 'note',
  title: 'A thing is of a type that is kept only for old maps',
  *check(survey) {
    for (const { id, spec, name } of survey.things()) {
      if (spec?.obsolete)
        yield {
          message: `${name} is obsolete, and may stop working.`,
          elements: about('thing', id),
        };
    }
  },
};
