import { describe, expect, it } from 'vitest';
import { MAP_FORMATS, NONE, type Fields, type Kind, type MapFormat } from '@shared/base/elements';
import { readMap } from '@shared/formats/codec';
import { convertMap, targetOf } from '@shared/formats/convert/convert';
import { describeLoss } from '@shared/formats/convert/losses';
import { convertRecord } from '@shared/formats/convert/records';
import { findMaps } from '@shared/formats/maps';
import { gameFor } from '@shared/games/games';
import type { MapDocument } from '@shared/map/document';
import { latin1, record, type RawLump } from '../support/bytes';
import { mapOf, recordsOf, roomLumps, TEXTMAP, textMap, wadOf } from './fixtures';

/** Converts, then opens the result as if from a file, so that its game is detected afresh. */
function converted(map: MapDocument, format: MapFormat, gameId?: string) {
  const { packed, losses } = convertMap(map, targetOf(map.game, format, [], gameId));
  const lumps: RawLump[] = [
    ['MAP01'],
    ...packed.lumps.map(({ name, data }) => [name, data] as const),
  ];
  return { map: mapOf(lumps), lumps, losses: losses.map(describeLoss) };
}

/** Games are written as in "boom/doom". */
function translate(kind: Kind, fields: Fields, from: string, to: string) {
  const [source, target] = [from, to].map((name) => {
    const [id, format] = name.split('/');
    return gameFor({ id, format: format as MapFormat });
  });
  const losses: string[] = [];
  const route = { from: source, to: target };
  const result = convertRecord(kind, fields as never, route, (what) => losses.push(what));
  return { result: result as Fields, losses };
}

describe('converting a map', () => {
  it.each(MAP_FORMATS.flatMap((from) => MAP_FORMATS.map((to) => [from, to] as const)))(
    'from %s to %s gives a map of that format with the same shape',
    (from, to) => {
      const source = mapOf(roomLumps(from));
      const { map, lumps } = converted(source, to);
      expect(findMaps(wadOf(lumps))).toMatchObject([{ format: to }]);
      expect(map.get('vertex', 1)).toEqual({ x: 0, y: 256 });
      expect(map.get('linedef', 2)).toMatchObject({ v1: 2, v2: 0, sidefront: 2, sideback: NONE });
      expect(map.get('sector', 0)?.heightceiling).toBe(128);
      expect(map.get('thing', 0)).toMatchObject({ x: 32, y: 32, type: 1, skill1: true });
    },
  );

  it.each(['doom2', 'boom', 'mbf21', 'zdoom', 'heretic', 'strife'])(
    'from Doom format under %s to UDMF and back gives the same bytes, whatever the flags',
    (gameId) => {
      const LINEDEFS = record(0, 1, 0xffff, 999, 65535, 0, 0, 1, 2, 0x3200, 0, 7, 1, -1);
      const THINGS = record(1, 2, -90, 65535, 0xffff, 3, 4, 0, 1, 0);
      const lumps = roomLumps('doom', { LINEDEFS, THINGS });
      const there = converted(mapOf(lumps, gameId), 'udmf');
      const back = converted(there.map, 'doom');
      expect([...there.losses, ...back.losses]).toEqual([]);
      expect(there.map.get('linedef', 0)).toMatchObject({ special: 999, id: 65535, arg0: 65535 });
      expect(back.lumps).toEqual(lumps);
    },
  );

  it('from Hexen format to UDMF and back gives the same map and scripts', () => {
    const SCRIPTS = latin1('script 1 open {}');
    const source = mapOf(roomLumps('hexen', { SCRIPTS }));
    const there = converted(source, 'udmf');
    const back = converted(there.map, 'hexen');
    expect(there.lumps.map(([name]) => name).join(' ')).toBe(
      'MAP01 TEXTMAP BEHAVIOR SCRIPTS ENDMAP',
    );
    expect([...there.losses, ...back.losses]).toEqual([]);
    expect(back.lumps).toEqual(roomLumps('hexen', { SCRIPTS }));
  });

  it('lists what UDMF loses in the Doom format, and nothing that was only a default', () => {
    const extras = `author = "me"; probe { } vertex { x = 0.5; y = 0; }
      sector { gravity = 0.0; xscalefloor = 1.0; texturefloor = "flats/long.png"; textureceiling = "A"; }`;
    const BEHAVIOR = new Uint8Array(99);
    const lumps = roomLumps('udmf', { TEXTMAP: latin1(TEXTMAP + extras) }).toSpliced(2, 0, [
      'BEHAVIOR',
      BEHAVIOR,
    ]);
    const { map, losses } = converted(mapOf(lumps), 'doom');
    expect(losses).toEqual([
      'zfloor is dropped (vertex 2)',
      'x is rounded to a whole number (vertex 3)',
      'gravity is dropped (sector 1)',
      'texturefloor becomes FLOOR0_1: it is not a name of at most 8 plain characters (sector 1)',
      'skill2 is turned on: the format cannot set it on its own (thing 0)',
      'top-level blocks of unknown kinds are dropped',
      'the top-level field author is dropped',
      'the BEHAVIOR lump is dropped',
    ]);
    expect(map.get('sector', 0)?.lightlevel).toBe(160);
  });

  it('lists what Doom 64 loses', () => {
    expect(converted(mapOf(roomLumps('doom64')), 'udmf').losses).toEqual(
      expect.arrayContaining([
        'coloured light becomes one light level (sector 0)',
        expect.stringMatching(/^texturefloor is known by number only/),
        'the LIGHTS lump is dropped',
        'the MACROS lump is dropped',
      ]),
    );
  });

  it('refuses a shape that the format cannot hold, even where loss is allowed', () => {
    const tall = textMap(TEXTMAP.replace('128', '40000'));
    expect(() => converted(tall, 'hexen')).toThrow(/sector 0: heightceiling = 40000 is outside/);
  });

  it('keeps the id of a line that another line aims at', () => {
    const LINEDEFS = record(0, 1, 1, 254, 7, 0, -1, 1, 2, 1, 11, 7, 1, -1, 2, 0, 1, 11, 8, 2, -1);
    const { map } = converted(mapOf(roomLumps('doom', { LINEDEFS }), 'boom'), 'udmf', 'zdoom');
    expect(map.table('linedef').map((line) => line?.id)).toEqual([7, 7, undefined]);
  });

  it('to its own format changes nothing', () => {
    const map = textMap(TEXTMAP);
    const { packed } = convertMap(map, targetOf(map.game, 'udmf', []));
    expect(packed.lumps).toEqual(map.origin.lumps);
    expect(recordsOf(readMap(packed))).toEqual(recordsOf(map));
  });
});

