import { groupBy } from '../../../base/groups';
import { sameFields } from '../../../map/diff';
import { weldInto } from '../../../edit/vertices';
import { spotKey } from '../../../geometry/predicates';
import { about, idsWhere, type Rule } from '../../rule';

export const overlappingVertices: Rule = {
  id: 'overlapping-vertices',
  severity: 'note',
  title: 'Two vertices stand on one spot',
  *check({ map }) {
    const used = idsWhere(map, 'vertex', (_, id) => map.linesAtVertex(id).length);
    const spotOf = (id: number): number | string => spotKey(map.need('vertex', id));
    for (const ids of groupBy(used, spotOf).values()) {
      if (ids.length < 2) continue;
      const [first, ...others] = ids.map((id) => map.need('vertex', id));
      yield {
        message: `Vertices ${ids.join(', ')} stand on one spot. Moving one would open a gap.`,
        elements: about('vertex', ids),
        // Twins with different heights are how a cliff is made in sloped terrain.
        isUnfixable: !others.every((other) => sameFields(first, other)),
      };
    }
  },
  fix: {
    title: 'Merge them',
    apply(edit, elements) {
      const [kept, ...twins] = elements.filter(({ id }) => edit.map.get('vertex', id));
      for (const twin of twins) weldInto(edit, kept.id, twin.id);
    },
  },
};
