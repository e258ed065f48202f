import { describe, expect, it } from 'vitest';
import { FRONT, type Fields } from '@shared/base/elements';
import { addThing } from '@shared/edit/things';
import { readMap } from '@shared/formats/codec';
import { convertMap, targetOf } from '@shared/formats/convert/convert';
import { describeLoss } from '@shared/formats/convert/losses';
import { lineReadings, thingReadings } from '@shared/formats/convert/srb2/readings';
import { gameFor } from '@shared/games/games';
import { parseRecipes } from '@shared/games/srb2/formulas';
import { LINE_RECIPES, RECIPE_TERMS, THING_RECIPES } from '@shared/games/srb2/recipes';
import { planesOf } from '@shared/geometry/planes';
import { slabsIn } from '@shared/geometry/slabs';
import type { MapDocument } from '@shared/map/document';
import type { Edit } from '@shared/map/edit';
import { blankMap, drawRoom, lineAt, rectangle, roomWithDais } from '../support/maps';
import { CORPUS, describeWith } from '../support/outside';
import { corpusFiles, openMap } from '../support/wads';

const TAG = 7;
const [ROOM, DAIS] = [0, 1];

/** The dais has the tag. The line is 96 long, in a control sector from 40 up to 100. */
function binaryMap(line: Fields, front: Fields = {}, more?: (edit: Edit) => unknown) {
  const map = roomWithDais(blankMap('doom', 'srb2'));
  drawRoom(map, rectangle(1024, 0, 1120, 64), { heightfloor: 40, heightceiling: 100 });
  const id = lineAt(map, 1072, 64);
  map.edit('Set up', (edit) => {
    edit.set('sector', DAIS, { id: TAG });
    edit.set('linedef', id, { id: TAG, ...line });
    edit.setSide(id, FRONT, front);
    more?.(edit);
  });
  return map;
}

function inUdmf(binary: MapDocument) {
  const { packed, losses } = convertMap(binary, targetOf(binary.game, 'udmf', []));
  const map = readMap(packed);
  const id = lineAt(map, 1072, 64);
  return {
    map,
    line: map.get('linedef', id),
    front: map.sidedefOf(id, FRONT),
    losses: losses.map(describeLoss),
  };
}

const argumentsOf = (record: Fields = {}, count: number) =>
  Array.from({ length: count }, (_, index) => record[`arg${index}`] ?? 0);

/** The 3D view has slope rules of its own for each format, so they are a second opinion. */
const heightsIn = (map: MapDocument) =>
  map
    .ids('sector')
    .map((id) => [
      planesOf(map).of(id),
      slabsIn(map, id).map(({ top, bottom, style }) => [
        top,
        bottom,
        style.isSolid,
        style.hasPlanes,
        style.hasSides,
      ]),
    ]);

