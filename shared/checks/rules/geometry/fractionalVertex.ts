import { heap, idsWhere, type Rule } from '../../rule';

export const fractionalVertex: Rule = {
  id: 'fractional-vertex',
  severity: 'note',
  title: 'A vertex is not on whole coordinates',
  isOptional: true,
  check: ({ map }) =>
    heap(
      'vertex',
      idsWhere(map, 'vertex', ({ x, y }) => !Number.isInteger(x) || !Number.isInteger(y)),
      (count) => `Fractional coordinates on ${count}. Textures may not meet exactly there.`,
    ),
};
