import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import type { Archive } from '@shared/archive/archive';
import { identifyLumps } from '@shared/archive/identify';
import { Resources } from '@shared/assets/resources';
import { Song } from '@shared/assets/sound/synthesizer';
import { messageOf, unlessFaulty } from '@shared/base/errors';
import { remembered } from '@shared/base/remembered';
import { encodeText } from '@shared/base/text';
import { buildMap } from '@shared/builders/build';
import type { BuildOptions } from '@shared/builders/options';
import { packMap } from '@shared/formats/codec';
import { detectGame } from '@shared/formats/detect';
import { addMap, findMaps, type MapEntry } from '@shared/formats/maps';
import type { GameKey } from '@shared/games/game';
import { gameInFormat } from '@shared/games/games';
import { replaceData } from '@shared/workshop/changes';
import { decodeFor, viewsOf, type LumpContext, type View } from '@shared/workshop/contents';
import { withLineEndsOf } from '@shared/workshop/lineEnds';
import type { LumpTable } from '@shared/workshop/tables/table';
import { languageOf } from '@shared/workshop/textLanguage';
import { archiveOf } from '../support/lumps';
import { blankMap, drawRoom, roomWithDais } from '../support/maps';
import { CORPUS, describeWith, FREEDOOM1, FREEDOOM2 } from '../support/outside';
import { corpusFiles, openArchive } from '../support/wads';

function surroundingsOf(archive: Archive) {
  const games = new Map<MapEntry, GameKey>();
  const gameOf = (entry: MapEntry) => remembered(games, entry, () => detectGame(archive, entry));
  return { archive, resources: new Resources([archive]), maps: findMaps(archive), gameOf };
}

function shown<Contents>(archive: Archive, name: string, view: View) {
  const context = {
    ...surroundingsOf(archive),
    index: archive.lumps.findIndex((lump) => lump.name === name),
  };
  expect(viewsOf(context)[0]).toBe(view);
  return decodeFor(view, context) as Contents;
}

const tablesOf = (archive: Archive, name: string) =>
  shown<{ tables: LumpTable[] }>(archive, name, 'table').tables;
const rowsOf = (table: LumpTable) =>
  Array.from({ length: table.rowCount }, (_, index) => table.row(index));

/** A slanted pillar makes the node builder split walls. */
function builtRoom(map = blankMap(), options: BuildOptions = {}) {
  roomWithDais(map);
  drawRoom(map, [
    [20, 30],
    [30, 50],
    [50, 24],
  ]);
  return { map, wad: addMap(archiveOf([]), 'MAP01', buildMap(packMap(map), options).lumps) };
}

describe('map lumps as tables', () => {
  it.each([
    ['doom', 'doom2', 4],
    ['psx', 'psx', 8],
    ['doom64', 'doom64', 8],
  ] as const)("marks the node builder's vertices in the %s format", (format, game, byteCount) => {
    const { map, wad } = builtRoom(blankMap(format, game));
    const rows = rowsOf(tablesOf(wad, 'VERTEXES')[0]);
    expect(rows.findIndex((row) => row.remark)).toBe(map.count('vertex'));
    const { x, y } = map.need('vertex', map.ids('vertex')[2]);
    expect(rows[2]).toEqual({
      cells: [x, y],
      bytes: { offset: 2 * byteCount, count: byteCount },
      place: { elements: [{ kind: 'vertex', id: 2 }] },
    });
  });

  it.each([
    ['vanilla', 'NODES'],
    ['deepbsp', 'NODES'],
    ['gl2', 'GL_NODES'],
    ['gl5', 'GL_NODES'],
    ['xnod', 'NODES'],
    ['zgln', 'SSECTORS'],
    ['xgl3', 'SSECTORS'],
  ] as const)(
    'shows %s nodes as a tree in which every subsector is a child once',
    (nodes, lump) => {
      const [table] = tablesOf(builtRoom(blankMap('doom', 'zdoom'), { nodes }).wad, lump);
      const leaves = rowsOf(table)
        .flatMap(({ cells }) => cells.slice(-2))
        .filter((cell) => /^subsector/.test(String(cell)));
      expect(leaves.sort()).toEqual(
        Array.from({ length: table.rowCount + 1 }, (_, i) => `subsector ${i}`).sort(),
      );
    },
  );

  it('lists every linedef in some block, and a leaf for every subsector', () => {
    const { map, wad } = builtRoom(blankMap('doom64', 'doom64'));
    const listed = rowsOf(tablesOf(wad, 'BLOCKMAP')[0]).flatMap((row) =>
      row.place!.elements!.map(({ id }) => id),
    );
    expect(new Set(listed).size).toBe(map.count('linedef'));
    expect(tablesOf(wad, 'LEAFS')[0].rowCount).toBe(tablesOf(wad, 'SSECTORS')[0].rowCount);
  });
});

it('decodes SWITCHES, both kinds of LIGHTS and a text screen', () => {
  const bytes = (text: string) => encodeText(text, 'latin1');
  const wad = archiveOf([
    ['SWITCHES', bytes('SW1A\0\0\0\0\0SW2A\0\0\0\0\0\x03\0'.padEnd(40, '\0'))],
    ['LIGHTS', bytes('\xff\x80\0\0')],
    ['ENDOOM', bytes('\xdb\x9e\xfe\x07'.padEnd(4000, '\0'))],
  ]);
  expect(rowsOf(tablesOf(wad, 'SWITCHES')[0]).map(({ cells }) => cells)).toEqual([
    ['SW1A', 'SW2A', 3],
  ]);
  expect(shown(wad, 'LIGHTS', 'lights')).toEqual({ lights: [{ number: 0, colour: 0xff8000 }] });
  expect(shown<{ cells: object[] }>(wad, 'ENDOOM', 'screen').cells.slice(0, 2)).toMatchObject([
    { glyph: '█', ink: 0xffff55, paper: 0xaa, blinks: true },
    { glyph: '■' },
  ]);
  const doom64 = archiveOf([
    'MAP01',
    'THINGS',
    'LINEDEFS',
    ['LIGHTS', bytes('\x01\x02\x03\0\x07\0')],
  ]);
  expect(shown(doom64, 'LIGHTS', 'lights')).toEqual({
    lights: [{ number: 256, colour: 0x010203, tag: 7 }],
  });
});

