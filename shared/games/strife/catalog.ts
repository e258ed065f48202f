import type { Lock } from '../actions';
import { ceiling, door, floor, specialsOfRows, type ActionRow } from '../doom/actionRows';
import { doomFamilyLines, isVanillaLine, parseTaggedLines, tagFieldOf } from '../doom/lines';
import { doomSectors } from '../doom/sectors';
import type { SpecialSpec } from '../game';
import type { Catalog, Identity } from '../profile';
import { parseSectorSpecials, specialTable } from '../tables/specialTable';
import { parseThings, thingTable } from '../tables/thingTable';
import { STRIFE_THINGS } from './things';

/**
 * A key, then the doors that it opens and that close again, then those that stay open, then the
 * fast ones that a switch opens: once, and repeatedly.
 */
const LOCKED_DOORS = [
  ['id card', 'DR 26', 'D1 32', 'S1 133', 'SR 99'],
  ['passcard', 'DR 27', 'D1 34', 'S1 137', 'SR 136'],
  ['id badge', 'DR 28', 'D1 33', 'S1 135', 'SR 134'],
  ['gold key', 'DR 159', 'D1 158', 'S1 164', 'SR 151'],
  ['silver key', 'DR 160', 'D1 157', 'S1 163', 'SR 153'],
  ['brass key', 'DR 161', 'D1 156', 'S1 162', 'SR 152'],
  ['severed hand', 'DR 166', '', 'S1 167', 'SR 168'],
  ['base key', 'DR 169', ''],
  ["governor's key", 'DR 170', ''],
  ['prison key', '', 'S1 171'],
  ['first power key', 'SR 172', ''],
  ['second power key', 'SR 173', ''],
  ['third power key', 'SR 176', ''],
  ['order key', 'DR 190', ''],
  ['military id', 'SR 191', ''],
  ['warehouse key', 'SR 192', ''],
  ['mine key', 'SR 223', ''],
  ['core key', '', 'D1 217'],
  ['mauler key', '', 'D1 221'],
  ['chapel key', '', 'D1 224'],
  ['catacomb key', '', 'D1 225'],
];

/** Most of these read a quest, a voice or a map from the tag or from a sidedef's offsets. */
const STORY_LINES = `
# Scrolling walls: passive
142 | Wall scrolls up
143 | Wall scrolls down, fast
149 | Wall scrolls right
# Exits: exits
11  | S Go to the tagged map                     | Map
52  | W Go to the tagged map                     | Map × 100
145 | W Go to a map and entrance                 | Map × 100 + entrance
186 | W Go to a map and entrance, from the front | Map × 100 + entrance
51  | S End the game
124 | W End the game
# Sliding doors
144 | DR Sliding door
207 | SR Sliding door                       | sectors
229 | SR Sliding door, with the whole Sigil | sectors
# Force fields and glass
148 | Force field
147 | S1 Remove force fields               | sectors
187 | W Remove force fields, after a quest | sectors
182 | Glass that breaks
# Alarms
150 | WR Alarm
175 | WR Alarm, if near the floor
198 | WR Alarm, without the guard's uniform
206 | WR Alarm, with the chalice
208 | WR Alarm, with the flamethrower
# Messages
201 | W1 Voice, from the front        | Voice
202 | W1 Voice                        | Voice
210 | W1 Voice, with the flamethrower | Voice
211 | SR Voice in the world           | Voice
215 | W Voice, after a quest          | Quest and voice
228 | W Voice of the Entity
203 | WR Change the music             | Music
204 | W1 Change the music             | Music
# Floors and lifts
154 | SR Lift, with the gold key             | sectors
177 | SR Lift, with the third power key      | sectors
155 | SR Lift rises, then returns            | sectors
184 | WR Lift rises, then returns            | sectors
214 | SR Lift with a long wait               | sectors
180 | G1 Floor rises by 512                  | sectors
181 | S1 Floor rises by 512                  | sectors
193 | W Floor lowers, after a quest          | sectors
196 | W Floor lowers, with Sigil pieces      | sectors
212 | W Floor lowers, with the flamethrower  | sectors
219 | S1 Floor lowers, with the blue crystal | sectors
220 | S1 Floor lowers, with the red crystal  | sectors
209 | S1 Stairs sink, with the chalice       | sectors
# Story doors
165 | Door that never opens
205 | Door locked in the demo
174 | W1 Door splits open                     | sectors
40  | S1 Door splits open                     | sectors
183 | W1 Floor and ceiling part               | sectors
188 | W Door opens, after a quest             | sectors
230 | W Door opens, after the quest in its offset | sectors
227 | W Door closes, after the quest in its offset | sectors
216 | WR Door opens and closes, after a quest | sectors
197 | W1 Door closes fast, with Sigil pieces  | sectors
200 | W Door opens, with the Sigil            | sectors
189 | S1 Door opens, with the oracle key      | sectors
213 | DR Door opens, with the chalice
232 | DR Door opens, with the oracle's pass
233 | S1 Door opens, with a voice             | sectors
234 | SR Door opens and closes, after a quest | sectors
235 | S1 Door splits, with the whole Sigil    | sectors
# Story
194 | S1 Free the prisoners              | sectors
199 | S1 Destroy the converter           | sectors
226 | S1 Finish the training             | sectors
195 | WR Teleport and turn into a zombie | sectors`;

const STRIFE_SECTORS = `
# Damage
4  | Hurts by 5, light flashes fast
5  | Poison that builds up slowly
16 | Poison that builds up quickly
15 | Kills at once
# Other
18 | Water current, set by the tag`;

function actionRows({ engine }: Identity): ActionRow[] {
  // The original leaves these open, though their switches can be used again.
  const reusable = door(engine === 'zdoom' ? 'open-close' : 'open', 'fast');
  const lock = (key: string): Lock => ({ title: key, needs: [[key]] });
  return [
    ...LOCKED_DOORS.flatMap(([key, closing, staying, once = '', again = '']): ActionRow[] => [
      [door('open-close'), closing, lock(key)],
      [door('open'), staying, lock(key)],
      [door('open', 'fast'), once, lock(key)],
      [reusable, again, lock(key)],
    ]),
    [floor('up', 'current', { offset: 64 }), 'W1 58, WR 92'],
    [{ kind: 'stairs', step: -16, speed: 'fast' }, 'W1 178, S1 146'],
    [ceiling('down', 'own-floor'), 'W1 179'],
    [{ kind: 'teleport', to: 'thing', silent: true }, 'WR 185m, WR 231m'],
  ];
}

export function strifeSectors(): SpecialSpec[] {
  return parseSectorSpecials(STRIFE_SECTORS);
}

export const STRIFE_CATALOG: Catalog = {
  things: () => thingTable(parseThings(STRIFE_THINGS)),
  lineSpecials(game) {
    const tagField = tagFieldOf(game);
    return specialTable([
      ...doomFamilyLines(tagField).filter(isVanillaLine),
      ...specialsOfRows(actionRows(game), tagField),
      ...parseTaggedLines(STORY_LINES, tagField),
    ]);
  },
  sectorSpecials: () => specialTable([...doomSectors(), ...strifeSectors()]),
};
