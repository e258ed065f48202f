import { describe, expect, it } from 'vitest';
import { newLump } from '@shared/archive/archive';
import { newArchive } from '@shared/archive/container';
import type { Fields } from '@shared/base/elements';
import { encodeText } from '@shared/base/text';
import { checkMap } from '@shared/checks/check';
import { ruleChangersIn } from '@shared/checks/progress/doubts';
import { progressOf } from '@shared/checks/progress/progress';
import { flipLines } from '@shared/edit/linedefs';
import { findMaps } from '@shared/formats/maps';
import { gameFor } from '@shared/games/games';
import { newMap, type MapDocument } from '@shared/map/document';
import { drawRoom, drawStroke, lineAt, rectangle, roomAt, set, type XY } from '../support/maps';
import { describeWith, FREEDOOM1, FREEDOOM2 } from '../support/outside';
import { openArchive, openEntry, openMap } from '../support/wads';
import { place, setLine } from './support';

/** A hall running east: the start, a middle stretch from x = 256, and an exit switch at the far end. */
function hall(
  middle: Fields,
  { width = 128, game = 'doom2', name = 'MAP01', far = {} as Fields } = {},
) {
  const map = newMap(name, gameFor({ id: game, format: 'doom' }));
  drawRoom(map, rectangle(0, 0, 512 + width, 128), { heightceiling: 256 });
  for (const x of [256, 256 + width]) drawStroke(map, [x, 0], [x, 128]);
  set(map, 'sector', roomAt(map, 260, 64), middle);
  set(map, 'sector', roomAt(map, 500 + width, 64), far);
  setLine(map, [512 + width, 64], { special: 11 });
  place(map, 1, [64, 64]);
  return map;
}

/** Makes a line that runs north or south face one way. */
function turn(map: MapDocument, at: XY, facesWest: boolean) {
  const line = lineAt(map, ...at);
  const [start, end] = map.endsOf(line)!;
  if (start.y > end.y !== facesWest) map.edit('Flip', (edit) => flipLines(edit, [line]));
}

const SHUT = { heightceiling: 0, id: 1 };
const START_WALL = [0, 64] as const;
const canFinish = (map: MapDocument) => progressOf(map)!.every((progress) => progress.isFinishable);
const verdicts = (map: MapDocument) =>
  checkMap(map, { only: ['exit-unreachable', 'exit-unproved'] }).map(
    ({ severity, message }) => `${severity}: ${message}`,
  );

