import type { Rule } from '../../rule';

export const missingNodes: Rule = {
  id: 'missing-nodes',
  severity: 'error',
  title: 'The map has no nodes',
  *check(survey) {
    const { stored, engine, map } = survey;
    if (!stored || survey.tree() || survey.buildFaults().length > 0 || map.count('linedef') === 0)
      return;
    yield engine.buildsNodes
      ? {
          message:
            'The map has no nodes, so players wait while the port builds them. Build the map.',
          severity: 'note',
        }
      : { message: 'The map has no nodes, so the game will refuse it or crash. Build the map.' };
  },
};
