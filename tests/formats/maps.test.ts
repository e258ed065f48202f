import { zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { newLump, type Archive } from '@shared/archive/archive';
import { packHuffman } from '@shared/archive/compression/huffman';
import { newArchive, readArchive, writeArchive } from '@shared/archive/container';
import { MAP_FORMATS } from '@shared/base/elements';
import { writeMap } from '@shared/formats/codec';
import { addMap, findMaps, renameMap, replaceMap, unreadableMaps } from '@shared/formats/maps';
import { compressed, latin1, rawWad, textOf, type RawLump } from '../support/bytes';
import { lumpList, resaved } from '../support/lumps';
import { openEntry } from '../support/wads';
import { mapOf, recordsOf, roomLumps, wadOf } from './fixtures';

const mapNames = (archive: Archive) => findMaps(archive).map((entry) => entry.name);
const ROOM = rawWad(roomLumps('doom'));

function withRaisedFloor(archive: Archive, index = 0) {
  const entry = findMaps(archive)[index];
  const map = openEntry(archive, entry);
  map.edit('Raise', (edit) => edit.set('sector', 0, { heightfloor: 40 }));
  return replaceMap(archive, entry, writeMap(map));
}

const floors = (archive: Archive) =>
  findMaps(archive).map((entry) => openEntry(archive, entry).need('sector', 0).heightfloor);

describe('the maps of a WAD', () => {
  it('are told apart by format, back to back', () => {
    const archive = wadOf(MAP_FORMATS.flatMap((format) => roomLumps(format)));
    expect(findMaps(archive).map((entry) => entry.format)).toEqual(MAP_FORMATS);
  });

  it('are the same with lower-case names, junk after a NUL, or no built lumps', () => {
    const untidy = roomLumps('doom')
      .filter(([name, data]) => name === 'MAP01' || data?.length)
      .map(([name, data]): RawLump => [`${name.toLowerCase()}\0?!`.slice(0, 8), data]);
    expect(mapNames(wadOf(untidy))).toEqual(['MAP01']);
    expect(recordsOf(mapOf(untidy))).toEqual(recordsOf(mapOf(roomLumps('doom'))));
    expect(lumpList(withRaisedFloor(wadOf(untidy)))).toBe(lumpList(wadOf(untidy)));
  });

  it.each(['doom', 'udmf'] as const)('keep foreign lumps inside a %s map', (format) => {
    const lumps = roomLumps(format).toSpliced(2, 0, ['NOTES', latin1('mine')]);
    const archive = wadOf([...lumps, ['AFTER', latin1('x')]]);
    expect(findMaps(archive)[0].lumps).toHaveLength(lumps.length - 1);
    const saved = resaved(withRaisedFloor(archive));
    expect(lumpList(saved)).toBe(lumpList(archive));
    expect(textOf(saved.lumps[2].read())).toBe('mine');
  });

  it('end without ENDMAP, as SRB2 allows', () => {
    const open = roomLumps('udmf', { ENDMAP: undefined, ZNODES: latin1('XGL3') });
    const maps = findMaps(wadOf([...open, ['MUSIC', latin1('x')], ...roomLumps('udmf')]));
    expect(maps.map(lumpList)).toEqual(['TEXTMAP ZNODES', 'TEXTMAP ENDMAP']);
  });

  it('own the GL nodes of their name that stand a little apart', () => {
    const lumpsWith = (marker: string) =>
      lumpList(findMaps(wadOf([...roomLumps('doom'), ['DMXGUS'], [marker], ['GL_VERT']]))[0]);
    expect(lumpsWith('GL_MAP01')).toMatch(/ DMXGUS GL_MAP01 GL_VERT$/);
    expect(lumpsWith('GL_MAP02')).not.toContain('DMXGUS');
  });

  it('take their GL nodes along when renamed, and keep their key', () => {
    const archive = wadOf([...roomLumps('doom'), ['GL_MAP01'], ['GL_VERT'], ['OTHER']]);
    const [entry] = findMaps(archive);
    const moved = renameMap(archive, entry, 'longname');
    expect(lumpList(moved)).toMatch(/^LONGNAME THINGS .* GL_LEVEL GL_VERT OTHER$/);
    expect(findMaps(moved)[0].key).toBe(entry.key);
  });

  it('keep the GL lumps whose marker ZDBSP cut short', () => {
    const [, ...lumps] = roomLumps('doom');
    const [entry] = findMaps(wadOf([['CASTLE'], ...lumps, ['GL_CASTL'], ['GL_VERT'], ['OTHER']]));
    expect(lumpList(entry)).toMatch(/ GL_CASTL GL_VERT$/);
  });

  it('refuse a name that is taken or impossible', () => {
    const archive = wadOf(roomLumps('doom'));
    expect(() => addMap(archive, 'map01', [])).toThrow(/already a map/);
    expect(() => addMap(archive, 'MY MAP', [])).toThrow(/1 to 8 letters/);
    expect(() => addMap(archive, 'TEXTMAP', [])).toThrow(/lump of a map/);
  });

  it('say which lump is missing', () => {
    expect(() => mapOf(roomLumps('doom', { SECTORS: undefined }))).toThrow(
      'MAP01: the map has no SECTORS lump',
    );
  });
});

describe('nested maps', () => {
  const files = { 'maps/e1m2.wad': ROOM, 'maps/cut.wad': ROOM.subarray(0, 99), 'extra.wad': ROOM };
  const pk3 = readArchive('a.pk3', zipSync(files));

  it('go by their file under maps/, and a damaged one hides no other', () => {
    expect(mapNames(pk3)).toEqual(['E1M2', 'MAP01']);
    expect(unreadableMaps(pk3).map((error) => error.message)).toEqual([
      expect.stringMatching(/^a\.pk3: maps\/cut\.wad: offset \d+: .*cut short/),
    ]);
  });

  it('are saved in place, in a zip or a folder', () => {
    const folder = newArchive(
      'a',
      'folder',
      Object.entries(files).map(([path, data]) => newLump(path, data)),
    );
    for (const archive of [pk3, folder]) {
      const edited = withRaisedFloor(archive);
      expect(findMaps(edited)[0].key).toBe(findMaps(archive)[0].key);
      expect(edited.lumps.slice(1)).toEqual(archive.lumps.slice(1));
      expect(floors(resaved(edited))).toEqual([40, -8]);
    }
  });

  it('are added and renamed as files', () => {
    const added = addMap(pk3, 'MAP07', writeMap(mapOf(roomLumps('doom'))));
    expect(lumpList(added)).toBe('maps/e1m2.wad maps/cut.wad maps/MAP07.wad extra.wad');
    const changed = renameMap(added, findMaps(added)[1], 'MAP08');
    expect(lumpList(changed)).toBe('maps/e1m2.wad maps/cut.wad maps/MAP08.wad extra.wad');
  });

  it("are saved compressed in a Doom 64 cartridge's lump", () => {
    const inner = rawWad(roomLumps('doom64'), 'IWAD');
    const cartridge = wadOf([
      [compressed('MAP05'), packHuffman(inner), inner.length],
      ['ENDOFWAD'],
    ]);
    expect(findMaps(cartridge)).toMatchObject([{ name: 'MAP05', format: 'doom64' }]);
    const saved = withRaisedFloor(cartridge);
    expect(textOf(writeArchive(saved))).toContain(compressed('MAP05'));
    expect(floors(resaved(saved))).toEqual([40]);
  });
});