describe('translating specials', () => {
  const REPEATED_USE = { playeruse: true, repeatspecial: true };

  it.each<[Fields, Fields]>([
    [{ special: 1 }, { special: 12, arg1: 16, arg2: 150, ...REPEATED_USE, monsteractivate: true }],
    [{ special: 26 }, { special: 13, arg1: 16, arg2: 150, arg3: 130, ...REPEATED_USE }],
    [
      { special: 62, id: 3 },
      { special: 206, arg0: 3, arg1: 32, arg2: 105, ...REPEATED_USE },
    ],
    [
      { special: 36, id: 3 },
      { special: 242, arg0: 3, arg1: 32, arg2: 136, playercross: true },
    ],
    [
      { special: 125, id: 3 },
      { special: 70, arg1: 3, monstercross: true },
    ],
    [
      { special: 253, id: 3 },
      { special: 223, arg0: 3, arg1: 4, arg2: 2 },
    ],
    [
      { special: 0x734b, id: 3 },
      { special: 200, arg0: 3, arg1: 16, arg2: 24, arg4: 24, ...REPEATED_USE },
    ],
    [{ id: 300 }, { special: 121, arg0: 44, arg4: 1 }],
  ])("gives Doom's %o as ZDoom does, and back", (doom, hexen) => {
    const there = translate('linedef', doom, 'boom/doom', 'zdoom/hexen');
    expect(
      Object.entries(there.result)
        .filter(([, value]) => value)
        .sort(),
    ).toEqual(Object.entries(hexen).sort());
    expect(there.losses).toEqual([]);
    expect(translate('linedef', hexen, 'zdoom/hexen', 'boom/doom')).toEqual({
      result: doom,
      losses: [],
    });
  });

  it("has a counterpart for every one of Boom's listed lines, which leads back to its like", () => {
    const boom = gameFor({ id: 'boom', format: 'doom' });
    for (const { special } of boom.lineSpecials.all) {
      const there = translate('linedef', { special, id: 9 }, 'boom/doom', 'zdoom/udmf');
      const back = translate('linedef', there.result, 'zdoom/udmf', 'boom/doom');
      expect([special, back.result.special, there.losses, back.losses]).toEqual([
        special,
        special,
        [],
        [],
      ]);
    }
  });

  it.each<[Kind, Fields, string, string, Fields]>([
    ['sector', { special: 9 }, 'boom/doom', 'zdoom/udmf', { special: 1024 }],
    ['sector', { special: 0xa1 }, 'boom/doom', 'zdoom/udmf', { special: 0x541 }],
    ['linedef', { special: 160 }, 'boom/doom', 'doom64/doom64', { special: 59 }],
    ['linedef', { special: 15 }, 'boom/doom', 'doom64/doom64', { special: 66 }],
    ['sector', { special: 15 }, 'heretic/doom', 'zdoom/hexen', { special: 79 }],
    [
      'linedef',
      { special: 26 },
      'doom2/doom',
      'doom64/doom64',
      { special: 1, bluekey: true, ...REPEATED_USE },
    ],
    ['linedef', { special: 11 }, 'doom2/doom', 'doom64/doom64', { special: 52, playeruse: true }],
    ['linedef', { special: 181, arg0: 1, arg2: 6 }, 'zdoom/hexen', 'zdoom/udmf', { id: 6 }],
    ['linedef', { special: 160, arg0: 1, arg4: 2 }, 'zdoom/hexen', 'zdoom/udmf', { arg0: 513 }],
    [
      'linedef',
      { special: 121, arg0: 6, arg1: 32 },
      'zdoom/hexen',
      'zdoom/udmf',
      { id: 6, midtex3d: true },
    ],
  ])('carries a %s with %o from %s to %s and back', (kind, given, from, to, expected) => {
    const there = translate(kind, given, from, to);
    const back = translate(kind, there.result, to, from);
    expect([there, back]).toMatchObject([
      { result: expected, losses: [] },
      { result: given, losses: [] },
    ]);
  });

  it.each<[Fields, string, string, RegExp]>([
    [
      { special: 62, id: 256 },
      'boom/doom',
      'zdoom/hexen',
      /special 206 is dropped: .* outside 0\.\.255/,
    ],
    [{ special: 80, arg0: 1, playeruse: true }, 'zdoom/udmf', 'boom/doom', /special 80 is dropped/],
    [
      { special: 11, playeruse: true, impact: true },
      'zdoom/udmf',
      'zdoom/hexen',
      /playeruse is turned off/,
    ],
    [{ special: 100, id: 1 }, 'srb2/doom', 'srb2/udmf', /must be set up again/],
  ])('says what becomes of %o from %s to %s', (line, from, to, message) => {
    expect(translate('linedef', line, from, to).losses).toEqual([expect.stringMatching(message)]);
  });
});

