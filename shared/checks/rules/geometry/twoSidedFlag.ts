import { NONE, type Linedef } from '../../../base/elements';
import { about, fixEach, idsWhere, type Rule } from '../../rule';

export const twoSidedFlag: Rule = {
  id: 'two-sided-flag',
  severity: 'warning',
  title: "A linedef's two-sided flag disagrees with its sides",
  *check({ map, engine }) {
    const isWrong = (line: Linedef): boolean =>
      line.sidefront !== NONE && Boolean(line.twosided) !== (line.sideback !== NONE);
    for (const id of idsWhere(map, 'linedef', isWrong)) {
      const isFlagged = map.need('linedef', id).twosided;
      yield {
        message: isFlagged
          ? `Linedef ${id} is flagged two-sided but has no back. A shot or a sound that meets it can crash the original game.`
          : `Linedef ${id} has a back but is not flagged two-sided, so it stops sight and shots like a wall.`,
        elements: about('linedef', id),
        severity: isFlagged && engine.hasVanillaRenderer ? 'error' : 'warning',
      };
    }
  },
  fix: fixEach('Set the flag to match', (edit, id) =>
    edit.set('linedef', id, {
      twosided: edit.map.need('linedef', id).sideback !== NONE || undefined,
    }),
  ),
};
