import { describe, expect, it } from 'vitest';
import { newLump, type Archive } from '@shared/archive/archive';
import { readArchive, writeArchive } from '@shared/archive/container';
import { Resources } from '@shared/assets/resources';
import { decodeText, encodeText } from '@shared/base/text';
import { findMaps } from '@shared/formats/maps';
import { gameFor } from '@shared/games/games';
import {
  addLumps,
  copyLumps,
  importFiles,
  moveLumps,
  nudgeLumps,
  renameLump,
} from '@shared/workshop/changes';
import {
  matcherFor,
  treeOf,
  visibleEntries,
  type Grouping,
  type LumpFilter,
} from '@shared/workshop/listing';
import { searchLump } from '@shared/workshop/search';
import { defineTextures, readTextureLump, spliceTextures } from '@shared/workshop/textureLumps';
import { archiveOf, flatOf, patchOf, rowsOf, textureLumps, textureOf } from '../support/lumps';

const names = (archive: Archive) => archive.lumps.map(({ name }) => name).join(' ');
const ids = (archive: Archive, ...wanted: string[]) =>
  new Set(archive.lumps.filter(({ name }) => wanted.includes(name)).map(({ id }) => id));
const idOf = (archive: Archive, name: string) => [...ids(archive, name)][0];
const wad = archiveOf([
  ['README', 'one\r\nTwo words'],
  'MAP01',
  ['TEXTMAP', 'namespace="zdoom";'],
  'ENDMAP',
  'S_START',
  ['VILE\\1', patchOf('1')],
  'S_END',
]);

describe('the list', () => {
  const shown = (archive: Archive, grouping: Grouping, filter: LumpFilter = { name: '' }) =>
    visibleEntries(treeOf(archive, grouping), () => true, matcherFor(archive, filter))
      .map(({ depth, title }) => '-'.repeat(depth) + title)
      .join(' ');

  it('groups by namespace, or by map and folder in the order of the file', () => {
    expect(shown(wad, 'namespace')).toBe(
      'Maps -MAP01 --TEXTMAP --ENDMAP Sprites -S_START -VILE\\1 -S_END Data -README',
    );
    expect(shown(wad, 'folder')).toBe(
      'README MAP01 -TEXTMAP -ENDMAP Sprites -S_START -VILE\\1 -S_END',
    );
    expect(shown(archiveOf(['a/', 'a/b/c', 'd', 'a/e'], 'zip'), 'folder')).toBe('a -b --c -e d');
  });

  it('filters by part of a name, by pattern and by type', () => {
    expect(shown(wad, 'namespace', { name: 'map01' })).toBe('Maps -MAP01');
    expect(shown(wad, 'order', { name: '*map' })).toBe('TEXTMAP ENDMAP');
    expect(shown(wad, 'namespace', { name: '', type: 'any picture' })).toBe('Sprites -VILE\\1');
  });

  it("lists and filters a zip's entries without unpacking one", () => {
    const zip = archiveOf(['sprites/a.png', 'b.txt'], 'zip');
    const sealed = {
      ...zip,
      lumps: zip.lumps.map((lump) => ({ ...lump, read: () => expect.fail('read') })),
    };
    expect(shown(sealed, 'namespace', { name: 'a.p' })).toBe('Sprites -a.png');
  });

  it('searches text', () =>
    expect(searchLump(wad, 0, 'TWO', 9)).toEqual([{ line: 2, excerpt: 'Two words' }]));
});

