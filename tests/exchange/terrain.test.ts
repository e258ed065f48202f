import { expect, it } from 'vitest';
import { encodeText } from '@shared/base/text';
import { importTerrain, importTerrainInto } from '@shared/exchange/terrain/import';
import { readSurface } from '@shared/exchange/terrain/obj';
import { readHeightmap } from '@shared/exchange/terrain/relief';
import { packMap, readMap } from '@shared/formats/codec';
import { gameFor } from '@shared/games/games';
import {
  blankMap,
  ceilingAt,
  drawRoom,
  faultsOf,
  floorArea,
  floorAt,
  rectangle,
  roomAt,
  surfaceAt,
} from '../support/maps';
import { heightmap } from './support';

const target = (id = 'zdoom') => ({ name: 'MAP01', game: gameFor({ id, format: 'udmf' }) });

it.each([
  [8, 'zdoom', 'floor', { error: 3 }],
  [16, 'srb2', 'floor', { error: 0.5 }],
  [16, 'zdoom', 'ceiling', { linedefs: 400 }],
] as const)(
  'keeps %i-bit %s %s terrain within its stated error at every pixel',
  (depth, id, surface, accuracy) => {
    const [width, height] = [61, 47];
    const { data, png } = heightmap(width, height, depth);
    const made = importTerrain(readHeightmap(png), target(id), {
      scale: 24,
      height: 300,
      surface,
      ...accuracy,
    });
    const map = readMap(packMap(made.map));
    const base = surface === 'floor' ? 0 : 128;
    const misses = Array.from(data, (level, at) => {
      const found = surfaceAt(
        map,
        (at % width) * 24,
        (height - 1 - Math.floor(at / width)) * 24,
        surface,
      );
      return Math.abs(found - base - (level / (2 ** depth - 1)) * 300);
    });
    expect(Math.max(...misses)).toBeLessThanOrEqual(made.report.error);
    expect(Math.max(...misses)).toBeGreaterThan(made.report.error - 0.02);
    if ('error' in accuracy) expect(made.report.error).toBeLessThanOrEqual(accuracy.error);
    else expect(400 - map.count('linedef')).toBeOneOf([0, 1, 2]);
    expect(faultsOf(map)).toEqual([]);
  },
);

it('fills selected sectors, around a hole, and leaves their neighbours closed and flat', () => {
  const map = blankMap('udmf');
  drawRoom(map, rectangle(-64, -64, 1100, 1100));
  drawRoom(map, [
    [0, 0],
    [100, 1000],
    [1000, 900],
    [500, 500],
    [900, 0],
  ]);
  drawRoom(map, rectangle(200, 200, 300, 300));
  const area = floorArea(map);
  const relief = readHeightmap(heightmap(41, 41, 16).png);
  const report = map.edit('Terrain', (edit) =>
    importTerrainInto(edit, [roomAt(map, 150, 150)], relief, { height: 200, error: 2 }),
  );
  expect([faultsOf(map), Math.round(floorArea(map)), map.count('sector')]).toEqual([
    [],
    area,
    report.triangles + 2,
  ]);
  expect(Math.abs(floorAt(map, 400, 750) - relief.levels[30 * 41 + 16] * 200)).toBeLessThanOrEqual(
    2,
  );
  expect([floorAt(map, 250, 250), floorAt(map, 800, 500)]).toEqual([0, 0]);
  expect(ceilingAt(map, 400, 750)).toBeGreaterThan(256);
});

const PYRAMID = [
  [0, 0, 0],
  [20, 0, 0],
  [20, 20, 0],
  [0, 20, 0],
  [7, 9, 4],
];
const FACES = 'f 1/1/1 2/1/1 5/1/1\r\nf 2 3 5\r\nf 3 4 -1\r\nf 4//1 1//1 5//1 # last\r\n';

it.each([
  ['y', ([x, y, z]: number[]) => `v ${x} ${z} ${-y}\r\n`],
  ['z', ([x, y, z]: number[]) => `v\t${x}  ${y} ${z}\r\n`],
])('reads an OBJ surface with %s up, in metres', (_, spell) => {
  const { map } = importTerrain(
    readSurface(encodeText(`mtllib a.mtl\n${PYRAMID.map(spell).join('')}${FACES}`)),
    target(),
    { error: 1 },
  );
  expect(Math.abs(floorAt(map, 7 * 32, 9 * 32) - 128)).toBeLessThan(1.5);
  expect(Math.abs(floorAt(map, 7 * 32, 4.5 * 32) - 64)).toBeLessThan(1.5);
  expect(map.count('sector')).toBeLessThan(40);
});

it('refuses what cannot be terrain', () => {
  const relief = readHeightmap(heightmap(8, 8, 8).png);
  expect(() => readSurface(encodeText('v 0 0 0\nf 1 2 3'))).toThrow(
    /line 2: there is no vertex "2"/,
  );
  expect(() => readSurface(encodeText('v 0 0'))).toThrow(/line 1: a vertex needs three numbers/);
  expect(() => readSurface(encodeText('v 0 0 0'))).toThrow(/no faces/);
  expect(() => readHeightmap(heightmap(5000, 2, 8).png)).toThrow(/5000 × 2/);
  expect(() => importTerrain(relief, { name: 'MAP01', game: blankMap().game })).toThrow(
    /needs vertex heights/,
  );
  expect(() => importTerrain(relief, target(), { scale: 9000 })).toThrow(/63000 map units across/);
});
