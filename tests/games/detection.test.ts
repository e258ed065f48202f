import { basename, dirname } from 'node:path';
import { describe, expect, it } from 'vitest';
import { newLump } from '@shared/archive/archive';
import { newArchive } from '@shared/archive/container';
import type { Fields, Kind, MapFormat } from '@shared/base/elements';
import { detectGame } from '@shared/formats/detect';
import { findMaps } from '@shared/formats/maps';
import { gameFor } from '@shared/games/games';
import { newMap } from '@shared/map/document';
import { roomWithDais } from '../support/maps';
import { CORPUS, describeWith, FREEDOOM1, FREEDOOM2 } from '../support/outside';
import { corpusFiles, openArchive, openEntry } from '../support/wads';
import { archiveOf } from './support';

function room(id: string, format: MapFormat = 'doom', name = 'MAP01') {
  return roomWithDais(newMap(name, gameFor({ id, format })));
}

function roomWith(kind: Kind, fields: Fields, id = 'mbf21', format: MapFormat = 'doom') {
  const map = room(id, format);
  map.edit('Plant', (edit) => edit.set(kind, 0, fields));
  return map;
}

function detect(map: ReturnType<typeof room>, lumps?: Record<string, string>, choice?: string) {
  const archive = archiveOf(map, lumps);
  return detectGame(archive, findMaps(archive)[0], [], choice);
}

describe('detection', () => {
  it("does not take the spots of Hexen's polyobjects for Doom's monsters", () => {
    const map = room('hexen', 'hexen');
    map.edit('Plant', (edit) =>
      [3000, 3001, 3002].map((type) => edit.add('thing', { type, x: 64, y: 64 })),
    );
    expect(detect(map).id).toBe('hexen');
  });

  it.each([
    ['doom2', 'doom'],
    ['heretic', 'doom'],
    ['strife', 'doom'],
    ['srb2', 'doom'],
    ['hexen', 'hexen'],
    ['zdoom', 'hexen'],
    ...[
      'boom',
      'heretic',
      'hexen',
      'strife',
      'zdoom',
      'eternity',
      'dsda',
      'srb2',
      'ringracers',
    ].map((id) => [id, 'udmf']),
    ['psx', 'psx'],
    ['doom64', 'doom64'],
  ] as [string, MapFormat][])('knows a new %s map in the %s format', (id, format) => {
    expect(detect(room(id, format))).toMatchObject({ id, format });
  });

  it('tells Doom from Doom II by the name', () => {
    expect(detect(room('doom', 'doom', 'E1M1')).id).toBe('doom');
  });

  it.each([
    ['linedef', { special: 242 }, 'boom'],
    ['linedef', { special: 0x3c07 }, 'boom'],
    ['sector', { special: 0x80 }, 'boom'],
    ['linedef', { special: 1024 }, 'mbf21'],
    ['linedef', { blockplayers: true }, 'mbf21'],
    ['linedef', { special: 340 }, 'zdoom'],
    ['linedef', { special: 386 }, 'eternity'],
    ['linedef', { special: 396 }, 'eternity'],
    ['linedef', { special: 271 }, 'doom2'],
    ['linedef', { unknownflags: 0xfe00 }, 'doom2'],
  ] as [Kind, Fields, string][])('takes a %s with %o for %s', (kind, fields, id) => {
    expect(detect(roomWith(kind, fields)).id).toBe(id);
  });

  it("is not misled by many sectors of another game's flat", () => {
    const map = roomWith('thing', { type: 3001 });
    map.edit('Borrow', (edit) => {
      for (let n = 0; n < 50; n++)
        edit.add('sector', { ...map.game.starters.sector, texturefloor: 'FLOOR03' });
    });
    expect(detect(map).id).toBe('doom2');
  });

  it.each([3001, 3002, 3006, 2007, 2011, 2048])('leaves thing %i to the flats', (type) => {
    for (const id of ['doom2', 'strife'])
      expect(detect(roomWith('thing', { type }, id)).id).toBe(id);
  });

  it.each([
    [290, 'doom2', 'eternity'],
    [344, 'zdoom', 'eternity'],
    [401, 'zdoom', 'eternity'],
    [242, 'boom', 'boom'],
  ])('takes special %i for %s, and beside an EMAPINFO for %s', (special, alone, beside) => {
    const map = roomWith('linedef', { special });
    expect([detect(map).id, detect(map, { EMAPINFO: '[MAP01]' }).id]).toEqual([alone, beside]);
  });

  it('believes what the archive declares', () => {
    expect(detect(room('doom2'), { COMPLVL: 'MBF21\r\n' }).id).toBe('mbf21');
    expect(detect(room('doom2'), { DEHACKED: 'Patch File\nDoom version = 2021\n' }).id).toBe(
      'mbf21',
    );
    expect(detect(roomWith('linedef', { special: 242 }), { COMPLVL: 'vanilla' }).id).toBe('doom2');
  });

  it('lets a resource settle a map that says nothing, but not overrule one that does', () => {
    const heretic = [newArchive('heretic.wad', 'iwad', [newLump('MUS_E1M1', new Uint8Array(1))])];
    const under = (map: ReturnType<typeof room>) => {
      const archive = archiveOf(map);
      return detectGame(archive, findMaps(archive)[0], heretic);
    };
    const silent = room('zdoom', 'udmf');
    silent.edit('Paint', (edit) =>
      silent.ids('sector').forEach((id) => edit.set('sector', id, { texturefloor: 'OWN' })),
    );
    expect(under(silent)).toEqual({ id: 'zdoom', format: 'udmf', base: 'heretic' });
    expect(under(room('zdoom', 'udmf'))).toEqual({ id: 'zdoom', format: 'udmf' });
  });

  it("takes the user's choice, and still finds a port's base", () => {
    expect(detect(room('heretic'), {}, 'zdoom')).toEqual({
      id: 'zdoom',
      format: 'doom',
      base: 'heretic',
    });
    expect(detect(room('srb2', 'udmf'), {}, 'srb2-draft').id).toBe('srb2-draft');
  });

  it('gives Doom specials to the ZDoomTranslated namespace, in any case', () => {
    const map = room('zdoom', 'udmf');
    map.edit('Rename', (edit) => edit.setGlobals({ namespace: 'ZDoomTranslated' }));
    expect(gameFor(detect(map)).lineSpecials.get(11)?.title).toBe('S1 Exit');
  });
});

