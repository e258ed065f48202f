import { describe, expect, it } from 'vitest';
import { NONE, type Fields, type Kind } from '@shared/base/elements';
import { InputError } from '@shared/base/errors';
import { hashTextureName } from '@shared/formats/binary/textureNumbers';
import { packMap, readMap, writeMap } from '@shared/formats/codec';
import { brokenReferences } from '@shared/formats/references';
import { gameFor } from '@shared/games/games';
import { newMap, type MapDocument } from '@shared/map/document';
import { concat, dword, latin1, record, type RawLump } from '../support/bytes';
import { set } from '../support/maps';
import { mapOf, recordsOf, roomLumps, savedLump } from './fixtures';

const between = (mark: string, ...names: string[]): RawLump[] =>
  [`${mark}_START`, ...names, `${mark}_END`].map((name) => [name]);

describe('reading binary maps', () => {
  it('gives Doom records only what is set', () => {
    const map = mapOf(roomLumps('doom'));
    const line = { v1: 0, v2: 1, sidefront: 0, sideback: NONE, blocking: true };
    expect(map.get('linedef', 0)).toEqual({ ...line, special: 11, id: 5 });
    expect(map.get('sidedef', 0)).toEqual({ offsety: -4, texturemiddle: 'STARTAN2', sector: 0 });
    expect(map.get('sector', 0)).toMatchObject({ heightfloor: -8, lightlevel: 160, special: 9 });
    expect(map.get('thing', 0)).toMatchObject({ angle: 90, type: 1, skill5: true, single: true });
  });

  it("spells out Hexen's arguments and activation", () => {
    const map = mapOf(roomLumps('hexen'));
    const door = {
      special: 12,
      arg0: 5,
      arg1: 16,
      arg2: 150,
      playeruse: true,
      repeatspecial: true,
    };
    expect(map.get('linedef', 0)).toMatchObject(door);
    expect(map.get('linedef', 1)).not.toHaveProperty('playercross');
    expect(map.get('thing', 0)).toMatchObject({ id: 9, height: 16, special: 80, arg4: 255 });
    set(map, 'linedef', 0, { playercross: true });
    expect(savedLump(map, 'LINEDEFS').subarray(4, 6)).toEqual(record(0x201));
  });

  it("parts an SRB2 thing's height and parameter from its flags and type", () => {
    const map = mapOf(roomLumps('doom', { THINGS: record(0, 0, 0, 0x312c, 0x0402) }), 'srb2');
    expect(map.get('thing', 0)).toMatchObject({ type: 300, extrainfo: 3, height: 64, flip: true });
  });

  it.each(['psx', 'psx-final', 'doom64'] as const)(
    'keeps the fractions of %s vertices',
    (format) => {
      const map = mapOf(roomLumps(format));
      expect(map.get('vertex', 2)).toEqual({ x: 256 + 1 / 65536, y: 0 });
      set(map, 'vertex', 0, { y: -1.75 });
      expect(savedLump(map, 'VERTEXES').subarray(0, 8)).toEqual(
        concat(dword(-0x8000), dword(-0x1c000)),
      );
    },
  );

  it('reads the console sectors and the top bit of Doom 64 flags', () => {
    const psx = { lightlevel: 160, color: 12, special: 9, id: 5, noreverb: true };
    expect(mapOf(roomLumps('psx')).get('sector', 0)).toMatchObject(psx);
    expect(mapOf(roomLumps('psx-final')).get('sector', 0)).toMatchObject(psx);
    const map = mapOf(roomLumps('doom64'));
    expect(map.get('sector', 0)).toMatchObject({
      colorfloor: 256,
      colorwallbottom: 203,
      secret: true,
    });
    const door = { special: 31, bluekey: true, playeruse: true, repeatspecial: true };
    expect(map.get('linedef', 0)).toMatchObject({
      ...door,
      mirrory: true,
      unknownflags: 0x8000000,
    });
  });
});

