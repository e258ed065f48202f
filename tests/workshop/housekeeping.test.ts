import { expect, it } from 'vitest';
import { Resources } from '@shared/assets/resources';
import {
  findDuplicates,
  findSameAsLower,
  findUnused,
  removeSurplus,
  type Surplus,
} from '@shared/workshop/housekeeping';
import { replaceEverywhere, usageOf } from '@shared/workshop/usage';
import { archiveOf, flatOf, patchOf, textureLumps, textureOf } from '../support/lumps';
import { blankMap, drawRoom, rectangle } from '../support/maps';

const names = (found: Surplus[]) => found.map(({ name }) => name);
const iwad = archiveOf(
  [
    ...textureLumps(textureOf('NULL', 1, 1), textureOf('STOCK', 1, 1)),
    'F_START',
    ['SAME', flatOf(9)],
    'F_END',
  ],
  'iwad',
);
const pwad = archiveOf([
  ...textureLumps(
    ...['NULL', 'STOCK', 'SW1MINE', 'SW2MINE', 'SCRIPTED'].map((name) =>
      textureOf(name, 1, 1, ['USED', 0, 0]),
    ),
    textureOf('IDLE', 1, 1),
  ),
  ['MAPINFO', 'sky1 = "scripted"'],
  'PP_START',
  ['USED', patchOf('1')],
  ['SPARE', patchOf('1')],
  'PP_END',
  'FF_START',
  ['LAVA1', flatOf(1)],
  ['LAVA2', flatOf(2)],
  ['LAVA4', flatOf(3)],
  ['SAME', flatOf(8)],
  ['SAME', flatOf(9)],
  'F_END',
]);

function lavaRoom() {
  const map = blankMap();
  drawRoom(map, rectangle(0, 0, 64, 64), { texturefloor: 'lava1' });
  map.edit('Paint', (edit) =>
    map.ids('sidedef').forEach((id) => edit.set('sidedef', id, { texturemiddle: 'SW1MINE' })),
  );
  return map;
}

it('counts uses and replaces them in one undo step', () => {
  const map = lavaRoom();
  expect(
    map.edit('Replace', (edit) => replaceEverywhere(edit, ['texture'], 'sw1mine', 'STOCK')),
  ).toBe(4);
  expect([...usageOf(map).texture.keys()]).toEqual(['STOCK']);
  map.undo();
  expect(usageOf(map).texture.get('SW1MINE')).toHaveLength(4);
});

it("finds what is unused, sparing frames, switches, scripts' names and the game's own", () => {
  const resources = new Resources([iwad, pwad]);
  const unused = findUnused(pwad, resources, new Resources([iwad]), [usageOf(lavaRoom())]);
  expect(names(unused)).toEqual(['IDLE', 'SPARE', 'SAME', 'SAME']);
  const cleaned = new Resources([removeSurplus(pwad, resources, unused)]);
  expect([
    cleaned.has('texture', 'IDLE'),
    cleaned.has('texture', 'SW2MINE'),
    cleaned.has('flat', 'SAME'),
  ]).toEqual([false, true, false]);
});

it("finds duplicates and copies of the IWAD's lumps", () => {
  expect(findDuplicates(pwad).map(({ name, reason }) => `${name}: ${reason}`)).toEqual([
    'SPARE: The same bytes as USED',
    'SAME: Hidden by a later lump of the same name',
  ]);
  expect(findSameAsLower(pwad, [iwad]).map(({ lump }) => lump.read()[0])).toEqual([9]);
});
