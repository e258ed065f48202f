import { describe, expect, it } from 'vitest';
import { NONE, type Thing } from '@shared/base/elements';
import { lumpOf } from '@shared/builders/lumps';
import { blockAt, readBlockmap } from '@shared/builders/read/blockmap';
import { isRejected } from '@shared/builders/read/reject';
import { verifyMap } from '@shared/builders/verify/verify';
import { segmentsCross } from '@shared/geometry/predicates';
import { build, locator, withLump } from '../support/building';
import { lumpList } from '../support/lumps';
import { point, rectangle, type XY } from '../support/maps';
import { caves, consoleKey, DOOM, loop, mapOf, randomFrom, UDMF, type Wall } from './shapes';

const room = (sector: number, ...sides: Parameters<typeof rectangle>) =>
  loop(rectangle(...sides), sector);

describe('BLOCKMAP', () => {
  it('starts every list with 0, lists line 0 where it lies, and shares equal lists', () => {
    const bytes = lumpOf(build(mapOf(room(0, 0, 0, 1024, 1024))), 'BLOCKMAP');
    const blockmap = readBlockmap(bytes)!;
    const words = new Uint16Array(bytes.slice().buffer);
    const offsets = new Set(Array.from({ length: 81 }, (_, block) => blockmap.offsetOf(block)));
    expect([blockmap.columns, blockmap.rows]).toEqual([9, 9]);
    // Four walls, four corners and the empty middle.
    expect([...offsets].map((offset) => words[offset])).toEqual(Array(9).fill(0));
    expect(blockmap.linesIn(blockAt(blockmap, point([0, 500])))).toEqual([0]);
    expect(blockmap.linesIn(blockAt(blockmap, point([500, 500])))).toEqual([]);
  });

  it('is read with linedef 0 in it where the lists have no leading 0', () => {
    const words = Uint16Array.of(0, 0, 2, 1, 6, 9, 0, 1, 0xffff, 2, 0xffff);
    const { linesIn } = readBlockmap(new Uint8Array(words.buffer))!;
    expect([linesIn(0), linesIn(1)]).toEqual([[0, 1], [2]]);
  });

  it('lists a line in a block whose corner it barely clips, and not in one that it misses', () => {
    const blockmap = readBlockmap(
      lumpOf(
        build(mapOf([...room(0, 8, 8, 1000, 1000), [[28, 29], [229, 228], 0, 0]])),
        'BLOCKMAP',
      ),
    )!;
    const lists = (...at: XY) => blockmap.linesIn(blockAt(blockmap, point(at))).includes(4);
    expect([lists(64, 64), lists(64, 192), lists(192, 192), lists(192, 64)]).toEqual([
      true,
      true,
      true,
      false,
    ]);
  });

  it('is made to fit vanilla by another origin', () => {
    // 180 blocks each way from the corner, but 181 from the usual origin.
    const built = build(mapOf(room(0, 0, 0, 23_035, 23_035)));
    expect([
      readBlockmap(lumpOf(built, 'BLOCKMAP'))?.columns,
      built.notices,
      verifyMap(built),
    ]).toEqual([180, [], []]);
  });

  it('warns where the original engine cannot reach its far edge', () => {
    const noticesAt = (east: number) => build(mapOf(room(0, -16000, 0, east, 256))).notices;
    expect([noticesAt(16700), noticesAt(16764)]).toEqual([
      [],
      [expect.stringContaining('far edge')],
    ]);
  });

  it('says what an engine does with one that cannot fit', () => {
    expect(build(mapOf(room(0, 0, 0, 25_000, 25_000))).notices).toEqual([
      expect.stringContaining('limit-removing'),
    ]);
    const vast = room(0, -20_000, -20_000, 20_000, 20_000);
    const built = build(mapOf(vast, { id: 'boom', format: 'doom' }));
    expect([lumpOf(built, 'BLOCKMAP').length, built.notices]).toEqual([
      0,
      [expect.stringContaining('the engine builds its own')],
    ]);
    expect(() => build(mapOf(vast, consoleKey('doom64')))).toThrow('cannot do without one');
  });
});

/** A corridor shaped like a U: sectors 0 and 2 are its arms, and 1 is the bend. */
const BEND: Wall[] = [
  ...loop(
    [
      [0, 64],
      [0, 512],
      [64, 512],
      [64, 64],
    ],
    0,
  ).slice(0, 3),
  [[64, 64], [0, 64], 0, 1],
  ...loop(
    [
      [256, 64],
      [256, 512],
      [320, 512],
      [320, 64],
    ],
    2,
  ).slice(0, 3),
  [[320, 64], [256, 64], 2, 1],
  ...loop(
    [
      [320, 64],
      [320, 0],
      [0, 0],
      [0, 64],
    ],
    1,
  ).slice(0, 3),
  [[64, 64], [256, 64], 1],
];

function hiddenPairs(walls: Wall[], sectorCount: number, things: Thing[] = []) {
  const reject = lumpOf(build(mapOf(walls, { id: 'hexen', format: 'hexen' }, things)), 'REJECT');
  const sectors = [...Array(sectorCount).keys()];
  return sectors.flatMap((from) =>
    sectors
      .filter((to) => from < to && isRejected(reject, sectorCount, from, to))
      .map((to) => `${from}-${to}`),
  );
}