describe('the ZDoomTranslated namespace', () => {
  const from = gameFor({ id: 'zdoom', format: 'udmf', namespace: 'zdoomtranslated' });
  const into = (format: MapFormat, kind: Kind, fields: Fields): Fields =>
    convertRecord(kind, fields as never, { from, to: gameFor({ id: 'zdoom', format }) });

  it("has Doom's specials, which the Hexen format numbers otherwise", () => {
    expect(into('hexen', 'linedef', { special: 11 })).toMatchObject({ special: 243 });
    expect(into('hexen', 'sector', { special: 5 })).toMatchObject({ special: 69 });
    expect(into('hexen', 'thing', { type: 3001, special: 11 }).special).toBeUndefined();
  });

  it('keeps them in the Doom format', () => {
    expect(into('doom', 'linedef', { special: 62, arg0: 4 })).toMatchObject({ special: 62, id: 4 });
  });
});

it("takes a locked door to another game's key of that colour, or says that it cannot", () => {
  const blueDoorIn = (game: string) => translate('linedef', { special: 26 }, 'doom2/doom', game);
  expect(blueDoorIn('heretic/doom')).toMatchObject({ result: { special: 26 }, losses: [] });
  expect(blueDoorIn('hexen/hexen').losses).toEqual([expect.stringContaining('key chosen again')]);
});
