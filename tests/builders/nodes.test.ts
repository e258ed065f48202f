import { describe, expect, it } from 'vitest';
import { NO_BYTES } from '@shared/base/bytes';
import { NONE } from '@shared/base/elements';
import { InputError } from '@shared/base/errors';
import { decodeText, encodeText } from '@shared/base/text';
import { readFloorplan } from '@shared/builders/floorplan';
import { lumpOf } from '@shared/builders/lumps';
import { QUALITIES } from '@shared/builders/options';
import { readGlTree, readTree } from '@shared/builders/read/tree';
import { nodeFormatsFor } from '@shared/builders/records';
import { segPoints, segsOf, subsectorAt } from '@shared/builders/tree';
import { verifyMap } from '@shared/builders/verify/verify';
import { packMap } from '@shared/formats/codec';
import { NODE_FORMATS } from '@shared/games/rules/nodes';
import { clockwiseArea } from '@shared/geometry/measure';
import { bigMap } from '../support/bigMap';
import { build, locator, withLump } from '../support/building';
import { lumpList } from '../support/lumps';
import { blankMap, point, rectangle, type XY } from '../support/maps';
import { caves, consoleKey, DOOM, loop, mapOf, scribble, UDMF, type Wall } from './shapes';

const ROOM = loop(rectangle(0, 0, 512, 512), 0);
const SEEDS = Array.from({ length: 12 }, (_, seed) => seed);
const ZERO = { reject: 'zero' } as const;
const areaOf = (walls: Wall[]) =>
  walls.reduce(
    (sum, [[x1, y1], [x2, y2], , back = NONE]) =>
      sum + (back === NONE ? ((x2 - x1) * (y2 + y1)) / 2 : 0),
    0,
  );

describe('seeded random maps', () => {
  it.each(NODE_FORMATS)('verify in %s, and lead each point to its sector', (nodes) => {
    for (const seed of SEEDS) {
      const { walls, centres } = caves(seed, { jitter: seed % 3 ? 40 : 0 });
      const built = build(mapOf(walls), { nodes, quality: QUALITIES[seed % 3] });
      expect(verifyMap(built)).toEqual([]);
      expect((readGlTree(built) ?? readTree(built))?.format).toBe(nodes);
      expect(centres.map(locator(built))).toEqual(centres.map((_, sector) => sector));
    }
  });

  it.each(nodeFormatsFor('udmf'))('verify in %s with fractional UDMF vertices', (nodes) => {
    for (const seed of SEEDS.slice(0, 6)) {
      const built = build(mapOf(caves(seed, { step: 0.001 }).walls, UDMF), { nodes });
      expect([lumpList(built), verifyMap(built)]).toEqual(['TEXTMAP ZNODES ENDMAP', []]);
    }
  });

  it('get GL subsectors that tile the floor, with a partner for every seg that is no wall', () => {
    for (const seed of SEEDS) {
      const { walls } = caves(seed, { step: seed % 2 ? 1 : 0.125 });
      const tree = readTree(build(mapOf(walls, UDMF)))!;
      const areas = [...tree.firstSegs.keys()].map((subsector) =>
        clockwiseArea(segsOf(tree, subsector).map((seg) => segPoints(tree, seg)[0])),
      );
      expect(Math.min(...areas)).toBeGreaterThan(0);
      expect(areas.reduce((sum, area) => sum + area) / areaOf(walls)).toBeCloseTo(1, 4);
      const isWall = (seg: number) =>
        walls[tree.segLinedefs[seg]] !== undefined &&
        (walls[tree.segLinedefs[seg]][3] ?? NONE) === NONE;
      expect(
        [...tree.segPartners!.keys()].filter(
          (seg) => (tree.segPartners![seg] === NONE) !== isWall(seg),
        ),
      ).toEqual([]);
    }
  });

  it.each(['vanilla', 'xnod', 'xgl3', 'gl5'] as const)(
    'verify in %s however their lines cross, overlap and dangle',
    (nodes) => {
      for (let seed = 0; seed < 120; seed++) {
        expect({ seed, faults: verifyMap(build(mapOf(scribble(seed)), { nodes })) }).toEqual({
          seed,
          faults: [],
        });
      }
    },
  );
});

