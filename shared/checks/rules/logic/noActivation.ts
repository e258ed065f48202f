import type { Linedef } from '../../../base/elements';
import { about, idsWhere, type Rule } from '../../rule';

const ACTIVATION = /cross$|use(back)?$|push$|^impact$|^damagespecial$|^deathspecial$/;

export const noActivation: Rule = {
  id: 'no-activation',
  severity: 'warning',
  title: 'Nothing can set off the special of a UDMF linedef',
  *check({ map }) {
    const { game } = map;
    if (game.format !== 'udmf' || !game.hasArguments || !game.fields.linedef.has('playeruse'))
      return;
    const isDead = (line: Linedef): boolean => {
      const spec = line.special ? game.lineSpecials.get(line.special) : undefined;
      const isActivated = Object.keys(line).some(
        (name) => line[name] && ACTIVATION.test(name) && !/^(block|pass)/.test(name),
      );
      return spec !== undefined && !spec.passive && !isActivated;
    };
    for (const id of idsWhere(map, 'linedef', isDead)) {
      yield {
        message: `Linedef ${id} has a special but no activation, so nothing happens there.`,
        elements: about('linedef', id),
      };
    }
  },
};
