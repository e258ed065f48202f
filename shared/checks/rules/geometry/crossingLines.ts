import { BACK, FRONT } from '../../../base/elements';
import { about, type Rule } from '../../rule';

export const crossingLines: Rule = {
  id: 'crossing-lines',
  severity: 'error',
  title: 'Two linedefs cross without a vertex',
  *check(survey) {
    const { map } = survey;
    // A trigger or fence laid across a room parts no sectors, so the picture does not suffer.
    const partsSectors = (line: number): boolean =>
      map.sectorOf(line, FRONT) !== map.sectorOf(line, BACK);
    for (const { kind, lines, at } of survey.meetings()) {
      if (kind !== 'cross') continue;
      const isSeen = lines.some((line) => survey.inPlay().has(map.sectorOf(line, FRONT)));
      const isHarmful = isSeen && lines.every(partsSectors);
      yield {
        message: `Linedefs ${lines.join(' and ')} cross without a vertex. ${isHarmful ? 'Walls and floors will be drawn through each other.' : 'Node builders may leave a sliver here.'}`,
        elements: about('linedef', lines),
        at,
        severity: isHarmful ? 'error' : 'warning',
      };
    }
  },
};
