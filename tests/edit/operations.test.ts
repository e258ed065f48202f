import { describe, expect, it } from 'vitest';
import { BACK, FRONT } from '@shared/base/elements';
import { makeDoor } from '@shared/edit/door';
import { convertSelection } from '@shared/edit/elements';
import { findElements, replaceValues } from '@shared/edit/find';
import {
  changeLight,
  changeSurfaceLight,
  gradient,
  raiseSectors,
  raiseToNeighbour,
} from '@shared/edit/heights';
import {
  curveLines,
  flipLines,
  flipSidedefs,
  insertVertex,
  splitLines,
} from '@shared/edit/linedefs';
import { makeSector, mergeSectors } from '@shared/edit/sectors';
import { buildStairs } from '@shared/edit/stairs';
import { writeMap } from '@shared/formats/codec';
import { gameFor, GAMES } from '@shared/games/games';
import { doorKinds } from '@shared/games/rules/doors';
import { newMap, type MapDocument } from '@shared/map/document';
import {
  areaOf,
  blankMap,
  drawRoom,
  drawStroke,
  faultsOf,
  lineAt,
  misplacedSides,
  point,
  rectangle,
  roomAt,
  roomWithDais,
} from '../support/maps';
import { expectSound } from './expectSound';

const floors = (map: MapDocument, ids: number[]) =>
  ids.map((id) => map.need('sector', id).heightfloor);

describe('linedefs', () => {
  it('are split at an inserted vertex, or evenly', () => {
    const map = roomWithDais();
    const id = map.edit('Insert', (edit) => insertVertex(edit, point([0.3, 99.8])));
    expect([map.get('vertex', id), map.linesAtVertex(id).length]).toEqual([{ x: 0, y: 100 }, 2]);
    const pieces = map.edit('Split', (edit) => splitLines(edit, [1], 4));
    expect(pieces.map((piece) => map.sidedefOf(piece, FRONT)?.offsetx ?? 0).sort()).toEqual([
      0, 128, 256, 384,
    ]);
    expect(faultsOf(map)).toEqual([]);
  });

  it('bulge outwards into an arc', () => {
    const map = roomWithDais();
    map.edit('Curve', (edit) => curveLines(edit, [4], { pieces: 16, angleDegrees: 180 }));
    expect(areaOf(map, 1) / (128 ** 2 + (Math.PI * 64 ** 2) / 2)).toBeCloseTo(1, 2);
  });

  it('flip without changing what they face, unless their sidedefs are flipped', () => {
    const map = roomWithDais();
    map.edit('Flip', (edit) => flipLines(edit, [0, 4]));
    expect([map.sectorOf(0, FRONT), map.sectorOf(4, BACK), misplacedSides(map)]).toEqual([
      0,
      1,
      [],
    ]);
    expect(map.edit('Flip', (edit) => flipSidedefs(edit, [4])).sort()).toEqual([0, 1]);
    expect(faultsOf(map)).toContain('sector 1 is open');
  });
});

