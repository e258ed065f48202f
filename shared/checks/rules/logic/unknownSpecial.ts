import { counted } from '../../../base/elements';
import { groupBy } from '../../../base/groups';
import { numberIn } from '../../../map/fields';
import { about, idsWhere, type Rule } from '../../rule';

export const unknownSpecial: Rule = {
  id: 'unknown-special',
  severity: 'warning',
  title: 'A special is one that the game does not have',
  *check({ map }) {
    const { game } = map;
    for (const kind of ['linedef', 'sector', 'thing'] as const) {
      if (!game.fields[kind].has('special')) continue;
      const table = kind === 'sector' ? game.sectorSpecials : game.lineSpecials;
      const unknown = idsWhere(
        map,
        kind,
        (record) => record.special && !table.get(numberIn(record, 'special')),
      );
      for (const [special, ids] of groupBy(unknown, (id) => map.need(kind, id).special)) {
        yield {
          message: `${game.title} has no ${kind} special ${special} (${counted(ids.length, kind)}). At best it does nothing.`,
          elements: about(kind, ids),
        };
      }
    }
  },
};
