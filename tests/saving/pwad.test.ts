import { describe, expect, it } from 'vitest';
import { newLump, type Archive } from '@shared/archive/archive';
import { Resources } from '@shared/assets/resources';
import { addMap, findMaps, renameMap } from '@shared/formats/maps';
import { writeMap } from '@shared/formats/codec';
import { gameFor } from '@shared/games/games';
import { changesAsPwad } from '@shared/saving/pwad';
import { addLumps, removeLumps, replaceData } from '@shared/workshop/changes';
import { defineTextures } from '@shared/workshop/textureLumps';
import {
  archiveOf,
  flatOf,
  lumpNamed,
  lumpNames,
  patchOf,
  textureLumps,
  textureOf,
} from '../support/lumps';
import { roomWithDais } from '../support/maps';

const doom2 = gameFor({ id: 'doom2', format: 'doom' });
const flats = ['FLAT1', 'NUKAGE1', 'NUKAGE2', 'NUKAGE3'].map((name) => [name, flatOf(1)] as const);
const iwad = addMap(
  archiveOf(
    [
      ...textureLumps(textureOf('FIRST', 2, 1, ['OLD', 0, 0])),
      ['DEHACKED', 'text'],
      ...['P_START', ['OLD', patchOf('12')] as const, 'P_END'],
      ...['F_START', 'F1_START', ...flats, 'F1_END', 'F_END'],
    ],
    'iwad',
  ),
  'MAP01',
  writeMap(roomWithDais()),
);

const resourcesOf = (...archives: Archive[]) => new Resources(archives, doom2);
const idOf = (name: string) => lumpNamed(iwad, name).id;
const changesTo = (archive: Archive) => changesAsPwad(iwad, archive, resourcesOf(archive));

describe("an IWAD's changes as a PWAD", () => {
  it('carry a new texture with its patch and both lists', () => {
    const patched = addLumps(iwad, [newLump('NEW', patchOf('34'))], { namespace: 'patches' });
    const texture = textureOf('MINE', 2, 1, ['NEW', 0, 0]);
    const { pwad, leftOut } = changesTo(defineTextures(patched, resourcesOf(patched), [texture]));
    expect(lumpNames(pwad)).toEqual(['TEXTURE1', 'PNAMES', 'PP_START', 'NEW', 'PP_END']);
    expect(resourcesOf(iwad, pwad).texture('MINE')?.width).toBe(2);
    expect([pwad.container, leftOut]).toEqual(['pwad', []]);
  });

  it('carry the whole animation of a changed flat', () => {
    const { pwad } = changesTo(replaceData(iwad, idOf('NUKAGE2'), flatOf(2)));
    expect(lumpNames(pwad)).toEqual(['FF_START', 'NUKAGE1', 'NUKAGE2', 'NUKAGE3', 'F_END']);
  });

  it('carry a map only if it changed or is asked for', () => {
    expect(lumpNames(changesTo(replaceData(iwad, idOf('FLAT1'), flatOf(1))).pwad)).toEqual([]);
    const changed = changesTo(replaceData(iwad, idOf('THINGS'), new Uint8Array(20)));
    const asked = changesAsPwad(iwad, iwad, resourcesOf(iwad), findMaps(iwad)[0]);
    const whole = ['MAP01', ...findMaps(iwad)[0].lumps.map((lump) => lump.name)];
    expect([lumpNames(changed.pwad), lumpNames(asked.pwad)]).toEqual([whole, whole]);
  });

  it('carry maps that have only swapped their names', () => {
    const base = addMap(iwad, 'MAP02', writeMap(roomWithDais()));
    const swapped = (['MAP99', 'MAP01', 'MAP02'] as const).reduce(
      (archive, name, turn) => renameMap(archive, findMaps(archive)[turn % 2], name),
      base,
    );
    const { pwad } = changesAsPwad(base, swapped, resourcesOf(swapped));
    expect(findMaps(pwad).map(({ name }) => name)).toEqual(['MAP02', 'MAP01']);
  });

  it('name the deletions, which no PWAD can hold', () => {
    expect(changesTo(removeLumps(iwad, new Set([idOf('DEHACKED')]))).leftOut).toEqual(['DEHACKED']);
  });

  it('name a new order, and a deletion that a namesake would hide', () => {
    const at = iwad.lumps.indexOf(lumpNamed(iwad, 'NUKAGE1'));
    const swapped = iwad.lumps.with(at, iwad.lumps[at + 1]).with(at + 1, iwad.lumps[at]);
    expect(changesTo({ ...iwad, lumps: swapped }).leftOut).toEqual(['NUKAGE2']);
    const twinned = addLumps(iwad, [newLump('OLD', flatOf(2))], { namespace: 'flats' });
    expect(changesTo(removeLumps(twinned, new Set([idOf('OLD')]))).leftOut).toEqual(['OLD']);
  });
});