describe('sectors', () => {
  it('are repaired by making them again', () => {
    const map = roomWithDais();
    map.edit('Break', (edit) => {
      edit.setSide(0, FRONT, { sector: 1 });
      edit.setSide(5, BACK, { sector: 1 });
    });
    expect(map.edit('Make', (edit) => makeSector(edit, point([64, 256])))).toBe(0);
    expectSound(map);
    expect(() => map.edit('Make', (edit) => makeSector(edit, point([-64, 256])))).toThrow(
      'no lines enclose',
    );
  });

  it('merge into the first that was chosen', () => {
    const map = roomWithDais();
    map.edit('Merge', (edit) => mergeSectors(edit, [1, 0]));
    expect([map.ids('sector'), map.count('linedef'), areaOf(map, 1)]).toEqual([[1], 4, 512 ** 2]);
  });

  it('texture the walls that raising and lowering expose', () => {
    const map = roomWithDais();
    map.edit('Lower', (edit) => raiseSectors(edit, [1], 'ceiling', -8));
    map.edit('Lower', (edit) => raiseSectors(edit, [1], 'floor', -32));
    expect(map.sidedefOf(4, BACK)?.texturetop).toBe('STARTAN2');
    expect(map.sidedefOf(4, FRONT)?.texturebottom).toBe('STARTAN2');
  });

  it('rise to their neighbour, then to their ceiling, and no further', () => {
    const map = roomWithDais();
    const heights = [1, 2, 3].map(() => {
      map.edit('Raise', (edit) => raiseToNeighbour(edit, [0], 'floor', 1));
      return floors(map, [0])[0];
    });
    expect(heights).toEqual([16, 128, 128]);
  });

  it('take light in steps that come back to round numbers', () => {
    const map = roomWithDais(blankMap('udmf'));
    const levels = [128, -8].map((by) => {
      map.edit('Light', (edit) => changeLight(edit, [0], by));
      return map.need('sector', 0).lightlevel;
    });
    expect(levels).toEqual([255, 248]);
    map.edit('Light', (edit) =>
      changeSurfaceLight(edit, [{ kind: 'linedef', id: 0, side: FRONT, part: 'middle' }], -16),
    );
    expect(map.sidedefOf(0, FRONT)?.light).toBe(-16);
  });

  it('become stairs out of a wall, and take a gradient', () => {
    const map = roomWithDais();
    const steps = map.edit('Stairs', (edit) =>
      buildStairs(edit, [0], { steps: 4, depth: 32, rise: 8, movesCeiling: true }),
    );
    expect(floors(map, steps)).toEqual([8, 16, 24, 32]);
    expect(map.get('sector', steps[3])?.heightceiling).toBe(160);
    expect(map.sidedefOf(0, FRONT)?.texturebottom).toBe('STARTAN2');
    map.edit('Gradient', (edit) => {
      edit.set('sector', steps[3], { heightfloor: 68 });
      gradient(edit, steps, 'floor');
    });
    expect(floors(map, steps)).toEqual([8, 28, 48, 68]);
    expect(faultsOf(map)).toEqual([]);
  });

  it.each([
    [128, 384],
    [384, 128],
  ])('become one wide flight out of two walls, at %i and then %i', (...ys) => {
    const map = roomWithDais();
    map.edit('Split', (edit) => splitLines(edit, [0], 2));
    const walls = ys.map((y) => lineAt(map, 0, y));
    const steps = map.edit('Stairs', (edit) =>
      buildStairs(edit, walls, { steps: 3, depth: 32, rise: 8, movesCeiling: true }),
    );
    expect(floors(map, steps)).toEqual([8, 16, 24, 8, 16, 24]);
    expect(steps.map((id) => map.need('sector', id).heightceiling)).toEqual([
      136, 144, 152, 136, 144, 152,
    ]);
    expectSound(map);
  });

  it('keep their headroom where two flights cross', () => {
    const map = roomWithDais();
    const edges = [drawStroke(map, [96, 32], [32, 32]), drawStroke(map, [16, 48], [16, 112])];
    const feet = edges.flatMap(({ linedefs }) => linedefs);
    const steps = map.edit('Stairs', (edit) =>
      buildStairs(edit, feet, { steps: 3, depth: 32, rise: 8, movesCeiling: true }),
    );
    const headrooms = steps.map((id) => {
      const { heightfloor = 0, heightceiling = 0 } = map.need('sector', id);
      return heightceiling - heightfloor;
    });
    expect(new Set(headrooms)).toEqual(new Set([128]));
    expect(floors(map, [roomAt(map, 40, 40), roomAt(map, 40, 120)])).toEqual([8, 24]);
  });

  it('are selected by the lines that enclose them, and select the things in them', () => {
    const map = roomWithDais();
    expect(convertSelection(map, 'vertex', [0, 4, 5, 6, 7], 'sector')).toEqual([1]);
    expect(convertSelection(map, 'sector', [1], 'linedef')).toEqual([4, 5, 6, 7]);
    expect([0, 1].map((id) => convertSelection(map, 'sector', [id], 'thing'))).toEqual([[0], []]);
  });
});

