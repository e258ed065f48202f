import { expect, it } from 'vitest';
import { newLump, type Archive } from '@shared/archive/archive';
import { newArchive, readArchive } from '@shared/archive/container';
import { encodeText } from '@shared/base/text';
import { writeMap } from '@shared/formats/codec';
import { addMap, findMaps } from '@shared/formats/maps';
import { gameFor } from '@shared/games/games';
import { copyLumps, type Pasting } from '@shared/workshop/copying';
import { daisWad } from '../support/dais';
import { lumpNamed, lumpNames } from '../support/lumps';
import { roomWithDais } from '../support/maps';

const SCRIPT = encodeText('[level info]');
const allOf = ({ lumps }: Archive) => ({ ids: new Set(lumps.map(({ id }) => id)) });
const pasting = (replaces: boolean): Pasting => ({
  to: { namespace: 'global' },
  replaces: () => replaces,
  game: gameFor({ id: 'doom2', format: 'doom' }),
});

it("takes the script in a map's marker along, whether the copy is new or replaces one", () => {
  const from = addMap(newArchive('a.wad', 'pwad'), 'MAP01', writeMap(roomWithDais()), SCRIPT);
  const scriptsAfter = (into: Archive, replaces: boolean) =>
    findMaps(copyLumps(from, allOf(from), into, pasting(replaces))).map(
      ({ marker }) => marker.size,
    );
  const taken = readArchive('dais.wad', daisWad());
  expect(scriptsAfter(newArchive('b.pk3', 'zip'), false)).toEqual([SCRIPT.length]);
  expect(scriptsAfter(taken, false)).toEqual([0, SCRIPT.length]);
  expect(scriptsAfter(taken, true)).toEqual([SCRIPT.length]);
});

it('takes along all that a nested WAD holds besides its map', () => {
  const from = newArchive('a.pk3', 'zip', [newLump('maps/MAP01.wad', daisWad())]);
  const copiedTo = (into: Archive) => copyLumps(from, allOf(from), into, pasting(false));
  expect(lumpNamed(copiedTo(newArchive('b.pk3', 'zip')), 'maps/MAP01.wad').read()).toEqual(
    daisWad(),
  );
  expect(lumpNames(copiedTo(newArchive('b.wad', 'pwad')))).toEqual(
    lumpNames(readArchive('dais.wad', daisWad())),
  );
});
