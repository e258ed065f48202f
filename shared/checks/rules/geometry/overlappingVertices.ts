import { remembered } from '../../../base/remembered';
import { weldInto } from '../../../edit/vertices';
import { spotKey } from '../../../geometry/predicates';
import { sameFields } from '../../../map/diff';
import type { MapStore } from '../../../map/store';
import { about, type Rule } from '../../rule';

export const overlappingVertices: Rule = {
  id: 'overlapping-vertices',
  severity: 'note',
  title: 'Two vertices stand on one spot',
  *check({ map }) {
    for (const ids of twinsIn(map)) {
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

/** The vertices of linedefs on each spot that has more than one. */
function twinsIn(map: MapStore): number[][] {
  const firstOnSpot = new Map<number | string, number>();
  const twins = new Map<number, number[]>();
  map.each('vertex', (vertex, id) => {
    if (map.linesAtVertex(id).length === 0) return;
    const first = firstOnSpot.get(spotKey(vertex));
    if (first === undefined) firstOnSpot.set(spotKey(vertex), id);
    else remembered(twins, first, () => [first]).push(id);
  });
  return [...twins.values()].sort(([a], [b]) => a - b);
}
