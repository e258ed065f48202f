import { FRONT } from '../../../base/elements';
import { about, fixEach, idsWhere, type Rule } from '../../rule';

/** Packing is harmless in itself; the game changes a sidedef only for a switch or a scroller. */
export const sharedSidedef: Rule = {
  id: 'shared-sidedef',
  severity: 'warning',
  title: 'A switch or scrolling wall shares its sidedef',
  *check({ map }) {
    for (const id of idsWhere(
      map,
      'linedef',
      (line) => line.special && map.linesOfSidedef(line.sidefront).length > 1,
    )) {
      const { special = 0, sidefront } = map.need('linedef', id);
      const spec = map.game.lineSpecials.get(special);
      const changesSide =
        spec?.action?.trigger === 'switch' || /^Wall scrolls/.test(spec?.title ?? '');
      const others = map
        .linesOfSidedef(sidefront)
        .filter((line) => map.need('linedef', line).special !== special);
      if (!changesSide || others.length === 0) continue;
      yield {
        message: `Linedef ${id} shares its sidedef with linedef ${others[0]}, which will switch or scroll along with it.`,
        elements: about('linedef', id),
      };
    }
  },
  fix: fixEach('Give it its own sidedef', (edit, id) => {
    const sidedef = edit.map.sidedefOf(id, FRONT);
    if (sidedef) edit.set('linedef', id, { sidefront: edit.add('sidedef', sidedef) });
  }),
};
