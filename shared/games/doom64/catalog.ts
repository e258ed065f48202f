import { doomFamilyLines, parseTaggedLines } from '../doom/lines';
import { describeEffects } from '../doom/describeAction';
import { DOOM2_THINGS, DOOM_THINGS } from '../doom/things';
import type { SpecialSpec, ThingRole } from '../game';
import type { Catalog } from '../profile';
import { parseSectorSpecials, specialTable } from '../tables/specialTable';
import { parseThings, thingTable } from '../tables/thingTable';
import { DOOM64_THINGS } from './things';

const PICKUPS: readonly (ThingRole | undefined)[] = [
  'weapon',
  'ammo',
  'health',
  'armor',
  'powerup',
  'key',
];

/** These do what they do in Doom, but the line's flags say what sets them off. */
const INHERITED_LINES = [
  1, 2, 3, 4, 5, 6, 8, 10, 16, 17, 19, 22, 25, 30, 31, 36, 37, 38, 39, 43, 44, 52, 53, 54, 56, 57,
  58, 59, 66, 67, 100, 108, 109, 110, 117, 118, 119, 121, 141,
];

const FIRST_MACRO = 256;
const LAST_MACRO = 511;

/** "The value" is the one number that macros keep between their steps. */
const DOOM64_LINES = `
# Floors
212 | Floor moves by the value         | sectors
228 | Floor moves by the value, fast   | sectors
229 | Floor moves by the value at once | sectors
247 | Floor moves to the value         | sectors
244 | Floor moves to the value at once | sectors
# Ceilings
210 | Ceiling moves by the value         | sectors
226 | Ceiling moves by the value, fast   | sectors
227 | Ceiling moves by the value at once | sectors
252 | Ceiling moves to the value         | sectors
245 | Ceiling moves to the value at once | sectors
# Crushers
232 | Crusher strikes once, fast | sectors
# Lifts
122 | Lift rises, then returns             | sectors
123 | Lift rises, then returns, fast       | sectors
236 | Lift lowers by the value and returns | sectors
237 | Lift lowers by the value and returns, fast | sectors
238 | Lift rises by the value and returns  | sectors
239 | Lift rises by the value and returns, fast | sectors
214 | Floor and ceiling move together by the value | sectors
241 | Floor and ceiling part by the value  | sectors
# Teleports
39  | Teleport                | Destination: thing-tag!
125 | Teleport, monsters only | Destination: thing-tag!
249 | Teleport silently       | Destination: thing-tag!
# Exits: exits
124 | Exit to the tagged map | Map
# Lights
205 | Floor's colour becomes the value        | sectors
206 | Ceiling's colour becomes the value      | sectors
207 | Things' colour becomes the value        | sectors
208 | Wall top's colour becomes the value     | sectors
209 | Wall bottom's colour becomes the value  | sectors
234 | Tagged light takes the colour of light "value" | Light tag
235 | Colours fade to those of sector "value" | sectors
# Copying
218 | Lines take the flags of line "value"    | lines
219 | Lines take the textures of line "value" | lines
230 | Lines take the special of line "value"  | lines
220 | Sectors take the flags of sector "value" | sectors
221 | Sectors take the special of sector "value" | sectors
222 | Sectors take the colours of sector "value" | sectors
223 | Sectors take the flats of sector "value" | sectors
# Things
93  | Monsters stop infighting    | Thing tag: thing-tag
94  | Monsters wake               | Thing tag: thing-tag
224 | Things spawn                | Thing tag: thing-tag
242 | Things fade away            | Thing tag: thing-tag
202 | Trap fires a dart           | Thing tag: thing-tag
231 | Trap fires a homing missile | Thing tag: thing-tag
233 | Player freezes              | Tics
# Cameras
200 | View returns to the player
201 | View moves to a camera | Camera: thing-tag
243 | Camera travels         | Camera: thing-tag
225 | Earthquake             | Tics
# Macro control
203 | Wait                              | Tics
204 | Set the value                     | Value
246 | Repeat from step "value"          | Times
248 | Suspend the macro
250 | Allow tagged macros               | Line tag: line-tag
251 | Forbid tagged macros              | Line tag: line-tag
240 | Set off one tagged line at random | lines
# Other
90  | Set off the next tag, with demon key 1 | Line tag less 1
91  | Set off the next tag, with demon key 2 | Line tag less 1
92  | Set off the next tag, with demon key 3 | Line tag less 1
253 | Unlock the features menu
254 | Fade in the title's sky`;

const DOOM64_SECTORS = `
# Lights
1   | Light blinks at random
2   | Light flashes fast
3   | Light flashes slowly
204 | Light flashes very fast
206 | Light flashes very slowly
202 | Light pulses evenly, fast
208 | Light pulses evenly
8   | Light glows
9   | Light glows slowly
11  | Light glows at random
17  | Light flickers like fire
205 | Light runs along a sequence
# Other
666 | Crusher here kills at once`;

function inheritedLines(): SpecialSpec[] {
  return doomFamilyLines('id').flatMap(({ action, ...spec }) => {
    if (!action || !INHERITED_LINES.includes(spec.special)) return [];
    const behind = action.trigger === 'push' ? ', behind this line' : '';
    return [{ ...spec, title: describeEffects(action.effects) + behind }];
  });
}

function macro(special: number): SpecialSpec | undefined {
  if (special < FIRST_MACRO || special > LAST_MACRO) return undefined;
  return { special, title: `Run macro ${special - FIRST_MACRO}`, category: 'Macros', args: [] };
}

export const DOOM64_CATALOG: Catalog = {
  things() {
    const pickups = parseThings(DOOM_THINGS + DOOM2_THINGS).filter(({ role }) =>
      PICKUPS.includes(role),
    );
    return thingTable([...pickups, ...parseThings(DOOM64_THINGS)]);
  },
  lineSpecials() {
    const choices = Array.from({ length: 256 }, (_, value) => ({ value, title: `${value}` }));
    const macros = {
      title: 'Macro',
      first: FIRST_MACRO,
      parts: [{ title: 'Number', mask: 0xff, choices }],
    };
    return specialTable(
      [...inheritedLines(), ...parseTaggedLines(DOOM64_LINES, 'id')],
      [macros],
      macro,
    );
  },
  sectorSpecials: () => specialTable(parseSectorSpecials(DOOM64_SECTORS)),
};
