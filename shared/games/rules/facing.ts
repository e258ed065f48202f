import { wrappedDegrees } from '../../base/angles';
import type { Fields, Thing } from '../../base/elements';
import type { Game } from '../game';
import { numbersIn } from '../tables/notation';
import { specialSetOf } from './conversion';
import { nodeRules } from './nodes';

/** Binary SRB2 types whose angle is a tag, a time or a size, as `THING_RECIPES` has it. */
const SRB2_ANGLE_IS_SETTING = numbersIn(`
  102 111 291-292 322 400-452 523 540 543 750 753-756 1002 1104-1107 1109-1110 1202 1304 1700 1705
  1710 1713 1805 2000 2200-2217`);

/** The fields that point a thing this way. None if its angle is no direction, as a polyobject's. */
export function facingFields(game: Game, { type, angle = 0 }: Thing, degrees: number): Fields {
  if (nodeRules(game).polyobjectThings.includes(type)) return {};
  const direction = wrappedDegrees(degrees);
  if (specialSetOf(game) !== 'srb2-binary') return { angle: direction };
  if (SRB2_ANGLE_IS_SETTING.includes(type)) return {};
  // Whole turns are a setting too, such as a star post's place in the order.
  return { angle: direction + 360 * Math.max(0, Math.floor(angle / 360)) };
}
