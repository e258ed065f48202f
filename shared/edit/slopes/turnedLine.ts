import type { Fields, Linedef } from '../../base/elements';
import type { Game } from '../../games/game';
import { slopeRules, type SlopeLine } from '../../games/rules/slopes';
import { argOf } from '../../map/fields';

type Args = NonNullable<SlopeLine['args']>;

const POSITIONS = [0, 1, 2, 3, 4];

/** In each pair of bits, one stands for the front and the other for the back. */
function swapped(arg: Args[number]): number {
  const bits = Number(arg);
  return (bits & ~0b1111) | ((bits & 0b0101) << 1) | ((bits & 0b1010) >> 1);
}

function turnedArgs({ action }: SlopeLine, [a, b, c, d, e]: Args): Args {
  if (action === 'align') return [swapped(a), swapped(b), c, d, e];
  if (action === 'copy') return [c, d, a, b, swapped(e)];
  return action === 'three-things' ? [Number(a) ^ 2, b, c, d, e] : [a, b, c, d, e];
}

/** The fields with which a line slopes the same sectors once its front and back have traded names. */
export function turnedSlope(game: Game, line: Linedef): Fields {
  const { lines } = slopeRules(game);
  const rule = lines[line.special ?? 0];
  if (!rule) return {};
  if (!rule.args) {
    const args = turnedArgs(
      rule,
      POSITIONS.map((at) => argOf(line, at)),
    );
    return Object.fromEntries(args.map((arg, at) => [`arg${at}`, arg || undefined]));
  }
  const filled = (each: SlopeLine): Args => POSITIONS.map((at) => each.args?.[at] ?? 0);
  const wanted = turnedArgs(rule, filled(rule)).join();
  const twin = Object.entries(lines).find(
    ([, other]) => other?.action === rule.action && filled(other).join() === wanted,
  );
  return twin ? { special: Number(twin[0]) } : {};
}
