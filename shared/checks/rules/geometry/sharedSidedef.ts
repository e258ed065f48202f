import { FRONT } from '../../../base/elements';
import { remembered } from '../../../base/remembered';
import { about, fixEach, idsWhere, type Rule } from '../../rule';

/** Packing is harmless in itself; the game changes a sidedef only for a switch or a scroller. */
export const sharedSidedef: Rule = {
  id: 'shared-sidedef',
  severity: 'warning',
  title: 'A switch or scrolling wall shares its sidedef',
  *check({ map }) {
    const otherUsers = new Map<string, number | undefined>();
    for (const id of idsWhere(map, 'linedef', (line) => line.special)) {
      const { special = 0, sidefront } = map.need('linedef', id);
      if (map.linesOfSidedef(sidefront).length < 2) continue;
      const spec = map.game.lineSpecials.get(special);
      const changesSide =
        spec?.action?.trigger === 'switch' || /^Wall scrolls/.test(spec?.title ?? '');
      if (!changesSide) continue;
      const other = remembered(otherUsers, `${sidefront} ${special}`, () =>
        map.linesOfSidedef(sidefront).find((line) => map.need('linedef', line).special !== special),
      );
      if (other === undefined) continue;
      yield {
        message: `Linedef ${id} shares its sidedef with linedef ${other}, which will switch or scroll along with it.`,
        elements: about('linedef', id),
      };
    }
  },
  fix: fixEach('Give it its own sidedef', (edit, id) => {
    const sidedef = edit.map.sidedefOf(id, FRONT);
    if (sidedef) edit.set('linedef', id, { sidefront: edit.add('sidedef', sidedef) });
  }),
};
