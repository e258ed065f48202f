import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { NONE } from '@shared/base/elements';
import { checkMap } from '@shared/checks/check';
import { parseMapping } from '@shared/exchange/plan/mapping';
import { mergePlan } from '@shared/exchange/plan/merge';
import { styleFromName } from '@shared/exchange/plan/styles';
import {
  areaOf,
  faultsOf,
  lineAt,
  rectangle,
  roomAt,
  roomWithDais,
  type XY,
} from '../support/maps';
import { block, dxf, entity, imported, line, loop, LOOSE_DAIS, path } from './support';

const ROOM = loop(rectangle(0, 0, 512, 512));
const units = (code: number) => ({ HEADER: [9, '$INSUNITS', 70, code] });

describe('loose lines', () => {
  it('give the room with the dais exactly two sectors', () => {
    const { map, report } = imported(dxf(LOOSE_DAIS));
    expect([map.count('sector'), map.count('linedef')]).toEqual([2, 8]);
    expect([areaOf(map, 0), areaOf(map, 1)]).toEqual([512 ** 2 - 128 ** 2, 128 ** 2]);
    expect(faultsOf(map)).toEqual([]);
    expect(report.dangling).toContainEqual({ from: { x: 60, y: 400 }, to: { x: 100, y: 430 } });
    const start = map.need('thing', 0);
    expect([start.type, roomAt(map, start.x, start.y)]).toEqual([1, 0]);
  });

  it('give two sectors however the ends are jogged and the plan is turned', () => {
    const jog = fc.double({ min: -2.5, max: 2.5, noNaN: true });
    const property = fc.property(
      fc.array(jog, { minLength: 32, maxLength: 32 }),
      fc.integer({ min: 0, max: 90 }),
      (jogs, degrees) => {
        const [cos, sin] = [
          Math.cos((degrees * Math.PI) / 180),
          Math.sin((degrees * Math.PI) / 180),
        ];
        const left = [...jogs];
        const place = ([x, y]: XY): XY => [
          x * cos - y * sin + left.pop()!,
          x * sin + y * cos + left.pop()!,
        ];
        const lines = [rectangle(0, 0, 512, 512), rectangle(192, 192, 320, 320)].flatMap(
          (corners) => corners.map((corner, i) => line(place(corner), place(corners[(i + 1) % 4]))),
        );
        const { map } = imported(dxf(lines), { scale: 1 });
        expect([map.count('sector'), faultsOf(map)]).toEqual([2, []]);
      },
    );
    fc.assert(property, { seed: 1994, numRuns: 60 });
  });

  it('keep every room of a grid whose walls all miss their corners', () => {
    let count = 0;
    const near = (cell: number) => cell * 96 + 2 * Math.sin(++count * 12.9898);
    const walls = Array.from({ length: 16 * 17 }, (_, i) => [
      Math.floor(i / 16) * 96,
      i % 16,
    ]).flatMap(([row, cell]) => [
      line([near(cell), row], [near(cell + 1), row]),
      line([row, near(cell)], [row, near(cell + 1)]),
    ]);
    expect(imported(dxf(walls)).map.count('sector')).toBe(16 * 16);
  });

  it('always give a sound map', () => {
    const place = fc.tuple(fc.nat(5120), fc.nat(5120)).map(([x, y]): XY => [x / 10, y / 10]);
    const layer = fc.constantFrom('0', 'walls', 'doors', 'furniture', 'floor 16');
    const property = fc.property(
      fc.array(fc.tuple(place, place, layer), { maxLength: 30, size: 'max' }),
      (strokes) => {
        const text = dxf([
          loop(rectangle(-200, 0, 512, 512)),
          ...strokes.map((stroke) => line(...stroke)),
        ]);
        const { map } = imported(text);
        expect(faultsOf(map)).toEqual([]);
        expect(checkMap(map).filter(({ severity }) => severity === 'error')).toEqual([]);
      },
    );
    fc.assert(property, { seed: 1994, numRuns: 25 });
  });

  it('are refused at once when millions of them cross or pile up', () => {
    const thousands = Array.from({ length: 4000 }, (_, i) => i);
    const weave = thousands.flatMap((i) => [line([i, 0], [i, 4000]), line([0, i], [4000, i])]);
    expect(() => imported(dxf(weave))).toThrow(/cross each other more than 100,000 times/);
    expect(() => imported(dxf(thousands.map(() => line([0, 0], [600, 0]))))).toThrow(/too thickly/);
  });

  it('are refused when they enclose nothing, with the nearest gap', () => {
    const open = dxf([
      path([
        [0, 40],
        [0, 512],
        [512, 512],
        [512, 0],
        [0, 0],
      ]),
    ]);
    expect(() => imported(open)).toThrow(
      /encloses no room: the nearest gap is 40 map units wide, from \(0, 40\) to \(0, 0\)/,
    );
    expect(imported(open, { gap: 41 }).map.count('sector')).toBe(1);
    expect(() => imported(dxf([line([0, 0], [900, 0])]))).toThrow(/encloses no room/);
    expect(() => imported(dxf([entity('TEXT')]))).toThrow(/no lines/);
    expect(() => imported(dxf([ROOM]), { scale: 0.06 })).toThrow(/large enough for the player/);
  });
});