describe('changes', () => {
  it('never puts a lump inside a map by adding or nudging', () => {
    const added = addLumps(wad, [newLump('X', flatOf(0))], { afterId: idOf(wad, 'MAP01') });
    expect(names(added)).toMatch('ENDMAP X S_START');
    expect(names(nudgeLumps(wad, ids(wad, 'README'), 1))).toMatch(/^MAP01 TEXTMAP ENDMAP README/);
    expect(nudgeLumps(wad, ids(wad, 'README'), -1)).toBe(wad);
  });

  it('gathers moved lumps in their order', () => {
    const archive = archiveOf(['A', 'B', 'C', 'D']);
    expect(names(moveLumps(archive, ids(archive, 'A', 'D'), 2))).toBe('B A D C');
  });

  it('imports into a namespace, making its markers if need be', () => {
    const files = [{ name: 'my long flat.png', data: flatOf(1) }];
    expect(names(importFiles(wad, files, { namespace: 'flats' }))).toMatch(
      /FF_START MY LONG {2}F_END$/,
    );
    expect(
      names(importFiles(wad, [{ name: 'vile^2.lmp', data: flatOf(1) }], { namespace: 'sprites' })),
    ).toMatch('VILE\\1 VILE\\2 S_END');
  });

  it('copies from a WAD to a PK3 and back, with maps, namespaces and the backslash frame', () => {
    const all = (archive: Archive) => new Set(archive.lumps.map(({ id }) => id));
    const pk3 = copyLumps(wad, all(wad), archiveOf([], 'zip'));
    expect(names(pk3)).toBe('maps/MAP01.wad README.txt sprites/VILE^1.lmp');
    const back = copyLumps(pk3, all(pk3), archiveOf([]));
    expect(names(back)).toBe('MAP01 TEXTMAP ENDMAP README SS_START VILE\\1 SS_END');
    expect(findMaps(back)).toHaveLength(1);
  });

  it('keeps and saves names in a PK3 that differ only by case, and refuses true twins', () => {
    const pk3 = archiveOf(
      [
        ['Sprites/RINGA0.png', 'a'],
        ['Sprites/x.png', 'b'],
      ],
      'zip',
    );
    const rename = (name: string) => renameLump(pk3, idOf(pk3, 'Sprites/x.png'), name);
    expect(names(readArchive('x', writeArchive(rename('Sprites/RINGa0.png'))))).toBe(
      'Sprites/RINGA0.png Sprites/RINGa0.png',
    );
    expect(() => rename('Sprites/RINGA0.png')).toThrow('already has');
    expect(() => rename('../x')).toThrow('A path is');
    expect(() => renameLump(wad, idOf(wad, 'README'), 'NINECHARS')).toThrow('1 to 8');
  });
});

describe('texture lumps', () => {
  it('changes one TEXTURES entry, with a decimal point, and leaves the rest of the text alone', () => {
    const text =
      '// café\r\ntexture A,1,1{XScale 1.2 YScale 2.1}\r\n\r\nwalltexture  B , 2,2 { } // kept\r\n';
    const archive = archiveOf([['TEXTURES', encodeText(text, 'latin1')]]);
    const resources = new Resources([archive]);
    const [first] = readTextureLump(archive, 0, resources);
    const changed = spliceTextures(archive, archive.lumps[0].id, resources, {
      at: 0,
      count: 1,
      added: [{ ...first, width: 3 }],
    });
    expect(decodeText(changed.lumps[0].read())).toEqual({
      encoding: 'latin1',
      text: text.replace(
        /texture A.*/,
        'Texture "A", 3, 1\r\n{\r\n\tXScale 1.2\r\n\tYScale 2.1\r\n}',
      ),
    });
  });

  it("starts a PWAD's TEXTURE1 and PNAMES from the IWAD's, which they replace", () => {
    const iwad = archiveOf(
      [...textureLumps(textureOf('OLD', 1, 1, ['P', 0, 0])), ['P', patchOf('1')]],
      'iwad',
    );
    const game = gameFor({ id: 'doom2', format: 'doom' });
    const pwad = archiveOf([['Q', patchOf('2')]]);
    const changed = defineTextures(pwad, new Resources([iwad, pwad], game), [
      textureOf('NEW', 1, 1, ['Q', 0, 0]),
    ]);
    const resources = new Resources([iwad, changed], game);
    expect(['OLD', 'NEW'].map((name) => rowsOf(resources.texture(name)))).toEqual([['1'], ['2']]);
  });

  it('gives an SRB2 archive a TEXTURES', () => {
    const pk3 = archiveOf([['Patches/Q.lmp', patchOf('2')]], 'zip');
    const game = gameFor({ id: 'srb2', format: 'udmf' });
    const changed = defineTextures(pk3, new Resources([pk3], game), [
      textureOf('NEW', 1, 1, ['Q', 0, 0]),
    ]);
    expect(rowsOf(new Resources([changed], game).texture('NEW'))).toEqual(['2']);
  });
});
