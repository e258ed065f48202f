import { BACK, NONE, type Side } from '../../base/elements';
import { InputError } from '../../base/errors';
import { PLANE_PARTS, slopeRules, type PlanePart } from '../../games/rules/slopes';
import type { Edit } from '../../map/edit';
import { argOf } from '../../map/fields';
import { linesOf, sectorsBeside } from '../elements';
import { fillingWalls } from '../walls';
import { NO_SPECIAL } from './triangulate';

/** Slopes the sector on one side of a line to meet the other at it, or if it does, stops that. */
export function toggleLineSlope(edit: Edit, lineId: number, side: Side, part: PlanePart): void {
  const { map } = edit;
  const line = map.need('linedef', lineId);
  const { lines } = slopeRules(map.game);
  const current = lines[line.special ?? 0];
  if (map.sectorOf(lineId, BACK) === NONE) throw new InputError('a slope needs a two-sided line');
  if (line.special && current?.action !== 'align') {
    throw new InputError(`linedef ${lineId} already has special ${line.special}`);
  }
  const sides = PLANE_PARTS.map((each, i) => {
    const chosen = current ? Number(current.args?.[i] ?? argOf(line, i)) : 0;
    if (each !== part) return chosen;
    return chosen === side + 1 ? 0 : side + 1;
  });
  const found = Object.entries(lines).find(
    ([, rule]) => rule?.action === 'align' && (rule.args?.join() ?? sides.join()) === sides.join(),
  );
  const isOff = sides.every((chosen) => chosen === 0);
  if (!found && !isOff) throw new InputError(`${map.game.title} has no slopes`);
  const args = found?.[1]?.args ? {} : { arg0: sides[0] || undefined, arg1: sides[1] || undefined };
  fillingWalls(edit, linesOf(map, 'sector', sectorsBeside(map, [lineId])), () =>
    edit.set('linedef', lineId, isOff ? NO_SPECIAL : { special: Number(found?.[0]), ...args }),
  );
}