describe('doors', () => {
  function doorway(map: MapDocument, key?: string) {
    drawRoom(map, rectangle(0, 0, 400, 64));
    drawStroke(map, [192, 0], [192, 64]);
    const [door] = drawStroke(map, [208, 0], [208, 64]).sectors;
    map.edit('Door', (edit) => makeDoor(edit, [door], { key }));
    return door;
  }

  it('shut, face outwards and have tracks that stay still', () => {
    const map = blankMap();
    const door = doorway(map, 'red');
    expect(map.need('sector', door).heightceiling).toBe(0);
    for (const id of [lineAt(map, 192, 32), lineAt(map, 208, 32)]) {
      expect([map.sectorOf(id, BACK), map.need('linedef', id).special]).toEqual([door, 28]);
      expect(map.sidedefOf(id, FRONT)?.texturetop).toBe('BIGDOOR2');
    }
    expect(map.need('linedef', lineAt(map, 200, 0)).dontpegbottom).toBe(true);
  });

  const WITH_DOORS = GAMES.filter(({ id }) => !/srb2|ringracers/.test(id));
  it.each(WITH_DOORS.flatMap(({ id, formats }) => formats.map((format) => [id, format] as const)))(
    'can be made and saved for %s in %s',
    (id, format) => {
      const map = blankMap(format, id);
      doorway(map, doorKinds(map.game).at(-1)?.title);
      const { special } = map.need('linedef', lineAt(map, 192, 32));
      expect(map.game.lineSpecials.get(special!)?.title).toMatch(/door/i);
      // Final Doom numbers its textures, so saving it takes the game's list of them.
      if (format !== 'psx-final') expect(() => writeMap(map)).not.toThrow();
    },
  );

  it('are refused in a game without them', () => {
    expect(() => doorway(blankMap('udmf', 'srb2'))).toThrow('has no doors');
  });
});