describe('texture numbers', () => {
  it("hash as Doom 64's remaster does", () => {
    expect(['?', 'F_SKYA', 'c1', 'SPACEB'].map(hashTextureName)).toEqual([111, 6451, 19904, 44097]);
  });

  it('become names where a resource has them, and are kept where none does', () => {
    const map = mapOf(roomLumps('doom64'), undefined, [between('T', '?', 'SPACEB', 'F_SKYA')]);
    expect(map.get('sidedef', 0)).toEqual({ offsety: -4, texturemiddle: 'SPACEB', sector: 0 });
    expect(map.get('sector', 0)).toMatchObject({
      texturefloor: '#19904',
      textureceiling: 'F_SKYA',
    });
    set(map, 'sidedef', 0, { texturetop: 'C1', texturebottom: '#7', texturemiddle: undefined });
    expect(savedLump(map, 'SIDEDEFS').subarray(4, 10)).toEqual(record(19904, 7, 111));
  });

  it("count in the cartridge's list when they are small", () => {
    const lumps = roomLumps('doom64', { SECTORS: record(0, 128, 2, 1, 0, 0, 0, 0, 0, 0, 0, 0) });
    const map = mapOf(lumps, undefined, [between('T', '?', 'C1', 'C2')]);
    expect(map.get('sector', 0)).toMatchObject({ texturefloor: 'C2', textureceiling: 'C1' });
  });

  it("count in Final Doom's two lists, and refuse a name that is in neither", () => {
    const main = [...between('T', 'ASH01', 'BRICK01'), ...between('F', 'GRAY01', 'SLIME01')];
    const map = mapOf(roomLumps('psx-final'), undefined, [main]);
    expect(map.get('sidedef', 0)).toEqual({ offsety: -4, texturemiddle: 'BRICK01', sector: 0 });
    set(map, 'sector', 0, { texturefloor: 'SLIME01' });
    expect(savedLump(map, 'SECTORS').subarray(4, 8)).toEqual(record(1, 1));
    set(map, 'sector', 0, { texturefloor: 'ASH01' });
    expect(() => writeMap(map)).toThrow(/sector 0: texturefloor = "ASH01" is not in the list/);
  });
});

describe('saving binary maps', () => {
  it('keeps flag bits that the game does not know, also in copies', () => {
    const LINEDEFS = record(0, 1, 0xb001, 0, 0, 0, -1, 1, 2, 1, 0, 0, 1, -1);
    const map = mapOf(roomLumps('doom', { LINEDEFS }), 'boom');
    set(map, 'linedef', 0, { dontpegtop: true });
    map.edit('Copy', (edit) => edit.add('linedef', map.need('linedef', 0)));
    const later = readMap({ ...packMap(map), game: { id: 'mbf21', format: 'doom' } });
    const flags = { blocklandmonsters: true, blockplayers: true, unknownflags: 0x8000 };
    expect([later.get('linedef', 0), later.get('linedef', 2)]).toMatchObject([flags, flags]);
  });

  it('changes only the bytes of the field, leaving junk and stray bytes', () => {
    const sectors = (light: number) =>
      concat(record(0, 128, 'FLAT1\0xy', 'ceil1_1', light, 0, 0), latin1('??'));
    const map = mapOf(roomLumps('doom', { SECTORS: sectors(160) }));
    set(map, 'sector', 0, { lightlevel: 96 });
    expect(savedLump(map, 'SECTORS')).toEqual(sectors(96));
  });

  it('clears the bit that two skills share when either is unticked', () => {
    const map = mapOf(roomLumps('doom'));
    set(map, 'thing', 0, { skill2: undefined });
    expect(savedLump(map, 'THINGS').subarray(8)).toEqual(record(6));
  });

  it("hides a builder's vertices, and keeps them only while the old nodes could use them", () => {
    const map = mapOf(roomLumps('doom', { VERTEXES: record(0, 0, 0, 256, 256, 0, 7, 7) }));
    expect(map.count('vertex')).toBe(3);
    set(map, 'vertex', 0, { x: -8 });
    expect(savedLump(map, 'VERTEXES')).toEqual(record(-8, 0, 0, 256, 256, 0, 7, 7));
    map.edit('Add', (edit) => edit.add('vertex', { x: 1, y: 2 }));
    expect(savedLump(map, 'VERTEXES')).toEqual(record(-8, 0, 0, 256, 256, 0, 1, 2));
  });

  it('gives a new Hexen map a BEHAVIOR that Hexen can load', () => {
    const map = newMap('MAP01', gameFor({ id: 'hexen', format: 'hexen' }));
    expect(savedLump(map, 'BEHAVIOR')).toEqual(
      concat(latin1('ACS\0'), dword(8), dword(0), dword(0)),
    );
  });

  it('opens a map with broken references, lists them, and leaves them broken', () => {
    const LINEDEFS = record(0, 0, 1, 0, 0, 0, -1, 2, 3, 1, 0, 0, -1, 9);
    const map = mapOf(
      roomLumps('doom', { LINEDEFS, SIDEDEFS: record(0, 0, '-', '-', '-', 65535) }),
    );
    const faults = (of: MapDocument) =>
      brokenReferences(of).map((f) => `${f.kind} ${f.id} ${f.field}`);
    const expected = [
      'linedef 1 v2',
      'linedef 1 sidefront',
      'linedef 1 sideback',
      'sidedef 0 sector',
    ];
    expect(faults(map)).toEqual(expected);
    map.edit('Add', (edit) => edit.set('linedef', 0, { v2: edit.add('vertex', { x: 9, y: 9 }) }));
    const saved = readMap(packMap(map));
    expect(faults(saved)).toEqual(expected);
    expect(saved.endsOf(0)?.[1]).toEqual({ x: 9, y: 9 });
    expect(saved.count('sector')).toBe(1);
  });

  it.each<[Kind, Fields, RegExp]>([
    ['vertex', { y: 32768 }, /vertex 0: y = 32768 is outside -32768\.\.32767; move it back/],
    ['vertex', { x: 0.5 }, /x = 0\.5 is not a whole number; round it, or convert the map to UDMF/],
    ['vertex', { zfloor: 0 }, /zfloor = 0 has no place in it/],
    ['linedef', { id: 70000 }, /linedef 0: id = 70000 is outside 0\.\.65535/],
    ['sidedef', { texturetop: 'TOOLONGNAME' }, /not a name of at most 8/],
    ['thing', { ambush: 1 }, /neither true nor false/],
  ])('refuses a %s with %o', (kind, fields, message) => {
    const map = mapOf(roomLumps('doom'));
    set(map, kind, 0, fields);
    expect(() => writeMap(map)).toThrow(message);
    expect(() => writeMap(map)).toThrow(
      expect.objectContaining({ place: expect.objectContaining({ elements: [{ kind, id: 0 }] }) }),
    );
  });
});

