import type { SpecialSpec } from '../game';
import type { Identity } from '../profile';
import { parseLineSpecials } from '../tables/specialTable';
import {
  ceiling,
  colorLock,
  door,
  floor,
  lift,
  specialsOfRows,
  type ActionRow,
} from './actionRows';

const CHANGES = { changesFlat: true };
const FAST = { speed: 'fast' } as const;

function doorRows(): ActionRow[] {
  return [
    [door('open-close'), 'DR 1m, W1 4m, WR 90, S1 29, SR 63'],
    [door('open-close', 'fast'), 'DR 117, W1 108, WR 105, S1 111, SR 114'],
    [door('open'), 'D1 31, W1 2, WR 86, S1 103, SR 61, GR 46m'],
    [door('open', 'fast'), 'D1 118, W1 109, WR 106, S1 112, SR 115'],
    [door('close'), 'W1 3, WR 75, S1 50, SR 42'],
    [door('close', 'fast'), 'W1 110, WR 107, S1 113, SR 116'],
    [door('close-open'), 'W1 16, WR 76, S1 175, SR 196'],
    [door('open-close'), 'DR 26', colorLock('blue')],
    [door('open-close'), 'DR 27', colorLock('yellow')],
    [door('open-close'), 'DR 28', colorLock('red')],
    [door('open'), 'D1 32', colorLock('blue')],
    [door('open'), 'D1 34', colorLock('yellow')],
    [door('open'), 'D1 33', colorLock('red')],
    [door('open', 'fast'), 'S1 133, SR 99', colorLock('blue')],
    [door('open', 'fast'), 'S1 137, SR 136', colorLock('yellow')],
    [door('open', 'fast'), 'S1 135, SR 134', colorLock('red')],
  ];
}

function floorRows(): ActionRow[] {
  return [
    [floor('down', 'lowest-floor'), 'W1 38, WR 82, S1 23, SR 60'],
    [floor('down', 'lowest-floor', CHANGES), 'W1 37, WR 84, S1 159, SR 177'],
    [floor('down', 'next-floor'), 'W1 219, WR 220, S1 221, SR 222'],
    [floor('down', 'highest-floor'), 'W1 19, WR 83, S1 102, SR 45'],
    [floor('down', 'highest-floor', { offset: 8, ...FAST }), 'W1 36, WR 98, S1 71, SR 70'],
    [floor('up', 'next-floor'), 'W1 119, WR 128, S1 18, SR 69'],
    [floor('up', 'next-floor', FAST), 'W1 130, WR 129, S1 131, SR 132'],
    [floor('up', 'next-floor', CHANGES), 'W1 22, WR 95, S1 20, SR 68, G1 47'],
    [floor('up', 'lowest-ceiling'), 'W1 5, WR 91, S1 101, SR 64, G1 24'],
    [floor('up', 'lowest-ceiling', { offset: -8, crushes: true }), 'W1 56, WR 94, S1 55, SR 65'],
    [floor('up', 'shortest-texture'), 'W1 30, WR 96, S1 158, SR 176'],
    [floor('up', 'current', { offset: 24 }), 'W1 58, WR 92, S1 161, SR 180'],
    [floor('up', 'current', { offset: 24, ...CHANGES }), 'W1 59, WR 93, S1 160, SR 179'],
    [floor('up', 'current', { offset: 24, ...CHANGES }), 'W1 143, WR 148, S1 15, SR 66'],
    [floor('up', 'current', { offset: 32, ...CHANGES }), 'W1 144, WR 149, S1 14, SR 67'],
    [floor('up', 'current', { offset: 512 }), 'W1 142, WR 147, S1 140, SR 178'],
    [{ kind: 'flat', from: 'line' }, 'W1 153, WR 154, S1 189, SR 190'],
    [{ kind: 'flat', from: 'neighbour' }, 'W1 239, WR 240, S1 241, SR 78'],
    [{ kind: 'donut' }, 'W1 146, WR 155, S1 9, SR 191'],
    [{ kind: 'stairs', step: 8, speed: 'slow' }, 'W1 8, WR 256, S1 7, SR 258'],
    [{ kind: 'stairs', step: 16, speed: 'fast' }, 'W1 100, WR 257, S1 127, SR 259'],
  ];
}

function liftRows(): ActionRow[] {
  return [
    [lift('down-up'), 'W1 10m, WR 88m, S1 21, SR 62'],
    [lift('down-up', 'fast'), 'W1 121, WR 120, S1 122, SR 123'],
    [lift('perpetual'), 'W1 53, WR 87, S1 162, SR 181'],
    [lift('toggle'), 'WR 212, SR 211'],
    [{ kind: 'stop', what: 'lift' }, 'W1 54, WR 89, S1 163, SR 182'],
    [{ kind: 'elevator', target: 'next-floor', direction: 'up' }, 'W1 227, WR 228, S1 229, SR 230'],
    [
      { kind: 'elevator', target: 'next-floor', direction: 'down' },
      'W1 231, WR 232, S1 233, SR 234',
    ],
    [{ kind: 'elevator', target: 'line-floor' }, 'W1 235, WR 236, S1 237, SR 238'],
  ];
}

