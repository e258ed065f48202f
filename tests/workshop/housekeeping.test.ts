import { describe, expect, it } from 'vitest';
import type { Archive } from '@shared/archive/archive';
import { Resources } from '@shared/assets/resources';
import type { Game } from '@shared/games/game';
import { gameFor } from '@shared/games/games';
import {
  findDuplicates,
  findSameAsLower,
  findUnused,
  removeSurplus,
  type Surplus,
} from '@shared/workshop/housekeeping';
import { replaceEverywhere, usageOf } from '@shared/workshop/usage';
import { archiveOf, flatOf, patchOf, textureLumps, textureOf } from '../support/lumps';
import { blankMap, drawRoom, rectangle, set } from '../support/maps';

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

describe('what the game needs is never offered', () => {
  const unusedIn = (archive: Archive, lower: Archive[], game?: Game, texturemiddle = '-') => {
    const map = blankMap();
    drawRoom(map, rectangle(0, 0, 64, 64), { texturefloor: 'GOO1' });
    set(map, 'sidedef', 0, { texturemiddle });
    const [all, under] = [[...lower, archive], lower].map((stack) => new Resources(stack, game));
    return names(findUnused(archive, all, under, [usageOf(map)]));
  };
  const flats = (...listed: string[]) => [
    'F_START',
    ...listed.map((name) => [name, flatOf(1)] as const),
    'F_END',
  ];

  it("as an IWAD's own switches and animations", () => {
    const textures = ['NULL', 'SW1BRCOM', 'SW2BRCOM', 'IDLE'].map((name) => textureOf(name, 1, 1));
    const game = archiveOf([...textureLumps(...textures), ...flats('NUKAGE1', 'NUKAGE3')], 'iwad');
    expect(unusedIn(game, [])).toEqual(['IDLE']);
  });

  it('as a texture that is only a patch of another', () => {
    const text =
      'Texture BASE, 1, 1 {} Texture IDLE, 1, 1 {} Texture TOP, 1, 1 { Patch BASE, 0, 0 }';
    expect(unusedIn(archiveOf([['TEXTURES', text]]), [iwad], undefined, 'TOP')).toEqual(['IDLE']);
  });

  it("as frames that only a port animates, whatever the maps' game", () => {
    const mod = archiveOf([
      ['ANIMDEFS', 'flat GOO1 range GOO3 tics 8'],
      ...flats('GOO1', 'GOO2', 'GOO3', 'IDLE'),
    ]);
    expect(unusedIn(mod, [iwad], gameFor({ id: 'doom2', format: 'doom' }))).toEqual(['IDLE']);
  });

  it("as an unchanged frame of the IWAD's animation", () => {
    const same = flats('FLAT1', 'NUKAGE1', 'NUKAGE2', 'NUKAGE3');
    expect(names(findSameAsLower(archiveOf(same), [archiveOf(same, 'iwad')]))).toEqual(['FLAT1']);
  });
});