describe('sidedefs at the limit', () => {
  /** Two-sided lines whose sidedefs come in `looks` varieties. The first line is a switch. */
  function crowded(id: string, lines: number, looks: number) {
    const { vertex, sector } = mapOf(roomLumps('doom')).origin.contents;
    const linedef = Array.from({ length: lines }, (_, i) => {
      return {
        v1: 0,
        v2: 2,
        sidefront: 2 * i,
        sideback: 2 * i + 1,
        ...(i === 0 && { special: 11 }),
      };
    });
    const sidedef = Array.from({ length: 2 * lines }, (_, i) => {
      return {
        sector: 0,
        offsetx: 1 + ((i % looks) % 999),
        offsety: 1 + Math.floor((i % looks) / 999),
      };
    });
    return newMap('MAP01', gameFor({ id, format: 'doom' }), { vertex, sector, linedef, sidedef });
  }

  it('are shared to fit 80,000 of them, but never with a switch', () => {
    const map = crowded('boom', 40_000, 10);
    const saved = readMap(packMap(map));
    expect(saved.count('sidedef')).toBe(12);
    expect(saved.linesOfSidedef(saved.need('linedef', 0).sidefront)).toEqual([0]);
    const walls = (of: MapDocument) =>
      of
        .ids('linedef')
        .map((id) => of.sidedefOf(id, 1)?.offsetx)
        .join();
    expect(walls(saved)).toBe(walls(map));
  });

  it("are shared only past the limit of the map's engine", () => {
    const count = (id: string) => savedLump(crowded(id, 17_000, 10), 'SIDEDEFS').length / 30;
    expect([count('doom2'), count('boom')]).toEqual([12, 34_000]);
  });

  it('are refused when even that is not enough', () => {
    const save = () => writeMap(crowded('boom', 33_000, 66_000));
    expect(save).toThrow(InputError);
    expect(save).toThrow(
      /66,000 even with identical ones shared.*sidedefs 65535, .*convert the map/,
    );
  });

  it('are unshared by an edit of one wall', () => {
    const LINEDEFS = record(0, 1, 1, 0, 0, 0, -1, 1, 2, 1, 0, 0, 0, -1);
    const map = mapOf(roomLumps('doom', { LINEDEFS }));
    map.edit('Paint', (edit) => edit.setSide(1, 0, { texturemiddle: 'BRICK1' }));
    const saved = readMap(packMap(map));
    expect([0, 1].map((id) => saved.sidedefOf(id, 0)?.texturemiddle)).toEqual([
      'STARTAN2',
      'BRICK1',
    ]);
    expect(recordsOf(saved)).toEqual(recordsOf(map));
  });
});