describe('text', () => {
  it.each([
    ['a\r\nb\r\n', 'a\nx\nb\n', 'a\r\nx\r\nb\r\n'],
    ['a\rb', 'a\nc', 'a\rc'],
    ['a\r\nb\nc\r\nd\r\ne\n', 'a\nb\nc\nx\nd\ne\n', 'a\r\nb\nc\r\nx\r\nd\r\ne\n'],
    ['a\r\nb\n', 'a\nb\n', 'a\r\nb\n'],
  ])('keeps the line ends of %j', (original, edited, expected) =>
    expect(withLineEndsOf(original, edited)).toBe(expected),
  );

  it('tells a language by path, or else by contents', () => {
    const paths = ['ZMAPINFO.txt', 'Lua/mapinfo.lua', 'SOC_MAIN', 'SCRIPTS', 'imp.txt', 'README'];
    expect(
      paths.map((path) => languageOf(path, path === 'imp.txt' ? '// x\nACTOR Imp2' : '')),
    ).toEqual(['MAPINFO', 'Lua', 'SOC', 'ACS', 'DECORATE or ZScript', undefined]);
  });
});

/** The corpus has two covers of John Cage's 4'33". */
const SILENT_SONGS = ['Music/D_DM2TTL', 'Music/D_DM2INT'];
const SHORTEST_SONG_SECONDS = 1;

/** It has notes unless it is meant to have none, and lasts until the last of them has begun. */
function expectPlayable(song: Song, isSilent: boolean) {
  const starts = song.notes().map(({ startSeconds }) => startSeconds);
  expect(starts.length === 0).toBe(isSilent);
  expect(song.seconds).toBeGreaterThanOrEqual(isSilent ? 0 : SHORTEST_SONG_SECONDS);
  expect(starts.filter((start) => start > song.seconds + 0.001)).toEqual([]);
}

/** Decodes what each lump's first viewer shows, down into nested WADs, and gives the faults. */
function faultsOfViewing(around: Omit<LumpContext, 'index'>): string[] {
  return around.archive.lumps.flatMap((lump, index) => {
    try {
      const context = { ...around, index };
      const views = viewsOf(context);
      const { tables = [], midi } = decodeFor(views[0], context) as {
        tables?: LumpTable[];
        midi?: Uint8Array;
      };
      for (const table of tables)
        if (table.rowCount > 0) for (const row of [0, table.rowCount - 1]) table.row(row);
      if (midi) expectPlayable(new Song(midi), SILENT_SONGS.includes(lump.name));
      if (!views.includes('lumps')) return [];
      return faultsOfViewing({
        ...around,
        archive: (decodeFor('lumps', context) as { wad: Archive }).wad,
      });
    } catch (error) {
      return `${around.archive.name}: ${lump.name}: ${messageOf(error)}`;
    }
  });
}

describeWith([FREEDOOM1, FREEDOOM2], 'Freedoom', () => {
  it.each([FREEDOOM1.path, FREEDOOM2.path])('knows and shows the lumps of %s', (path) => {
    const archive = openArchive(path);
    const unknown = [...archive.lumps.keys()]
      .map(identifyLumps(archive))
      .filter((type) => type === 'unknown');
    expect(unknown.length / archive.lumps.length).toBeLessThan(0.01);
    expect(faultsOfViewing(surroundingsOf(archive))).toEqual([]);
  });
});

describeWith([CORPUS], 'the corpus', () => {
  it('shows every lump', () => {
    expect(
      corpusFiles().flatMap((path) => faultsOfViewing(surroundingsOf(openArchive(path)))),
    ).toEqual([]);
  });
});

it('gives rows or a reason, never a crash, for a map lump that is damaged', () => {
  const wads = [
    builtRoom(blankMap('doom64', 'doom64')),
    ...(['gl5', 'xgl3', 'znod'] as const).map((nodes) =>
      builtRoom(blankMap('doom', 'zdoom'), { nodes }),
    ),
  ];
  const damage = fc.array(fc.tuple(fc.nat(60), fc.constantFrom(0, 1, 127, 255)), { maxLength: 3 });
  const holds = fc.property(
    fc.constantFrom(...wads),
    fc.nat(),
    damage,
    fc.nat(400),
    ({ map, wad }, pick, edits, length) => {
      const index = 1 + (pick % (wad.lumps.length - 1));
      const data = wad.lumps[index].read().slice(0, length);
      for (const [at, byte] of edits) data[at] = byte;
      const archive = replaceData(wad, wad.lumps[index].id, data);
      const context = {
        ...surroundingsOf(archive),
        index,
        gameOf: ({ format }: MapEntry) => gameInFormat(map.game.key, format),
      };
      const { tables = [] } = (unlessFaulty(() => decodeFor(viewsOf(context)[0], context)) ??
        {}) as { tables?: LumpTable[] };
      for (const table of tables)
        for (const row of rowsOf(table)) expect(row.cells).toHaveLength(table.headings.length);
    },
  );
  fc.assert(holds, { seed: 4, numRuns: 400 });
});