describe('a player', () => {
  it.each([
    ['steps up 24', { heightfloor: 24 }, true],
    ['not 25', { heightfloor: 25 }, false],
    ['ducks under 56', { heightceiling: 56 }, true],
    ['not 55', { heightceiling: 55 }, false],
  ])('%s', (_, middle, isFinishable) => expect(canFinish(hall(middle))).toBe(isFinishable));

  it('runs across a narrow pit, but not a wide one', () => {
    expect([96, 320].map((width) => canFinish(hall({ heightfloor: -128 }, { width })))).toEqual([
      true,
      false,
    ]);
  });

  it.each([
    [33, []],
    [32, [expect.stringMatching(/^note: .*squeezing/)]],
    [31, [expect.stringMatching(/^error: .*too narrow/)]],
  ])('fits between pillars, or is not counted on to: %i apart', (gap, verdict) => {
    const map = hall({});
    for (const [bottom, top] of [
      [8, 48],
      [48 + gap, 120],
    ]) {
      drawRoom(map, rectangle(120, bottom, 136, top), { heightfloor: 256 });
    }
    expect(verdicts(map)).toEqual(verdict);
  });

  it.each([
    ['pillars', 30, [24, 64, 104], [expect.stringMatching(/^note: .*behind solid scenery/)]],
    ['pillars with a gap', 30, [20, 108], []],
    ['barrels', 2035, [24, 64, 104], []],
  ])('is stopped by scenery only if it leaves no way: %s', (_, type, rows, verdict) => {
    const map = hall({});
    for (const y of rows) place(map, type, [256, y]);
    expect(verdicts(map)).toEqual(verdict);
  });

  it('does not get through a door because its two sills are one small sector', () => {
    const map = newMap('MAP01', gameFor({ id: 'doom2', format: 'doom' }));
    drawRoom(map, rectangle(0, 0, 512, 64));
    for (const x of [224, 248, 264, 288]) drawStroke(map, [x, 0], [x, 64]);
    const sill = roomAt(map, 230, 32);
    const sides = map.sidedefsOfSector(roomAt(map, 280, 32));
    for (const side of sides) set(map, 'sidedef', side, { sector: sill });
    setLine(map, [512, 32], { special: 11 });
    place(map, 1, [64, 32]);
    expect(canFinish(map)).toBe(true);
    set(map, 'sector', roomAt(map, 256, 32), SHUT);
    expect(canFinish(map)).toBe(false);
  });

  it('presses a switch through a fence, but not from behind', () => {
    const finishes = [true, false].map((facesWest) => {
      const map = hall({}, { width: 16 });
      setLine(map, [256, 64], { blocking: true });
      setLine(map, [272, 64], { special: 11 });
      turn(map, [272, 64], facesWest);
      return canFinish(map);
    });
    expect(finishes).toEqual([true, false]);
  });

  it.each([
    ['every time', 97, true, [expect.stringMatching(/^note: .*teleports a player away/)]],
    ['once', 39, true, []],
    ['from the other side', 97, false, []],
  ])('is turned back only by a line that teleports %s', (_, special, facesWest, verdict) => {
    const map = hall({});
    set(map, 'sector', roomAt(map, 64, 64), { id: 2 });
    place(map, 14, [128, 64]);
    setLine(map, [256, 64], { special, id: 2 });
    turn(map, [256, 64], facesWest);
    expect(verdicts(map)).toEqual(verdict);
  });

  it('kills a walled-in boss brain with a crusher, and is not counted on to without', () => {
    const map = hall(SHUT);
    setLine(map, [640, 64], { special: undefined });
    drawRoom(map, rectangle(0, 512, 64, 576), { id: 3 });
    place(map, 88, [32, 544]);
    expect(verdicts(map)).toEqual([expect.stringMatching(/^note: .*a blast/)]);
    setLine(map, START_WALL, { special: 49, id: 3 });
    expect(verdicts(map)).toEqual([]);
  });

  it.each([
    ['a door', SHUT, 103],
    ['a lift', { heightfloor: 128, id: 1 }, 62],
    ['a floor that sinks', { heightfloor: 128, id: 1 }, 23],
    ['a bridge that rises', { heightfloor: -512, id: 1 }, 18],
    ['a door that is shot', SHUT, 46],
  ])('gets past %s once its line is there', (_, middle, special) => {
    const map = hall(middle, { width: 512 });
    expect(canFinish(map)).toBe(false);
    setLine(map, START_WALL, { special, id: 1 });
    expect(canFinish(map)).toBe(true);
  });

  it('climbs stairs that have to be built', () => {
    const map = hall({ id: 1 }, { far: { heightfloor: 32, texturefloor: 'OTHER' }, width: 512 });
    expect(canFinish(map)).toBe(false);
    setLine(map, START_WALL, { special: 7, id: 1 });
    expect(canFinish(map)).toBe(true);
  });

  it('teleports, on the skills that have the destination', () => {
    const map = hall(SHUT, { far: { id: 2 } });
    drawStroke(map, [128, 0], [128, 128]);
    setLine(map, [128, 64], { special: 97, id: 2 });
    turn(map, [128, 64], true);
    place(map, 14, [500, 64], { skill1: false, skill2: false });
    expect(progressOf(map)!.map(({ skills, isFinishable }) => [skills, isFinishable])).toEqual([
      [[1, 2], false],
      [[3, 4, 5], true],
    ]);
  });

  it('is let through by the death of the boss of that map alone', () => {
    const finishes = ['MAP07', 'MAP08'].map((name) => {
      const map = hall({ heightfloor: 128, id: 666 }, { name });
      place(map, 67, [160, 64]);
      return canFinish(map);
    });
    expect(finishes).toEqual([true, false]);
  });
});