describe('REJECT', () => {
  it('is read lowest bit first, with a row for each looker, as in the 1994 post', () => {
    const rows = [0, 1, 2, 3].map((from) =>
      [0, 1, 2, 3].map((to) => Number(isRejected(Uint8Array.of(0x16, 0x00), 4, from, to))).join(''),
    );
    expect(rows).toEqual(['0110', '1000', '0000', '0000']);
  });

  it('hides the arms of a bend from each other', () => {
    // 001 / 000 / 100
    expect([...lumpOf(build(mapOf(BEND)), 'REJECT')]).toEqual([0b0100_0100, 0]);
  });

  it('lets a self-referencing sector see what the sector round it sees', () => {
    expect(hiddenPairs([...BEND, ...loop(rectangle(16, 200, 48, 300), 3, 3)], 4)).toEqual([
      '0-2',
      '2-3',
    ]);
  });

  it("lets sight through a polyobject's walls, which will move", () => {
    const walls = [
      ...room(0, 0, 0, 512, 512),
      ...loop(rectangle(32, 224, 96, 288), 1, 0),
      ...loop(rectangle(416, 224, 480, 288), 2, 0),
      ...loop(rectangle(224, 128, 288, 384).reverse(), 0),
    ];
    expect(hiddenPairs(walls, 3)).toEqual(['1-2']);
    expect(hiddenPairs(walls, 3, [{ type: 3000, x: 256, y: 256 }])).toEqual([]);
  });

  it('lets sight cross the void between two unclosed sectors', () => {
    const facingWalls = [2, 4];
    expect(
      hiddenPairs(
        BEND.filter((_, line) => !facingWalls.includes(line)),
        3,
      ),
    ).toEqual([]);
  });

  it.each([
    ['jittered', DOOM, {}, 0.03],
    ['all but in line', UDMF, { jitter: 0.026, step: 0.001 }, 0.1],
  ])(
    'rejects no pair that a sight line joins, and nearly all others, among walls %s',
    (_, key, shape, slack) => {
      for (let seed = 0; seed < 4; seed++) {
        const { walls, centres } = caves(seed, { size: 6, solid: 0.35, ...shape });
        const built = build(mapOf(walls, key), { reject: 'full' });
        const solid = walls
          .filter(([, , , back = NONE]) => back === NONE)
          .map(([from, to]) => [point(from), point(to)] as const);
        const random = randomFrom(seed);
        // Sight lines that only just get through start and end close to the edges of sectors.
        const spots = walls.flatMap(([[x1, y1], [x2, y2], , back = NONE]) =>
          Array.from({ length: back === NONE ? 0 : 12 }, (_, i): XY => {
            const [along, off] = [
              0.01 + 0.98 * (i < 4 ? i >> 1 : random()),
              i % 2 ? 0.002 : -0.002,
            ];
            return [
              x1 + (x2 - x1) * along + (y2 - y1) * off,
              y1 + (y2 - y1) * along - (x2 - x1) * off,
            ];
          }),
        );
        const sectors = spots.map(locator(built));
        const seen = new Set(centres.map((_, sector) => sector * centres.length + sector));
        spots.forEach((from, i) =>
          spots.forEach((to, j) => {
            const pair = sectors[i] * centres.length + sectors[j];
            if (
              !seen.has(pair) &&
              !solid.some((wall) => segmentsCross(point(from), point(to), ...wall))
            )
              seen.add(pair);
          }),
        );
        const hides = (pair: number) =>
          isRejected(lumpOf(built, 'REJECT'), centres.length, 0, pair);
        expect([...seen].filter(hides)).toEqual([]);
        expect(built.stats.rejectedShare).toBeGreaterThan(
          1 - seen.size / centres.length ** 2 - slack,
        );
      }
    },
  );

  it('is put off in a hurry only where it would be slow', () => {
    expect(build(mapOf(BEND), { isHurried: true }).stats.reject).toBe('full');
    const built = build(mapOf(caves(0, { size: 44, solid: 0.06 }).walls), {
      isHurried: true,
      quality: 'fast',
    });
    expect([built.stats.reject, lumpOf(built, 'REJECT').some(Boolean), verifyMap(built)]).toEqual([
      'put-off',
      false,
      [],
    ]);
  });

  it('is kept only while it has the right size', () => {
    const kept = (...bytes: number[]) =>
      build(withLump(mapOf(BEND), 'REJECT', Uint8Array.from(bytes)), { reject: 'keep' });
    expect([...lumpOf(kept(4, 0), 'REJECT')]).toEqual([4, 0]);
    expect([[...lumpOf(kept(4), 'REJECT')], kept(4).notices.length]).toEqual([[0, 0], 1]);
  });

  it('is written in UDMF only on request', () => {
    expect(lumpList(build(mapOf(BEND, UDMF), { reject: 'full' }))).toBe(
      'TEXTMAP ZNODES REJECT ENDMAP',
    );
  });
});
