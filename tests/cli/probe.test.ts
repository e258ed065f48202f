import { expect, it } from 'vitest';
import { wadwright, wadwrightJson } from '../support/cli';
import { blankMap, drawRoom, rectangle, vertexAt, wadOfMap } from '../support/maps';
import { scratchFile } from '../support/scratch';

function slopedWad() {
  const map = blankMap('udmf');
  drawRoom(map, [[0, 0], [0, 128], [128, 0]], { heightfloor: 16, heightceiling: 256 }); // prettier-ignore
  const equation = { floorplane_a: -1, floorplane_b: 0, floorplane_c: 2, floorplane_d: -64 };
  drawRoom(map, rectangle(32, -256, 96, -128), { heightceiling: 256, ...equation });
  map.edit('Slope', (edit) => {
    edit.set('vertex', vertexAt(map, 128, 0), { zfloor: 64 });
    edit.set('vertex', vertexAt(map, 0, 128), { zfloor: 0 });
  });
  return scratchFile('slopes.wad', wadOfMap(map));
}

it('gives each point’s sector and sloped heights, by the game’s own rules', () => {
  const file = slopedWad();
  expect(
    wadwrightJson('probe', file, '--at', '32,32', '--at', '-64.5,-8', '--at', '64,-200'),
  ).toMatchObject([
    { sector: 0, floor: 24, ceiling: 256 },
    { sector: -1, floor: null, ceiling: null },
    { sector: 1, floor: expect.closeTo(103.554, 3) },
  ]);
  expect(wadwright('probe', file, '--game', 'srb2', '--at', '64,-200').stdout).toMatch(
    /64 +-200 +1 +64 +256/,
  );
});

it.each([[[]], [['--at', '5']], [['--at', '1,']]])('refuses %j', (args) => {
  const { status, stdout, stderr } = wadwright('probe', slopedWad(), ...args);
  expect([status, stdout]).toEqual([2, '']);
  expect(stderr).toContain('--at');
});