describe('awkward shapes', () => {
  it('leaves a single convex room undivided, except for an engine that needs a node', () => {
    expect(build(mapOf(ROOM)).stats).toMatchObject({ nodes: 0, subsectors: 1, segs: 4 });
    const sonic = build(mapOf(ROOM, { id: 'srb2', format: 'doom' }));
    expect([sonic.stats.nodes, verifyMap(sonic)]).toEqual([1, []]);
  });

  it('gives no seg to a line of no length, and one to each of two that overlap', () => {
    const built = build(mapOf([...ROOM, [[64, 64], [64, 64], 0, 0], [[0, 100], [0, 300], 0]]), {
      nodes: 'xgl3',
    });
    expect([...readTree(built)!.segLinedefs].filter((linedef) => linedef !== NONE).sort()).toEqual([
      0, 1, 2, 3, 5,
    ]);
    expect(verifyMap(built)).toEqual([]);
  });

  it('keeps a self-referencing sector inside its lines, and the room outside them', () => {
    const sectorAt = locator(build(mapOf([...ROOM, ...loop(rectangle(192, 192, 320, 320), 1, 1)])));
    expect([sectorAt([256, 256]), sectorAt([100, 256]), sectorAt([256, 400])]).toEqual([1, 0, 0]);
  });

  it('parts two sectors that no line divides', () => {
    const west = loop(rectangle(0, 0, 256, 256), 0).filter((_, side) => side !== 2);
    const east = loop(rectangle(256, 0, 512, 256), 1).slice(1);
    const sectorAt = locator(build(mapOf([...west, ...east])));
    expect([sectorAt([200, 128]), sectorAt([300, 128])]).toEqual([0, 1]);
  });

  it('does not cut through the place of a polyobject', () => {
    const { walls, centres } = caves(3, { size: 9, solid: 0, jitter: 60 });
    const cutsRound = (type: number, spot: XY) => {
      const built = build(
        mapOf(walls, { id: 'hexen', format: 'hexen' }, [{ type, x: spot[0], y: spot[1] }]),
        ZERO,
      );
      const { lineSectors } = readFloorplan(built);
      const tree = readTree(built)!;
      const sector = locator(built)(spot);
      return (
        tree.segLinedefs.filter(
          (linedef, seg) => lineSectors[linedef * 2 + tree.segSides[seg]] === sector,
        ).length - 4
      );
    };
    const spots = centres.slice(20, 60).filter((spot) => cutsRound(1, spot) > 0);
    expect(spots.length).toBeGreaterThan(10);
    expect(spots.filter((spot) => cutsRound(3001, spot) > 0)).toEqual([]);
  });

  it.each(QUALITIES)('nor through it by way of its corners, at %s', (quality) => {
    const { walls } = caves(0, { size: 8, solid: 0, jitter: 0 });
    // One room takes the place of four cells, so the lines between the others point through it.
    const inRoom = ([x, y]: XY) => Math.abs(x - 512) <= 128 && Math.abs(y - 512) <= 128;
    const isInner = ([from, to]: Wall) =>
      inRoom(from) && inRoom(to) && [0, 1].some((axis) => from[axis] === 512 && to[axis] === 512);
    const joined = (sector?: number) => ([28, 35, 36].includes(sector ?? NONE) ? 27 : sector);
    const rest = walls
      .filter((wall) => !isInner(wall))
      .map(([from, to, front, back]): Wall => [from, to, joined(front)!, joined(back)]);
    const map = mapOf(rest, { id: 'hexen', format: 'hexen' }, [{ type: 3001, x: 500, y: 500 }]);
    const tree = readTree(build(map, { ...ZERO, quality }))!;
    const under = rectangle(480, 480, 544, 544).map((at) => subsectorAt(tree, point(at)));
    expect(new Set(under).size).toBe(1);
  });

  it('makes GL segs in proportion to the lines, however they overlap', () => {
    const heap = Array.from({ length: 500 }, (_, i): Wall => [[i - 700, 0], [i, 0], 0, 0]);
    const map = mapOf([...loop(rectangle(-1024, -64, 1024, 64), 0), ...heap]);
    expect(build(map, { ...ZERO, nodes: 'xgl3' }).stats.segs).toBeLessThan(50 * heap.length);
  });

  it('leaves out a piece that rounds to nothing', () => {
    for (let seed = 0; seed < 120; seed += 4) {
      const tree = readTree(build(mapOf(scribble(seed)), ZERO))!;
      const isPoint = (seg: number) => tree.segStarts[seg] === tree.segEnds[seg];
      const shared = [...tree.firstSegs.keys()]
        .map((subsector) => segsOf(tree, subsector))
        .filter((segs) => segs.length > 1);
      expect(shared.flat().filter(isPoint)).toEqual([]);
    }
  });

  it('builds a tree thousands of nodes deep', () => {
    const corners = Array.from({ length: 3000 }, (_, i): XY => [
      i * 8 - 12_000,
      (i - 1500) ** 2 / 128,
    ]);
    const built = build(mapOf(loop(corners, 0), UDMF), { nodes: 'xnod', quality: 'fast' });
    expect(built.stats.depth).toBeGreaterThan(2000);
    expect(verifyMap(built)).toEqual([]);
  });

  it('holds a partition that is longer than a node can say', () => {
    const built = build(
      mapOf([
        ...loop(rectangle(-32768, -32768, 32767, 32767), 0),
        [[-32768, -32767], [32767, 32767], 0, 0],
      ]),
      ZERO,
    );
    expect(verifyMap(built)).toEqual([]);
    const tree = readTree(built)!;
    expect(subsectorAt(tree, point([32000, 32010]))).not.toBe(
      subsectorAt(tree, point([32000, 31990])),
    );
  });

  it('builds what it can of a map with broken references, and says so', () => {
    const lines = lumpOf(mapOf(ROOM), 'LINEDEFS');
    const broken = Uint8Array.of(
      ...lines,
      ...lines.subarray(0, 14).with(0, 99),
      ...lines.subarray(0, 14).with(10, 7),
    );
    const built = build(withLump(mapOf(ROOM), 'LINEDEFS', broken));
    expect(built.notices).toEqual([
      'A vertex, sidedef or sector is missing from 2 linedefs, first 4.',
    ]);
    expect(built.stats.segs).toBe(4);
  });

  it('has nothing to build in a blank map', () => {
    expect(build(blankMap())).toMatchObject({
      stats: { format: 'none' },
      notices: [expect.stringContaining('no walls')],
    });
  });

  it('points at what lies beyond the range of coordinates', () => {
    const inRange = mapOf(loop(rectangle(0, 0, 64, 4000), 0), UDMF, [{ type: 1, x: 32, y: 4000 }]);
    const text = decodeText(lumpOf(inRange, 'TEXTMAP')).text.replaceAll('4000', '40000');
    const map = withLump(inRange, 'TEXTMAP', encodeText(text));
    const elements = [
      { kind: 'vertex', id: 1 },
      { kind: 'vertex', id: 2 },
      { kind: 'thing', id: 0 },
    ];
    expect(() => build(map)).toThrow(
      expect.objectContaining({ place: { map: 'MAP01', at: { x: 0, y: 40_000 }, elements } }),
    );
  });
});

