import { about, type Rule } from '../../rule';

export const unclosedSector: Rule = {
  id: 'unclosed-sector',
  severity: 'error',
  title: "A sector's outline has a gap",
  *check(survey) {
    for (const [id, { closed, openEnds }] of survey.outlines()) {
      if (closed) continue;
      const isSeen = survey.inPlay().has(id);
      yield {
        message: isSeen
          ? `Sector ${id} is not closed. Its floor can bleed or vanish, and things near the gap can land in the wrong sector.`
          : `Sector ${id} is not closed, though no player can get to it.`,
        elements: about('sector', id),
        at: openEnds[0],
        severity: isSeen ? 'error' : 'warning',
      };
    }
  },
};
