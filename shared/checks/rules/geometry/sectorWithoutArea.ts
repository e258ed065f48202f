import { about, type Rule } from '../../rule';

export const sectorWithoutArea: Rule = {
  id: 'sector-without-area',
  severity: 'warning',
  title: "A sector's sides enclose nothing",
  *check(survey) {
    for (const [id, { closed, loops }] of survey.outlines()) {
      if (!closed || loops.length === 0 || loops.some((loop) => loop.area !== 0)) continue;
      yield {
        message: `Sector ${id} has no area. Its walls flicker against each other.`,
        elements: about('sector', id),
      };
    }
  },
};