describe('the lumps of a built map', () => {
  const map = mapOf(caves(1).walls);

  it('are the same after any other builds, with no vertices piled up and nothing stale', () => {
    const once = build(map);
    expect(lumpOf(once, 'VERTEXES').length).toBeGreaterThan(lumpOf(map, 'VERTEXES').length);
    const again = build(NODE_FORMATS.reduce((built, nodes) => build(built, { nodes }), once));
    expect(again.lumps).toEqual(once.lumps);
  });

  it('keep foreign lumps in their order, and gain missing ones where engines look', () => {
    const foreign = ['BEHAVIOR', 'SCRIPTS'].map((name) => ({ name, data: Uint8Array.of(1) }));
    const bare = {
      ...map,
      lumps: [
        ...map.lumps.filter(({ name, data }) => data.length > 0 || name === 'THINGS'),
        ...foreign,
      ],
    };
    expect(lumpList(build(bare, { nodes: 'gl2' }))).toBe(
      'THINGS LINEDEFS SIDEDEFS VERTEXES SEGS SSECTORS NODES SECTORS REJECT BLOCKMAP BEHAVIOR SCRIPTS GL_MAP01 GL_VERT GL_SEGS GL_SSECT GL_NODES',
    );
  });

  it('lose a stale BLOCKMAP and REJECT in UDMF', () => {
    const [text, end] = mapOf(ROOM, UDMF).lumps;
    const between = ['DIALOGUE', 'BLOCKMAP', 'REJECT'].map((name) => ({
      name,
      data: Uint8Array.of(1),
    }));
    expect(lumpList(build({ name: 'MAP01', game: UDMF, lumps: [text, ...between, end] }))).toBe(
      'TEXTMAP ZNODES DIALOGUE ENDMAP',
    );
  });

  it('are not touched with keep', () => {
    const stale = withLump(build(map), 'NODES', NO_BYTES);
    expect(build(stale, { nodes: 'keep', reject: 'zero' }).lumps).toEqual(stale.lumps);
  });

  it('give each seg the angle of its side and its distance along it', () => {
    const built = build(map);
    const tree = readTree(built)!;
    const { walls } = caves(1);
    const words = new Int16Array(lumpOf(built, 'SEGS').slice().buffer);
    tree.segLinedefs.forEach((linedef, seg) => {
      const [a, b] = tree.segSides[seg]
        ? [walls[linedef][1], walls[linedef][0]]
        : [walls[linedef][0], walls[linedef][1]];
      const { x, y } = segPoints(tree, seg)[0];
      expect(
        Math.cos((words[seg * 6 + 2] * Math.PI) / 32768 - Math.atan2(b[1] - a[1], b[0] - a[0])),
      ).toBeCloseTo(1, 7);
      expect(words[seg * 6 + 5]).toBe(Math.round(Math.hypot(x - a[0], y - a[1])));
    });
  });

  it('keep each PlayStation floor within the corners that the engine can draw', () => {
    const circle = Array.from({ length: 64 }, (_, i): XY => [
      Math.round(512 * Math.sin(i / 10.2)),
      Math.round(512 * Math.cos(i / 10.2)),
    ]);
    const mostCornersIn = (format: 'psx' | 'doom64') => {
      const built = build(mapOf(loop(circle, 0), consoleKey(format)));
      expect([built.notices, verifyMap(built)]).toEqual([[], []]);
      const words = new Int16Array(lumpOf(built, 'LEAFS').slice().buffer);
      let most = 0;
      for (let at = 0; at < words.length; at += 1 + 2 * words[at]) most = Math.max(most, words[at]);
      return most;
    };
    expect(mostCornersIn('doom64')).toBe(64);
    expect(mostCornersIn('psx')).toBeLessThanOrEqual(17);
  });

  it.each(['psx', 'psx-final', 'doom64'] as const)(
    'include LEAFS that tile the floor in %s',
    (format) => {
      const { walls, centres } = caves(2, { step: 0.25 });
      const built = build(mapOf(walls, consoleKey(format)));
      const tree = readTree(built)!;
      const words = [...new Int16Array(lumpOf(built, 'LEAFS').slice().buffer)];
      let area = 0;
      for (const subsector of tree.firstSegs.keys()) {
        const entry = words.splice(0, words.shift()! * 2);
        const [corners, segs] = [0, 1].map((field) => entry.filter((_, at) => at % 2 === field));
        expect(segs.filter((seg) => seg !== NONE)).toEqual(segsOf(tree, subsector));
        expect(segs.map((seg, at) => tree.segStarts[seg] ?? corners[at])).toEqual(corners);
        area += clockwiseArea(
          corners.map((vertex) =>
            point([tree.vertices[vertex * 2], tree.vertices[vertex * 2 + 1]]),
          ),
        );
      }
      expect([words, verifyMap(built)]).toEqual([[], []]);
      expect(area / areaOf(walls)).toBeCloseTo(1, 4);
      expect(centres.map(locator(built))).toEqual(centres.map((_, sector) => sector));
      expect(() => build(built, { nodes: 'xnod' })).toThrow(InputError);
    },
  );
});

