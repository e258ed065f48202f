import { BACK, FRONT, NONE } from '../../../base/elements';
import { about, fixEach, type Rule } from '../../rule';

export const oneSidedDoor: Rule = {
  id: 'one-sided-door',
  severity: 'error',
  title: 'A door that opens by hand is on a one-sided linedef',
  *check(survey) {
    const { map, engine } = survey;
    for (const { line, action } of survey.triggers()) {
      if (action.trigger !== 'push' || map.sectorOf(line, BACK) !== NONE) continue;
      const crashes = engine.hasVanillaRenderer && survey.inPlay().has(map.sectorOf(line, FRONT));
      yield {
        message: `Linedef ${line} opens the sector behind it, and has none. Pressing it ${crashes ? 'can crash the original game' : 'does nothing'}.`,
        elements: about('linedef', line),
        severity: crashes ? 'error' : 'warning',
      };
    }
  },
  fix: fixEach('Remove the special', (edit, id) => edit.set('linedef', id, { special: undefined })),
};
