import { describe, expect, it } from 'vitest';
import { newLump, type Archive } from '@shared/archive/archive';
import { Resources } from '@shared/assets/resources';
import { decodeText, encodeText } from '@shared/base/text';
import { findMaps } from '@shared/formats/maps';
import { gameFor } from '@shared/games/games';
import { addLumps, importFiles, type Namesake } from '@shared/workshop/changes';
import { copyLumps } from '@shared/workshop/copying';
import type { Destination } from '@shared/workshop/destination';
import { matcherFor, type LumpFilter } from '@shared/workshop/filtering';
import { treeOf, visibleEntries, type Grouping } from '@shared/workshop/listing';
import { moveLumps, nudgeLumps } from '@shared/workshop/moving';
import {
  folderNameFault,
  nameFault,
  patternOf,
  renameFolder,
  renameLump,
  renameLumps,
  renamingByPattern,
} from '@shared/workshop/renaming';
import { searchLump } from '@shared/workshop/search';
import {
  defineTextures,
  followingRenames,
  readTextureLump,
  spliceTextures,
} from '@shared/workshop/textureLumps';
import {
  archiveOf,
  flatOf,
  lumpList,
  lumpNamed,
  patchOf,
  resaved,
  rowsOf,
  textureLumps,
  textureOf,
} from '../support/lumps';

/** A name that ends in a slash picks that folder. */
function picked(archive: Archive, ...wanted: string[]) {
  const folders = wanted.filter((name) => name.endsWith('/'));
  const isWanted = (name: string) =>
    wanted.includes(name) || folders.some((folder) => name.startsWith(folder));
  return {
    folders,
    ids: new Set(archive.lumps.filter(({ name }) => isWanted(name)).map(({ id }) => id)),
  };
}
const idOf = (archive: Archive, name: string) => lumpNamed(archive, name).id;
const textOf = (archive: Archive, name: string) =>
  archive.lumps.filter((lump) => lump.name === name).map((lump) => decodeText(lump.read()).text);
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

  it('finds the same as a text is typed, taken back and changed', () => {
    const found = ['e', 'ea', 'eax', 'ea', 'e', 'ex', 'tex', 'end'].map((name) =>
      shown(wad, 'order', { name }),
    );
    const withE = 'README TEXTMAP ENDMAP VILE\\1 S_END';
    expect(found).toEqual([
      withE,
      'README',
      '',
      'README',
      withE,
      'TEXTMAP',
      'TEXTMAP',
      'ENDMAP S_END',
    ]);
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
  it('never puts a lump inside a map by adding, dropping or nudging', () => {
    const added = addLumps(wad, [newLump('X', flatOf(0))], { afterId: idOf(wad, 'MAP01') });
    expect(lumpList(added)).toMatch('ENDMAP X S_START');
    const dropped = moveLumps(wad, picked(wad, 'README'), { beforeId: idOf(wad, 'ENDMAP') });
    expect(lumpList(dropped)).toMatch(/^MAP01 TEXTMAP ENDMAP README/);
    expect(lumpList(nudgeLumps(wad, picked(wad, 'README'), 1))).toMatch(
      /^MAP01 TEXTMAP ENDMAP README/,
    );
    expect(nudgeLumps(wad, picked(wad, 'README'), -1)).toBe(wad);
  });

  it.each(['MAP01', 'TEXTMAP', 'ENDMAP'])("puts a map's kind of lump into it, at %s", (name) => {
    const added = addLumps(wad, [newLump('SCRIPTS', flatOf(0))], { afterId: idOf(wad, name) });
    expect(lumpList(added)).toMatch('MAP01 TEXTMAP SCRIPTS ENDMAP');
  });

  it('moves a lump into a namespace between its markers', () => {
    const moved = moveLumps(wad, picked(wad, 'README'), { namespace: 'sprites' });
    expect(lumpList(moved)).toMatch(/README S_END$/);
  });

  it('replaces a namesake only if told to, and only in its own namespace', () => {
    const asked: Namesake[] = [];
    const add = (to: Destination, replaces: boolean) =>
      importFiles(
        wad,
        [{ name: 'readme.txt', data: encodeText('new') }],
        to,
        (old) => asked.push(old) > 0 && replaces,
      );
    expect(textOf(add({ namespace: 'flats' }, true), 'README')).toHaveLength(2);
    expect(asked).toEqual([]);
    expect(textOf(add({ namespace: 'global' }, false), 'README')).toHaveLength(2);
    const replaced = add({ namespace: 'global' }, true);
    expect([lumpList(replaced), textOf(replaced, 'README')]).toEqual([lumpList(wad), ['new']]);
  });

  it('renames several lumps by what they have in common', () => {
    const sprites = archiveOf(['TROOA1', 'TROOB2B8']);
    const rename = (pattern: string) =>
      renameLumps(sprites, renamingByPattern(sprites.lumps, true, pattern));
    expect(patternOf(sprites.lumps, true)).toBe('TROO*');
    expect(lumpList(rename('IMP2*'))).toBe('IMP2A1 IMP2B2B8');
    expect(rename('TROO*')).toBe(sprites);
    expect(() => rename('DEMON*')).toThrow('1 to 8');
  });

  it('gathers moved lumps in their order', () => {
    const archive = archiveOf(['A', 'B', 'C', 'D']);
    expect(
      lumpList(moveLumps(archive, picked(archive, 'A', 'D'), { beforeId: idOf(archive, 'C') })),
    ).toBe('B A D C');
  });

  it('imports into a namespace, making its markers if need be', () => {
    const files = [{ name: 'my long flat.png', data: flatOf(1) }];
    expect(lumpList(importFiles(wad, files, { namespace: 'flats' }))).toMatch(
      /FF_START MY LONG {2}F_END$/,
    );
    expect(
      lumpList(
        importFiles(wad, [{ name: 'vile^2.lmp', data: flatOf(1) }], { namespace: 'sprites' }),
      ),
    ).toMatch('VILE\\1 VILE\\2 S_END');
  });

  it('copies from a WAD to a PK3 and back, with maps, namespaces and the backslash frame', () => {
    const all = (archive: Archive) => ({ ids: new Set(archive.lumps.map(({ id }) => id)) });
    const pk3 = copyLumps(wad, all(wad), archiveOf([], 'zip'));
    expect(lumpList(pk3)).toBe('maps/MAP01.wad README.txt sprites/VILE^1.lmp');
    const back = copyLumps(pk3, all(pk3), archiveOf([]));
    expect(lumpList(back)).toBe('MAP01 TEXTMAP ENDMAP README SS_START VILE\\1 SS_END');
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
    expect(lumpList(resaved(rename('Sprites/RINGa0.png')))).toBe(
      'Sprites/RINGA0.png Sprites/RINGa0.png',
    );
    expect(() => rename('Sprites/RINGA0.png')).toThrow('already has');
    expect(() => rename('../x')).toThrow('A path is');
    expect(() => renameLump(wad, idOf(wad, 'README'), 'NINECHARS')).toThrow('1 to 8');
  });
});