describe('a map past the limits of vanilla nodes', () => {
  const FAST = { ...ZERO, quality: 'fast' } as const;
  const huge = packMap(bigMap(30_000, DOOM));

  it('moves to a larger format with a notice, unless the format was asked for', () => {
    const built = build(huge, FAST);
    expect(built.stats.format).toBe('xnod');
    expect(built.notices[0]).toMatch(
      /past the [\d,]+ that vanilla nodes can hold, so it gets xnod nodes/,
    );
    expect(() => build(huge, { ...FAST, nodes: 'vanilla' })).toThrow(
      /MAP01: the map has .* choose auto or a larger format/,
    );
  });

  it('is told that SRB2 has no larger format', () => {
    const { notices } = build({ ...huge, game: { id: 'srb2', format: 'doom' } }, FAST);
    expect(notices.join()).toMatch(
      /subsectors, past the 32,767 that Sonic Robo Blast 2 can load. It has no larger format/,
    );
  });

  it('stays in vanilla nodes while ports can read them unsigned', () => {
    const large = packMap(bigMap(14_000, DOOM));
    expect(build(large, FAST)).toMatchObject({
      stats: { format: 'vanilla' },
      notices: expect.arrayContaining([expect.stringMatching(/segs.*limit-removing/)]),
    });
    expect(build({ ...large, game: { id: 'boom', format: 'doom' } }, FAST).notices).toEqual([]);
  });
});