describe('a binary SRB2 map in UDMF', () => {
  it.each<[Fields, Fields, number, number[]]>([
    [{ special: 76 }, {}, 76, [TAG, 96]],
    [{ special: 102, skewtd: true }, { texturetop: '#0631' }, 100, [TAG, 64, 1, 16, 8]],
    [{ special: 123, noclimb: true }, {}, 120, [TAG, 128, 0, 11]],
    [{ special: 175 }, { texturetop: '#255' }, 170, [TAG, 256, 0, 2, 18]],
    [{ special: 301, bouncy: true }, {}, 300, [3, 0]],
    [{ special: 404, blockmonsters: true }, { offsetx: 12 }, 403, [TAG, 1, 96, 12, 0]],
    [{ special: 485 }, { offsetx: 8 }, 484, [TAG, 8, -360, 8]],
    [{ special: 491 }, { offsetx: 700 }, 491, [TAG, 7]],
    [{ special: 534 }, {}, 510, [TAG, 1, 0, 96, 5]],
    [{ special: 546, effect6: true, noclimb: true }, { offsetx: 20 }, 541, [TAG, 0, -20, 1, 0]],
    [{ special: 713, netonly: true }, {}, 700, [2, 1, 1]],
  ])('has the arguments for %o with %o', (given, front, special, args) => {
    const { line, losses } = inUdmf(binaryMap(given, front));
    expect([line?.special, argumentsOf(line, args.length), losses]).toEqual([special, args, []]);
  });

  it('has every FOF as solid and as visible as it was', () => {
    const { lineSpecials } = gameFor({ id: 'srb2', format: 'doom' });
    const fofs = lineSpecials.all.filter(
      ({ special, category }) => category === 'FOFs' && special !== 259,
    );
    expect(fofs.length).toBeGreaterThan(50);
    for (const { special } of fofs) {
      const binary = binaryMap({ special });
      const { map, losses } = inUdmf(binary);
      expect([special, heightsIn(map), losses]).toEqual([special, heightsIn(binary), []]);
    }
  });

  it('slopes through things that were tagged by their angles', () => {
    const binary = binaryMap({ special: 704 }, {}, (edit) => {
      for (const [x, y, height] of [
        [1030, 8, 1],
        [1110, 8, 4],
        [1030, 56, 9],
      ])
        addThing(edit, { type: 750, x, y, height, angle: TAG, extrainfo: 1 });
    });
    expect(planesOf(binary).of(2).floor.slopeX).not.toBe(0);
    expect(heightsIn(inUdmf(binary).map)).toEqual(heightsIn(binary));
  });

  it('has colormaps, friction and specials as fields of sectors', () => {
    const spelt = { texturetop: '#0000FFK', texturemiddle: '#40220', texturebottom: '#102030Z' };
    const { map, line, front, losses } = inUdmf(
      binaryMap({ special: 606 }, spelt, (edit) => {
        edit.set('sector', DAIS, { special: 0x1053 });
        edit.set('linedef', 0, { special: 540, id: TAG });
        edit.setSide(0, FRONT, { offsetx: -100 });
      }),
    );
    expect(map.get('sector', DAIS)).toMatchObject({
      lightcolor: 0xff,
      lightalpha: 10,
      fadecolor: 0x102030,
      fadestart: 2,
      fadeend: 20,
      colormapfog: true,
      friction: 65535 / 65536,
      damagetype: 'Fire',
      triggertag: TAG,
      triggerline_plane: true,
      starpostactivator: true,
    });
    expect([map.get('sector', ROOM)?.lightcolor, line?.special, front?.texturetop]).toEqual([
      undefined,
      undefined,
      undefined,
    ]);
    expect(losses).toEqual([]);
  });

  it('has texts as text arguments, and a teleport aimed at its thing', () => {
    const named = inUdmf(
      binaryMap({ special: 443 }, { texturetop: 'OPENSESA', texturemiddle: 'ME' }),
    );
    expect([named.line?.stringarg0, named.front?.texturetop]).toEqual(['OPENSESAME', undefined]);
    const { map } = inUdmf(
      binaryMap({ special: 412 }, {}, (edit) => {
        for (const x of [256, 100]) addThing(edit, { type: 751, x, y: 256 });
      }),
    );
    expect([1, 2].map((id) => map.get('thing', id)?.id)).toEqual([TAG, undefined]);
  });

  it.each<[Fields, Fields]>([
    [{ type: 300 }, { arg0: 1 }],
    [{ type: 502, angle: 450, extrainfo: 2 }, { arg0: 17 }],
    [
      { type: 523, angle: 10, extrainfo: 8, objectspecial: true },
      { arg0: 80, arg1: 40 },
    ],
    [{ type: 703 }, { type: 700, arg0: 35, stringarg0: 'SFX_AMWTR4' }],
    [
      { type: 1104, angle: TAG, ambush: true },
      { arg0: 96, arg8: 1, angle: 100, pitch: 40 },
    ],
  ])('has the arguments for the thing %o', (thing, expected) => {
    const { map, losses } = inUdmf(
      binaryMap({ special: 9 }, {}, (edit) => addThing(edit, { x: 99, y: 99, ...thing })),
    );
    expect([map.get('thing', 1), losses]).toMatchObject([expected, []]);
  });

  it('lists what is not moved', () => {
    const binary = binaryMap({ special: 447 }, {}, (edit) => {
      edit.set('sector', DAIS, { special: 9 });
      addThing(edit, { type: 3999, x: 99, y: 99, ambush: true });
    });
    expect(inUdmf(binary).losses).toEqual([
      expect.stringMatching(/^special 9 is dropped.*sector 1/),
      expect.stringMatching(/^special 447 is kept, but must be set up again/),
      expect.stringMatching(/^ambush is kept, but .* does not read it/),
    ]);
  });
});

it('has recipes that use only known words, and give only numbers that UDMF has', () => {
  const [binary, udmf] = (['doom', 'udmf'] as const).map((format) =>
    gameFor({ id: 'srb2', format }),
  );
  const known = new Set([
    ...Object.keys({
      ...RECIPE_TERMS,
      ...lineReadings(binaryMap({}), 0),
      ...thingReadings({ x: 0, y: 0, type: 1 }),
    }),
    ...binary.fields.linedef.keys(),
    ...binary.fields.thing.keys(),
    ...['n', 'crushes'],
  ]);
  const [lines, things] = [LINE_RECIPES, THING_RECIPES].map((table) => [
    ...parseRecipes(table).values(),
  ]);
  const formulas = [...lines, ...things].flatMap(({ entries, lostWhen }) => [...entries, lostWhen]);
  const words = [...formulas, ...Object.values(RECIPE_TERMS)]
    .join(' ')
    .match(/\b[a-z]\w*\b(?!:)/g)!;
  expect(words.filter((word) => !known.has(word))).toEqual([]);
  expect(lines.filter(({ number }) => !udmf.lineSpecials.get(number))).toEqual([]);
  expect(things.filter(({ number }) => !udmf.things.get(number))).toEqual([]);
});

describeWith([CORPUS], 'released binary SRB2 maps', () => {
  it.each(corpusFiles().filter((path) => path.includes('srb2-binary')))(
    '%s keeps its slopes and FOFs in UDMF',
    (path) => {
      const binary = openMap(path);
      expect(heightsIn(inUdmf(binary).map)).toEqual(heightsIn(binary));
    },
  );
});