describe("a zip's folders", () => {
  const zip = archiveOf(['a/', 'a/b/x', 'a/b/y', 'a/z', 'c/x', 'root'], 'zip');

  it('move whole, and not into themselves', () => {
    const move = (name: string, to: Destination) => lumpList(moveLumps(zip, picked(zip, name), to));
    expect(move('a/b/', { folder: 'c/' })).toBe('a/ a/z c/x c/b/x c/b/y root');
    expect(move('a/', { afterId: idOf(zip, 'root') })).toBe('c/x root a/ a/b/x a/b/y a/z');
    expect(move('a/', { folder: 'a/b/' })).toBe(lumpList(zip));
    expect(move('root', { beforeId: idOf(zip, 'a/b/y') })).toBe('a/ a/b/x a/b/root a/b/y a/z c/x');
    expect(() => move('a/b/x', { folder: 'c/' })).toThrow('already has c/x');
  });

  it('stay unbroken runs when files are nudged', () => {
    const up = (name: string) => lumpList(nudgeLumps(zip, picked(zip, name), -1));
    expect(up('a/z')).toBe('a/ a/z a/b/x a/b/y c/x root');
    expect(up('c/')).toBe('c/x a/ a/b/x a/b/y a/z root');
    expect([up('c/x'), up('a/b/')]).toEqual([lumpList(zip), lumpList(zip)]);
  });

  it('are renamed in place', () => {
    expect(lumpList(renameFolder(zip, 'a/', 'd'))).toBe('d/ d/b/x d/b/y d/z c/x root');
    expect(['c', '..', 'x/y', ''].filter((name) => !folderNameFault(zip, 'a/', name))).toEqual([]);
  });
});