describe('finding and replacing', () => {
  it("finds a side's custom field, and the untagged as tag 0", () => {
    const map = roomWithDais(blankMap('udmf'));
    map.edit('Mark', (edit) => {
      edit.setSide(2, FRONT, { user_x: 3 });
      edit.set('sector', 0, { id: 4 });
    });
    expect(findElements(map, { kind: 'linedef', field: 'user_x', value: '3' })).toEqual([2]);
    const untagged = { kind: 'sector', field: 'tag', value: '0' } as const;
    expect(findElements(map, { ...untagged, value: '*' })).toEqual([0]);
    map.edit('Replace', (edit) => replaceValues(edit, untagged, '9'));
    expect([0, 1].map((id) => map.need('sector', id).id)).toEqual([4, 9]);
  });

  it.each([
    ['sector', 'heightfloor', '>0', [1]],
    ['sector', 'heightfloor', '0..16', [0, 1]],
    ['sector', 'flat', 'ceil?_*', [0, 1]],
    ['sector', 'flat', 'ceil', []],
    ['sector', 'tag', '8', [1]],
    ['linedef', 'twosided', 'false', [0, 1, 2, 3]],
    ['linedef', 'texturebottom', 'STARTAN2', [4, 5, 6, 7]],
    ['linedef', 'index', '6', [6]],
    ['thing', 'type', '1', [0]],
  ] as const)('finds a %s by %s %s', (kind, field, value, ids) => {
    const map = roomWithDais(blankMap('udmf'));
    map.edit('Tag', (edit) => edit.set('sector', 1, { id: 7, moreids: '8 9' }));
    expect(findElements(map, { kind, field, value })).toEqual(ids);
  });

  it.each(['-', '*'])('takes any texture %s to mean a blank only where it shows', (value) => {
    const map = roomWithDais();
    map.edit('Replace', (edit) => {
      edit.setSide(0, FRONT, { texturemiddle: '-' });
      edit.setSide(4, BACK, { texturebottom: '-' });
      replaceValues(edit, { kind: 'linedef', field: 'texture', value }, 'BRICK1', [0, 4]);
    });
    const having = (field: string, name: string) =>
      findElements(map, { kind: 'linedef', field, value: name });
    const parts = ['texturetop', 'texturemiddle', 'texturebottom'];
    expect(parts.map((field) => having(field, 'BRICK1'))).toEqual([[], [0], [4]]);
    expect(having('texturemiddle', '-')).toEqual([4, 5, 6, 7]);
  });

  it.each(['hexen', 'udmf'] as const)('replaces a tag among the arguments in %s', (format) => {
    const map = roomWithDais(blankMap(format));
    const replace = (kind: 'linedef' | 'thing') =>
      map.edit('Replace', (edit) => replaceValues(edit, { kind, field: 'tag', value: '16' }, '9'));
    map.edit('Set', (edit) => {
      edit.set('linedef', 0, { special: 12, arg0: 16, arg1: 16 });
      edit.set('linedef', 1, { special: 80, arg0: 16 });
      edit.set('linedef', 2, { special: 2, arg0: 16 });
      edit.set('thing', 0, { id: 3, special: 12, arg0: 16 });
    });
    expect([replace('linedef'), replace('thing')]).toEqual([[0], [0]]);
    expect(map.need('linedef', 0)).toMatchObject({ arg0: 9, arg1: 16 });
    expect(map.need('thing', 0)).toMatchObject({ id: 3, arg0: 9 });
  });

  it('takes twin tags of 0 and -1 for none, and replaces both', () => {
    const game = gameFor({ id: 'doom2', format: 'udmf', namespace: 'doom' });
    const map = roomWithDais(newMap('MAP01', game));
    map.edit('Replace', (edit) => {
      edit.set('linedef', 0, { special: 62, id: -1, arg0: 0 });
      replaceValues(edit, { kind: 'linedef', field: 'id', value: '-1' }, '9', [0]);
    });
    expect(map.need('linedef', 0)).toMatchObject({ id: 9, arg0: 9 });
  });

  it('replaces both halves of a tag in UDMF’s Doom namespace, each where it matches', () => {
    const game = gameFor({ id: 'doom2', format: 'udmf', namespace: 'doom' });
    const map = roomWithDais(newMap('MAP01', game));
    map.edit('Replace', (edit) => {
      edit.set('linedef', 0, { special: 62, id: 7, arg0: 7 });
      edit.set('linedef', 1, { special: 62, id: 3, arg0: 7 });
      replaceValues(edit, { kind: 'linedef', field: 'tag', value: '7' }, '9');
    });
    expect(map.need('linedef', 0)).toMatchObject({ id: 9, arg0: 9 });
    expect(map.need('linedef', 1)).toMatchObject({ id: 3, arg0: 9 });
  });

  it('passes over what has been deleted since the search was narrowed', () => {
    const query = { kind: 'sector', field: 'index', value: '*' } as const;
    expect(findElements(roomWithDais(), query, [1, 99])).toEqual([1]);
  });

  it('replaces only what matched, within a selection', () => {
    const map = roomWithDais(blankMap('udmf'));
    map.edit('Replace', (edit) => {
      edit.set('sector', 1, { id: 7, moreids: '8 9' });
      replaceValues(edit, { kind: 'linedef', field: 'texture', value: 'star*' }, 'BRICK1', [0, 4]);
      replaceValues(edit, { kind: 'sector', field: 'tag', value: '8' }, '20');
    });
    expect(findElements(map, { kind: 'linedef', field: 'texture', value: 'BRICK1' })).toEqual([
      0, 4,
    ]);
    expect(map.get('sector', 1)).toMatchObject({ id: 7, moreids: '20 9' });
    const query = { kind: 'thing', field: 'type', value: '1' } as const;
    expect(() => map.edit('Replace', (edit) => replaceValues(edit, query, 'imp'))).toThrow(
      'not a number',
    );
  });
});
