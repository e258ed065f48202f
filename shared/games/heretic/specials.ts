import type { Lock } from '../actions';
import { ceiling, door, lift, specialsOfRows } from '../doom/actionRows';
import { doomFamilyLines, isVanillaLine, parseTaggedLines } from '../doom/lines';
import { doomSectors } from '../doom/sectors';
import type { SpecialSpec } from '../game';
import { currentRows, windRows } from '../tables/directedRows';
import { parseSectorSpecials } from '../tables/specialTable';

const LAST_LINE = 107;

function lock(color: string): Lock {
  return { title: `${color} key`, needs: [[`${color} key`]] };
}

/** Heretic forked from Doom 1.2, and gave some numbers meanings of its own. */
export function hereticLines(tagField: string): SpecialSpec[] {
  const inherited = doomFamilyLines(tagField).filter(
    (spec) => isVanillaLine(spec) && spec.special <= LAST_LINE,
  );
  const own = specialsOfRows(
    [
      [door('open-close'), 'DR 26', lock('blue')],
      [door('open-close'), 'DR 27', lock('yellow')],
      [door('open-close'), 'DR 28', lock('green')],
      [door('open'), 'D1 32', lock('blue')],
      [door('open'), 'D1 34', lock('yellow')],
      [door('open'), 'D1 33', lock('green')],
      [door('open-close', 'fast'), 'WR 100'],
      [lift('down-up'), 'W1 10, WR 88'],
      [ceiling('down', 'own-floor', { offset: 8 }), 'S1 49'],
      [{ kind: 'stairs', step: 16, speed: 'slow' }, 'W1 106, S1 107'],
      [{ kind: 'exit', secret: true }, 'W1 105'],
    ],
    tagField,
  );
  const scroller = parseTaggedLines(
    '# Scrolling walls: passive\n99 | Wall scrolls right',
    tagField,
  );
  return [...inherited, ...own, ...scroller];
}

const HERETIC_SECTORS = `
# Damage
7  | Sludge, hurts by 4
5  | Lava, hurts by 5 twice a second
16 | Lava, hurts by 8 twice a second
4  | Lava flowing east, light flashing
# Other
15 | Ice`;

export function hereticSectors(): SpecialSpec[] {
  const inherited = doomSectors().filter(({ special }) => special !== 11 && special !== 17);
  const own = [HERETIC_SECTORS, currentRows(20), windRows()];
  return [...inherited, ...own.flatMap(parseSectorSpecials)];
}
