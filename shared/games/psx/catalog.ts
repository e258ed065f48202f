import { doomFamilyLines, isVanillaLine, parseTaggedLines } from '../doom/lines';
import { doomSectors } from '../doom/sectors';
import { DOOM2_THINGS, DOOM_THINGS } from '../doom/things';
import type { Catalog } from '../profile';
import { parseSectorSpecials, specialTable } from '../tables/specialTable';
import { parseThings, thingTable } from '../tables/thingTable';

/** The port has no SS guard, Keen or final boss, and its spectre is a demon with blending flags. */
const ABSENT_THINGS = [15, 23, 58, 72, 84, 87, 88, 89];
const PC_SCROLLER = 48;

/** These take over the numbers of a hanging body and of the arch-vile. */
const PSX_THINGS = `
# Hanging bodies: hangs
63 | Chain        | HANCA | 13 108
64 | Bloody chain | BLCHA | 13 108`;

const PSX_LINES = `
# Scrolling walls: passive
200 | Wall scrolls left
201 | Wall scrolls right
202 | Wall scrolls up
203 | Wall scrolls down
# Other
142 | W1 Play the club's music`;

const PSX_SECTORS = `
# Lights
200 | Light fades down to 10
201 | Light fades up to 255
202 | Light flashes very fast
204 | Light flashes with short gaps`;

export const PSX_CATALOG: Catalog = {
  things() {
    const things = parseThings(DOOM_THINGS + DOOM2_THINGS + PSX_THINGS);
    return thingTable(things.filter(({ type }) => !ABSENT_THINGS.includes(type)));
  },
  lineSpecials() {
    const kept = doomFamilyLines('id').filter(
      (spec) => isVanillaLine(spec) && spec.special !== PC_SCROLLER,
    );
    return specialTable([...kept, ...parseTaggedLines(PSX_LINES, 'id')]);
  },
  sectorSpecials: () => specialTable([...doomSectors(), ...parseSectorSpecials(PSX_SECTORS)]),
};
