import { groupBy } from '../../../base/groups';
import { nodeRules } from '../../../games/rules/nodes';
import { argOf, numberIn } from '../../../map/fields';
import { about, idsWhere, type Rule } from '../../rule';
import type { Placed } from '../../things';

export const polyobject: Rule = {
  id: 'polyobject',
  severity: 'error',
  title: "A polyobject's lines, anchor, position or mirror do not match up",
  *check(survey) {
    const { map, engine } = survey;
    if (engine.anchorTypes.length === 0) return;
    const types = nodeRules(map.game).polyobjectThings;
    const markers = survey.things().filter(({ thing }) => types.includes(thing.type));
    const byNumber = (isAnchor: boolean): Map<number, Placed[]> =>
      groupBy(
        markers.filter(({ thing }) => engine.anchorTypes.includes(thing.type) === isAnchor),
        ({ thing }) => thing.angle ?? 0,
      );
    const [anchors, spots] = [byNumber(true), byNumber(false)];
    const lines = groupBy(
      idsWhere(map, 'linedef', ({ special = 0 }) => engine.polyobjectLines[special]),
      (id) => argOf(map.need('linedef', id), 0),
    );
    for (const number of new Set([...anchors.keys(), ...spots.keys(), ...lines.keys()])) {
      const anchored = anchors.get(number) ?? [];
      const placed = spots.get(number) ?? [];
      const drawn = lines.get(number) ?? [];
      const thingIds = [...anchored, ...placed].map(({ id }) => id);
      const elements = [...about('thing', thingIds), ...about('linedef', drawn)];
      const lacks = [
        anchored.length === 0 && 'anchor',
        placed.length === 0 && 'position',
        drawn.length === 0 && 'lines',
      ].filter(Boolean);
      if (lacks.length > 0) {
        const isFatal = anchored.length + placed.length > 0 && !engine.buildsNodes;
        const fate = isFatal ? 'The game will refuse the map.' : 'It will not be where it should.';
        yield {
          message: `Polyobject ${number} has no ${lacks.join(' and no ')}. ${fate}`,
          elements,
          severity: isFatal ? 'error' : 'warning',
        };
      } else if (anchored.length > 1 || placed.length > 1) {
        yield {
          message: `Polyobject ${number} has more than one anchor or position, so it may be misplaced.`,
          elements,
          severity: 'warning',
        };
      }
      const first = map.get('linedef', drawn[0]);
      const mirror = first && numberIn(first, engine.polyobjectLines[first.special ?? 0]);
      if (mirror && (mirror === number || !lines.has(mirror))) {
        yield {
          message: `Polyobject ${number}'s mirror, ${mirror}, is not another polyobject, so it moves alone.`,
          elements,
          severity: 'warning',
        };
      }
    }
  },
};
