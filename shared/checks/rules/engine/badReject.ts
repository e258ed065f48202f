import { lumpOf } from '../../../builders/lumps';
import type { Rule } from '../../rule';

export const badReject: Rule = {
  id: 'bad-reject',
  severity: 'warning',
  title: 'The REJECT is too short, or hides sectors that see each other',
  *check(survey) {
    const { map, stored, engine } = survey;
    const size = stored && map.format !== 'udmf' ? lumpOf(stored, 'REJECT').length : undefined;
    const fault = survey.buildFaults().find(({ kind }) => kind === 'reject');
    if (fault) {
      const { message, at, elements } = fault;
      yield {
        message: `The REJECT does not fit the map, so monsters can be blind. Build the map. ${message}`,
        at,
        elements,
      };
    } else if (size === 0 && engine.hasVanillaRenderer && map.count('sector') > 0) {
      yield {
        message:
          'The REJECT is empty, so the original game reads stray memory and monsters can be blind. Build the map.',
      };
    }
  },
};
