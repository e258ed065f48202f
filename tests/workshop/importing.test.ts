import { expect, it } from 'vitest';
import { Resources } from '@shared/assets/resources';
import { encodeText } from '@shared/base/text';
import { gameFor } from '@shared/games/games';
import { expectDistinctNames, importOthers, importPictures } from '@shared/workshop/importing';
import { defineTextures, patchChoices } from '@shared/workshop/textureLumps';
import {
  archiveOf,
  drawn,
  flatOf,
  lumpList,
  lumpNamed,
  MUS_SONG,
  patchOf,
  plainPng,
  textureOf,
} from '../support/lumps';

const doom2 = gameFor({ id: 'doom2', format: 'doom' });

it('keeps music and text out of the flats, though a flat is selected', () => {
  const wad = archiveOf(['FF_START', ['OLD', flatOf(1)], 'F_END']);
  const files = [
    { name: 'd_runnin.mus', data: MUS_SONG },
    { name: 'new.lmp', data: flatOf(65) },
    { name: 'mapinfo.txt', data: encodeText('map MAP01 "Mine"') },
  ];
  expect(lumpList(importOthers(wad, files, { afterId: lumpNamed(wad, 'OLD').id }))).toBe(
    'FF_START OLD NEW F_END D_RUNNIN MAPINFO',
  );
});

it('refuses files that eight characters would make namesakes, but not true ones', () => {
  const check =
    (container: 'pwad' | 'zip', ...names: string[]) =>
    () =>
      expectDistinctNames(
        archiveOf([], container),
        names.map((name) => ({ name, data: flatOf(1) })),
      );
  expect(check('pwad', 'brickwall01.png', 'brickwall02.png')).toThrow(
    'brickwall01.png and brickwall02.png would both be named BRICKWAL',
  );
  expect(check('zip', 'brickwall01.png', 'brickwall02.png')).not.toThrow();
  expect(check('pwad', 'decorate.imps', 'decorate.guns')).not.toThrow();
});

it("puts a picture into any of a PK3's folders as it is", () => {
  const zip = archiveOf([], 'zip');
  const data = plainPng(1, 1, [1, 2, 3]);
  const { lumps } = importPictures(
    zip,
    [{ name: 'skin.png', data, type: 'png', picture: drawn('1') }],
    { use: 'file', target: 'patch', offsets: 'centred' },
    new Resources([zip]),
    { folder: 'models/imp/' },
  );
  expect(lumps.map((lump) => [lump.name, lump.read()])).toEqual([['models/imp/skin.png', data]]);
});

it("starts no TEXTURE1 that would hide the game's textures", () => {
  const wad = archiveOf([]);
  expect(() => defineTextures(wad, new Resources([wad], doom2), [textureOf('MINE', 1, 1)])).toThrow(
    'add the IWAD',
  );
});

it("offers a PWAD's patches that have no markers, but not the IWAD's menu pictures", () => {
  const iwad = archiveOf(
    [['M_DOOM', patchOf('1')], 'P_START', ['WALL', patchOf('1')], 'P_END'],
    'iwad',
  );
  const pwad = archiveOf([
    ['LOOSE', patchOf('2')],
    ['README', 'Hello'],
  ]);
  expect(patchChoices(new Resources([iwad, pwad], doom2))).toEqual(['WALL', 'LOOSE']);
});