describe('walls', () => {
  const SHELL = [ROOM, loop(rectangle(-8, -8, 520, 520))];
  const swing = [
    entity('ARC', 10, 264, 20, 200, 40, 64, 50, 0, 51, 90),
    line([264, 200], [328, 200]),
  ];

  it('drawn double become solid', () => {
    const { map } = imported(
      dxf([...SHELL, line([256, 0], [256, 512]), line([264, 0], [264, 512])]),
    );
    expect(map.count('sector')).toBe(2);
    expect([roomAt(map, 260, 100), roomAt(map, -4, 100)]).toEqual([NONE, NONE]);
  });

  it('open where a door swings, even if they were drawn straight through', () => {
    const { map, report } = imported(
      dxf([...SHELL, line([256, 0], [256, 512]), line([264, 0], [264, 512]), ...swing]),
    );
    expect(report.doorWidths).toEqual([64]);
    expect(map.count('sector')).toBe(3);
    expect([roomAt(map, 260, 100), roomAt(map, 260, 230)]).toEqual([NONE, 2]);
    expect(roomAt(map, 290, 220)).toBe(roomAt(map, 450, 450));
  });

  it('drawn single bar the way, except at the door', () => {
    const { map } = imported(dxf([ROOM, line([264, 0], [264, 512]), ...swing]));
    const blocksAt = (y: number) => Boolean(map.need('linedef', lineAt(map, 264, y)).blocking);
    expect([100, 230, 400].map(blocksAt)).toEqual([true, false, true]);
  });

  it('hold their room in across an open doorway, capped or not', () => {
    const inner: XY[] = [
      [200, 0],
      [0, 0],
      [0, 512],
      [512, 512],
      [512, 0],
      [280, 0],
    ];
    const outer: XY[] = [
      [280, -12],
      [524, -12],
      [524, 524],
      [-12, 524],
      [-12, -12],
      [200, -12],
    ];
    for (const walls of [[loop([...inner, ...outer])], [path(inner), path(outer)]]) {
      const { map } = imported(dxf(walls));
      expect(areaOf(map, roomAt(map, 256, 256))).toBe(512 ** 2);
    }
  });

  it('are not made by furniture', () => {
    const { map } = imported(dxf([ROOM, loop(rectangle(100, 100, 300, 110), 'FURNITURE')]));
    expect(roomAt(map, 200, 105)).toBe(1);
  });
});

