import { progressRules } from '../../../games/rules/progress';
import { heap, type Rule } from '../../rule';

export const unusedTag: Rule = {
  id: 'unused-tag',
  severity: 'note',
  title: 'Nothing aims at a tagged sector',
  *check(survey) {
    const rules = progressRules(survey.map.game);
    if (!rules || survey.isScripted) return;
    const aimedAt = new Set([...survey.aims(), ...rules.bosses].map(({ tag }) => tag));
    const idle = [...survey.tagged().sector].filter(([tag]) => !aimedAt.has(tag));
    const tags = idle.map(([tag]) => tag).sort((a, b) => a - b);
    yield* heap(
      'sector',
      idle.flatMap(([, ids]) => ids),
      (count) =>
        `No special aims at the tags of ${count} (${tags.slice(0, 8).join(', ')}${tags.length > 8 ? '…' : ''}), so they never move.`,
    );
  },
};
