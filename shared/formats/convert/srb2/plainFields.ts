/** The binary specials that UDMF has no need of, since a sector or a line can say the same itself. */
import type { Fields, Sidedef } from '../../../base/elements';
import { colormapSpeltIn } from '../../../games/srb2/colormap';
import type { Readings } from '../../../games/srb2/formulas';

const USUAL_FRICTION = 0xe800;
const FRICTION_STEP = 0x1eb8 / 0x80;
const BLENDS = ['translucent', 'add', 'subtract', 'reversesubtract'];

/** Flags that are off are left out, so that one line does not undo what another has set. */
function raised(flags: Fields): Fields {
  return Object.fromEntries(Object.entries(flags).filter(([, value]) => value));
}

/** By special, what it sets in the sectors that it tags. */
export const SECTOR_SETTERS: Readonly<
  Record<number, ((line: Readings, front: Sidedef) => Fields) | undefined>
> = {
  1: ({ floor, noclimb, effect6 }) => ({
    gravity: Number(floor) / 1000,
    gravityflip: noclimb,
    gravityoverride: effect6,
  }),
  8: ({ noclimb, midsolid, midpeg, noskew, skewtd }) =>
    raised({
      flipspecial_nofloor: noclimb,
      flipspecial_ceiling: noclimb || midsolid,
      triggerspecial_touch: midpeg,
      triggerspecial_headbump: noskew,
      invertprecip: skewtd,
    }),
  13: () => ({ heatwave: true }),
  540({ x }) {
    const strength = Number(x) > 0 ? 2 * Number(x) : Number(x);
    return { friction: (USUAL_FRICTION - Math.trunc(FRICTION_STEP * strength)) / 0x10000 };
  },
  606(_, front) {
    // A tint that is not spelt has no strength, but in UDMF a tint has full strength unless told.
    const { lightalpha = 0, ...colormap } = colormapSpeltIn(front);
    return { ...colormap, lightalpha };
  },
};

/** For the specials that blend their line's middle texture. */
export function blendingOf(special: number): Fields | undefined {
  if (special < 900 || special > 940) return undefined;
  if (special === 909) return { renderstyle: 'fog' };
  if (special === 940) return { renderstyle: 'modulate' };
  const tenths = special < 909 ? 909 - special : 10 - (special % 10);
  return { alpha: tenths / 10, renderstyle: BLENDS[Math.floor((special - 900) / 10)] };
}