describe('scale', () => {
  const square = (side: number, offset = 0) => [
    loop(rectangle(offset, offset, offset + side, offset + side)),
  ];

  it.each([
    [dxf(square(10), units(6)), 32],
    [dxf(square(10000), units(4)), 0.032],
    [dxf(square(30), units(2)), 9.7536],
    [dxf(square(10)), 128],
    [dxf(square(1024)), 1],
    [dxf(square(20000), units(6)), 0.0625],
  ])('is chosen for drawing %#', (text, scale) => {
    expect(imported(text).report.scale).toBe(scale);
  });

  it('brings a surveyed plan to the origin, and refuses one that is too large', () => {
    expect(roomAt(imported(dxf(square(10, 5e6), units(6))).map, 0, 0)).toBe(0);
    expect(() => imported(dxf(square(1000)), { scale: 64 })).toThrow(
      /64000 map units across.*scale of 31.7 or less/,
    );
  });
});

describe('layers', () => {
  it.each([
    ['dais_floor_24_light_208', { sectorFields: { heightfloor: 24, lightlevel: 208 } }],
    [
      'pit floor -16 floortexture FLOOR4_8',
      { sectorFields: { heightfloor: -16, texturefloor: 'FLOOR4_8' } },
    ],
    ['THING_3001', { thing: 3001 }],
    ['site$0$A-WALL', { role: 'walls' }],
    ['A-WALL-DIMS', { role: 'ignore' }],
    ['Light 2', {}],
  ])('are read from the name %s', (name, style) => {
    expect(styleFromName(name)).toEqual(style);
  });

  it('take heights, textures, light and things from a mapping file', () => {
    const mapping = parseMapping(
      '# styles\r\n*: ceiling 192\r\ndais: floor 24, light=208 floortexture flat1 walltexture STEP1\r\nlamp: thing 2028\r\nlmap: ignore',
    );
    const lamps = [
      entity('INSERT', 2, 'LAMP', 10, 64, 20, 64, 50, 90),
      entity('INSERT', 2, 'LAMP', 10, -64, 20, 0),
    ];
    const { map, report } = imported(
      dxf([...LOOSE_DAIS, ...lamps], { BLOCKS: block('LAMP', entity('CIRCLE', 40, 20)) }),
      { mapping },
    );
    expect(map.table('sector')).toMatchObject([
      { heightfloor: 0, heightceiling: 192 },
      { heightfloor: 24, heightceiling: 192, lightlevel: 208, texturefloor: 'FLAT1' },
    ]);
    expect(map.table('sidedef').filter((side) => side?.texturebottom === 'STEP1')).toHaveLength(4);
    expect(map.need('thing', 0)).toMatchObject({ type: 2028, x: 64, y: 64, angle: 90 });
    expect(report).toMatchObject({ thingsInVoid: 1, unusedRules: ['lmap'] });
  });

  it('can be chosen', () => {
    expect(imported(dxf(LOOSE_DAIS), { layers: ['0'] }).map.count('sector')).toBe(1);
    expect(() => imported(dxf(LOOSE_DAIS), { layers: ['x*'] })).toThrow(
      /no layer matches "x\*"; the layers are 0, DAIS/,
    );
  });

  it("name the line of a mapping file's fault", () => {
    expect(() => parseMapping('\nA: flor 8')).toThrow(/line 2: "flor" is none of/);
    expect(() => parseMapping('A: floor high')).toThrow(/line 1: "floor" needs a whole number/);
    expect(() => parseMapping('A floor 8')).toThrow(/line 1: expected a layer, a colon/);
  });
});

it('goes into an open map as one step, beside what is there', () => {
  const map = roomWithDais();
  map.edit('Import', (edit) => mergePlan(edit, imported(dxf(LOOSE_DAIS)).map, 'beside'));
  expect([map.count('sector'), map.count('thing'), faultsOf(map)]).toEqual([4, 1, []]);
  map.undo();
  expect(map.count('sector')).toBe(2);
});