describeWith([FREEDOOM1, FREEDOOM2], 'detection in Freedoom', () => {
  it.each([
    ['doom', FREEDOOM1],
    ['doom2', FREEDOOM2],
  ])('finds %s in every map', (id, { path }) => {
    const archive = openArchive(path);
    expect(new Set(findMaps(archive).map((entry) => detectGame(archive, entry).id))).toEqual(
      new Set([id]),
    );
  });
});

/** By the file's name or else its folder's: the game, then any other base. */
const EXPECTED: Record<string, string> = {
  boom: 'boom',
  'helion__boomactions.zip': 'mbf21',
  doom64: 'doom64',
  'eternity-udmf': 'eternity',
  heretic: 'heretic',
  '20heretics': 'zdoom heretic',
  hexen: 'zdoom',
  resource: 'zdoom',
  'wadptr__6fiffy0.wad': 'doom2',
  ringracers: 'ringracers',
  'srb2-binary': 'srb2',
  'srb2-pk3': 'srb2',
  'srb2-udmf': 'srb2',
  tricks: 'doom2',
  'zdoom-udmf': 'zdoom',
};

/** Maps from mods that define things of their own, with the lowest number of those. */
const FIRST_OWN_THING: Record<string, number> = {
  'rrsp3__DROWSY_JOURNEY.PKE': 890,
  'armageddon__map10.wad': 5059,
  hypnotoad90: 5058,
  '20heretics': 6255,
  'tgrdm3__NativeBase.wad': 193,
  thepast: 139,
  murder: 2025,
  'starmania__MAPST-MetallicCity-Refactor.pk3': 2305,
};

describeWith([CORPUS], 'the corpus', () => {
  it.each(corpusFiles().map((path) => [basename(path), path]))(
    'knows the game, things and specials of %s',
    (name, path) => {
      const about = <T>(table: Record<string, T>) => table[name] ?? table[name.split('__')[0]];
      const archive = openArchive(path);
      for (const entry of findMaps(archive)) {
        const map = openEntry(archive, entry);
        const { key, things, lineSpecials, sectorSpecials } = map.game;
        expect([key.id, key.base].join(' ').trim()).toBe(
          about(EXPECTED) ?? EXPECTED[basename(dirname(path))],
        );
        const used = (kind: Kind, field: string) =>
          [...new Set(map.table(kind).map((record) => Number(record![field] ?? 0)))].filter(
            Boolean,
          );
        expect(used('linedef', 'special').filter((special) => !lineSpecials.get(special))).toEqual(
          [],
        );
        expect(used('sector', 'special').filter((special) => !sectorSpecials.get(special))).toEqual(
          [],
        );
        const firstOwn = about(FIRST_OWN_THING) ?? Infinity;
        expect(
          used('thing', 'type').filter((type) => type < firstOwn && !things.get(type)),
        ).toEqual([]);
      }
    },
  );
});
