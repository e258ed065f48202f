import { nodeRules } from '../../../games/rules/nodes';
import type { Rule } from '../../rule';

export const unsupportedNodes: Rule = {
  id: 'unsupported-nodes',
  severity: 'error',
  title: 'The nodes are in a format that the engine cannot load',
  *check(survey) {
    const { game } = survey.map;
    const format = survey.tree()?.format;
    if (!format || nodeRules(game).formats.includes(format)) return;
    yield {
      message: `The nodes are in the ${format} format, which ${game.title} cannot load. Build the map.`,
    };
  },
};