describe('the verdict', () => {
  function lockedHall(keyAt: readonly [number, number]) {
    const map = hall(SHUT);
    setLine(map, START_WALL, { special: 133, id: 1 });
    place(map, 5, keyAt);
    return map;
  }

  it('says that the blue key is behind the blue door', () => {
    expect(verdicts(lockedHall([500, 64]))).toEqual([
      'error: The exit cannot be reached: it is behind the blue door, and the blue key is behind the blue door.',
    ]);
  });

  it('does not count on a key that only a run at the door gets', () => {
    const outcomes = [16, 40, 64].map((margin) => {
      const map = lockedHall([256 + margin, 64]);
      return verdicts(map).map((verdict) => /^error|snatching/.exec(verdict)?.[0]);
    });
    expect(outcomes).toEqual([[], ['snatching'], ['error']]);
  });

  it('gives the order of keys and switches', () => {
    const [{ milestones, area }] = progressOf(lockedHall([200, 64]), { wantsArea: true })!;
    expect(milestones.map(({ kind }) => kind)).toEqual(['key', 'switch', 'exit']);
    expect(area!.length).toBe(6 * 6);
  });

  it('is only "not proved" where a voodoo doll or a jump would do it', () => {
    const withDoll = lockedHall([500, 64]);
    set(withDoll, 'thing', 0, { x: 500 });
    place(withDoll, 1, [64, 64]);
    expect(verdicts(withDoll)).toEqual([
      expect.stringMatching(/^note: .*not proved.*voodoo dolls/),
    ]);
    const [low, high] = [48, 200].map((heightfloor) =>
      verdicts(hall({ heightfloor }, { game: 'zdoom' })),
    );
    expect([low, high]).toEqual([
      [expect.stringMatching(/^note: .*jumping/)],
      [expect.stringMatching(/^error/)],
    ]);
  });

  it('heeds a DEHACKED lump only if it changes more than words', () => {
    const changers = (text: string) =>
      ruleChangersIn(newArchive('a.wad', 'pwad', [newLump('DEHACKED', encodeText(text))]));
    expect(['[STRINGS]\nHUSTR_1 = Entry', 'Thing 12 (Imp)\nBits = 0'].map(changers)).toEqual([
      [],
      ['DEHACKED'],
    ]);
  });
});

describeWith([FREEDOOM1, FREEDOOM2], 'Freedoom', () => {
  it('is proved finishable in all 68 maps, on every skill', () => {
    const maps = [FREEDOOM1, FREEDOOM2]
      .map(({ path }) => openArchive(path))
      .flatMap((archive) => findMaps(archive).map((entry) => openEntry(archive, entry)));
    expect([maps.length, maps.filter((map) => !canFinish(map)).map((map) => map.name)]).toEqual([
      68,
      [],
    ]);
  });

  it.each([
    ['E1M1', 5, 'behind the blue door, and there is no blue key'],
    // Its switch can be got within reach of from behind.
    ['E2M6', 6, 'behind the yellow door, and there is no yellow key'],
  ])('is caught without a key that %s needs', (name, key, reason) => {
    const map = openMap(FREEDOOM1.path, name);
    map.edit('Lose the key', (edit) =>
      map.each('thing', ({ type }, id) => type === key && edit.remove('thing', id)),
    );
    expect(verdicts(map)).toEqual([expect.stringMatching(new RegExp(`^error: .*${reason}\\.$`))]);
  });
});