describe('pasting', () => {
  const game = gameFor({ id: 'doom2', format: 'doom' });
  const paste = (from: Archive, what: string[], into: Archive, to: Destination, replaces = false) =>
    copyLumps(from, picked(from, ...what), into, { to, game, replaces: () => replaces });

  it('puts lumps at the selection if it is of their kind, and else in their own namespace', () => {
    const into = archiveOf([
      ['ONE', 'text'],
      ['TWO', 'text'],
    ]);
    const pasted = paste(wad, ['README', 'VILE\\1'], into, { afterId: idOf(into, 'ONE') });
    expect(lumpList(pasted)).toBe('ONE README TWO SS_START VILE\\1 SS_END');
  });

  it('gives a map the next free name, or puts it in the place of its namesake', () => {
    const into = archiveOf(['MAP01', ['TEXTMAP', 'old'], 'ENDMAP']);
    const [both, replaced] = [false, true].map((replaces) =>
      paste(wad, ['MAP01'], into, { namespace: 'global' }, replaces),
    );
    expect(findMaps(both).map(({ name }) => name)).toEqual(['MAP01', 'MAP02']);
    expect(textOf(replaced, 'TEXTMAP')).toEqual(textOf(wad, 'TEXTMAP'));
  });

  it("puts a zip's files and folders into a chosen folder", () => {
    const from = archiveOf(['sprites/imp/a', 'sprites/b'], 'zip');
    const into = archiveOf(['sprites/old/c'], 'zip');
    const added = (what: string, to: Destination) =>
      lumpList(paste(from, [what], into, to)).replace('sprites/old/c ', '');
    expect(added('sprites/imp/a', { folder: 'sprites/old/' })).toBe('sprites/old/a');
    expect(added('sprites/imp/', { folder: 'sprites/old/' })).toBe('sprites/old/imp/a');
    expect(added('sprites/imp/a', { namespace: 'global' })).toBe('sprites/imp/a');
    expect(added('sprites/', { namespace: 'sprites' })).toBe('sprites/imp/a sprites/b');
  });
});

describe('texture lumps', () => {
  it('changes one TEXTURES entry, with a decimal point, and leaves the rest of the text alone', () => {
    const text =
      '// café\r\ntexture A,1,1{XScale 1.2 YScale 2.1}\r\n\r\nwalltexture  B , 2,2 { } // kept\r\n';
    const archive = archiveOf([['TEXTURES', encodeText(text, 'latin1')]]);
    const resources = new Resources([archive]);
    const [first] = readTextureLump(archive, 0, resources);
    const changed = spliceTextures(archive, archive.lumps[0].id, resources, [
      { at: 0, count: 1, added: [{ ...first, width: 3 }] },
    ]);
    expect(decodeText(changed.lumps[0].read())).toEqual({
      encoding: 'latin1',
      text: text.replace(
        /texture A.*/,
        'Texture "A", 3, 1\r\n{\r\n\tXScale 1.2\r\n\tYScale 2.1\r\n}',
      ),
    });
  });

  it.each([
    ['TEXTURES', [['TEXTURES', 'Texture A,1,1{} Texture B,1,1{} Texture C,1,1{}'] as const]],
    ['TEXTURE1', textureLumps(...['A', 'B', 'C'].map((name) => textureOf(name, 1, 1)))],
  ])('makes several changes to %s by the places before any', (_, specs) => {
    const archive = archiveOf(specs);
    const resources = new Resources([archive]);
    const changed = spliceTextures(archive, archive.lumps[0].id, resources, [
      { at: 0, count: 1, added: [] },
      { at: 3, count: 0, added: [textureOf('D', 1, 1)] },
      { at: 2, count: 1, added: [textureOf('E', 1, 1)] },
    ]);
    expect(readTextureLump(changed, 0, resources).map(({ name }) => name)).toEqual(['B', 'E', 'D']);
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

    const renamed = renameLump(changed, changed.lumps[0].id, 'R');
    const followed = followingRenames(changed, renamed, resources);
    expect(rowsOf(new Resources([iwad, followed], game).texture('NEW'))).toEqual(['2']);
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

it('gives no file of a folder a name that is hidden, or is that of a folder', () => {
  const [folder, zip] = (['folder', 'zip'] as const).map((kind) =>
    archiveOf(['decorate', 'a/b'], kind),
  );
  const names = ['.gitignore', 'decorate/imp.txt', 'a', 'a/c'];
  expect(names.filter((name) => !nameFault(folder, name))).toEqual(['a/c']);
  expect(names.filter((name) => !nameFault(zip, name))).toEqual(names);
});