function ceilingRows(): ActionRow[] {
  return [
    [ceiling('down', 'own-floor'), 'W1 145, WR 152, S1 41, SR 43'],
    [ceiling('down', 'own-floor', { offset: 8 }), 'W1 44, WR 72, S1 167, SR 187'],
    [ceiling('down', 'lowest-ceiling'), 'W1 199, WR 201, S1 203, SR 205'],
    [ceiling('down', 'highest-floor'), 'W1 200, WR 202, S1 204, SR 206'],
    // Doom also asks for 40's floor to lower, but the sector is by then busy with its ceiling.
    [ceiling('up', 'highest-ceiling'), 'W1 40'],
    [[ceiling('up', 'highest-ceiling'), floor('down', 'lowest-floor')], 'WR 151, S1 166, SR 186'],
    [{ kind: 'crusher', speed: 'slow' }, 'W1 25, WR 73, S1 49, SR 184'],
    [{ kind: 'crusher', speed: 'fast' }, 'W1 6, WR 77, S1 164, SR 183'],
    [{ kind: 'crusher', speed: 'slow', silent: true }, 'W1 141, WR 150, S1 165, SR 185'],
    [{ kind: 'stop', what: 'crusher' }, 'W1 57, WR 74, S1 168, SR 188'],
  ];
}

function otherRows(): ActionRow[] {
  const toLine = { kind: 'teleport', to: 'line', silent: true } as const;
  return [
    [{ kind: 'teleport', to: 'thing' }, 'W1 39m, WR 97m, S1 174m, SR 195m, W1 125M, WR 126M'],
    [{ kind: 'teleport', to: 'thing', silent: true }, 'W1 207m, WR 208m, S1 209m, SR 210m'],
    [{ kind: 'teleport', to: 'thing', silent: true }, 'W1 268M, WR 269M'],
    [toLine, 'W1 243m, WR 244m, W1 266M, WR 267M'],
    [{ ...toLine, reversed: true }, 'W1 262m, WR 263m, W1 264M, WR 265M'],
    [{ kind: 'light', level: 'brightest' }, 'W1 12, WR 80, S1 169, SR 192'],
    [{ kind: 'light', level: 'dimmest' }, 'W1 104, WR 157, S1 173, SR 194'],
    [{ kind: 'light', level: 255 }, 'W1 13, WR 81, S1 171, SR 138'],
    [{ kind: 'light', level: 35 }, 'W1 35, WR 79, S1 170, SR 139'],
    [{ kind: 'light', level: 'blinking' }, 'W1 17, WR 156, S1 172, SR 193'],
    [{ kind: 'exit', secret: false }, 'S1 11, W1 52, G1 197'],
    [{ kind: 'exit', secret: true }, 'S1 51, W1 124, G1 198'],
  ];
}

const PASSIVE_LINES = `
# Scrolling walls: passive
48   | Wall scrolls left
85   | Wall scrolls right
255  | Wall scrolls by its offsets
254  | Tagged walls scroll along this line  | lines
249  | Tagged walls scroll as this sector moves | lines
218  | Tagged walls speed up as this sector moves | lines
1024 | Tagged walls scroll by these offsets | lines
1025 | Tagged walls scroll by these offsets as this sector moves | lines
1026 | Tagged walls speed up by these offsets as this sector moves | lines
# Scrolling flats: passive
250 | Ceiling scrolls along this line        | sectors
245 | Ceiling scrolls as this sector moves   | sectors
214 | Ceiling speeds up as this sector moves | sectors
251 | Floor scrolls along this line          | sectors
246 | Floor scrolls as this sector moves     | sectors
215 | Floor speeds up as this sector moves   | sectors
# Conveyors and wind: passive carries
252 | Things ride along this line           | sectors
247 | Things ride as this sector moves      | sectors
216 | Things speed up as this sector moves  | sectors
253 | Floor and things ride along this line | sectors
248 | Floor and things ride as this sector moves | sectors
217 | Floor and things speed up as this sector moves | sectors
224 | Wind along this line                  | sectors
225 | Current along this line               | sectors
226 | Push or pull from a point             | sectors
# Transfers: passive
213 | Floor takes this light                | sectors
261 | Ceiling takes this light              | sectors
223 | Friction from this line's length      | sectors
242 | Drawn with this sector's heights      | sectors
260 | Translucent middle texture            | Line tag: line-tag
271 | Sky from this upper texture           | sectors
272 | Sky from this upper texture, mirrored | sectors`;

/** Every listed special from Doom to MBF21. Each game takes those that it has. */
export function doomFamilyLines(tagField: string): SpecialSpec[] {
  const rows = [doorRows, floorRows, liftRows, ceilingRows, otherRows].flatMap((make) => make());
  return [...specialsOfRows(rows, tagField), ...parseTaggedLines(PASSIVE_LINES, tagField)];
}

/** For tables whose specials have a tag at most, which is written `sectors` or `lines`. */
export function parseTaggedLines(table: string, tagField: string): SpecialSpec[] {
  const shared = { sectors: 'Sector tag: sector-tag!', lines: 'Line tag: line-tag!' };
  return parseLineSpecials(table, { shared }).map((spec) => ({
    ...spec,
    args: spec.args?.map((argument) => ({ ...argument, name: tagField })),
  }));
}

export function isVanillaLine({ special }: SpecialSpec): boolean {
  return special <= 141 && special !== 78 && special !== 85;
}

export function isMbf21Line({ special }: SpecialSpec): boolean {
  return special >= 1024;
}

/** UDMF parts a line's own `id` from the tag that it aims at. */
export function tagFieldOf({ format }: Identity): string {
  return format === 'udmf' ? 'arg0' : 'id';
}
