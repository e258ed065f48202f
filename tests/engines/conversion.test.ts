import { expect, it } from 'vitest';
import { addThing } from '@shared/edit/things';
import { convertMap, targetOf } from '@shared/formats/convert/convert';
import { build, wadOf } from '../support/building';
import { concat, latin1 } from '../support/bytes';
import { DSDA_DOOM, playInDsda, RUN, tics, type Tic } from '../support/engines';
import { lineAt, roomAt, roomWithDais } from '../support/maps';
import { describeWith, FREEDOOM2 } from '../support/outside';

/** dsda-doom plays the Hexen format only under MBF21, whose demos have a header of their own. */
function mbf21Demo(input: Tic[]) {
  const [version, skill, episode, map] = [221, 3, 1, 1];
  const compatibilityFlags = 25;
  return concat(
    Uint8Array.of(version),
    latin1('\x1dMBF\xe6\0'),
    Uint8Array.of(skill, episode, map, 0, 0),
    new Uint8Array(20),
    Uint8Array.of(compatibilityFlags),
    new Uint8Array(compatibilityFlags),
    new Uint8Array(32).with(0, 1),
    ...input.map(({ forward = 0 }) => Uint8Array.of(forward, 0, 0, 0, 0)),
    Uint8Array.of(0x80),
  );
}

/** The player crosses the special on the dais's edge, and comes to rest on the dais. */
const demo = mbf21Demo([...tics(5, RUN), ...tics(200)]);

function daisWith(special: number) {
  const map = roomWithDais();
  map.edit('Add the special', (edit) => {
    edit.remove('thing', 0);
    addThing(edit, { type: 1, x: 160, y: 256, angle: 0 });
    edit.set('sector', roomAt(map, 256, 256), { id: 7 });
    edit.set('linedef', lineAt(map, 192, 256), { special, id: 7 });
  });
  return map;
}

describeWith([FREEDOOM2, DSDA_DOOM], 'a special translated for the Hexen format', () => {
  it.each([
    ['a lift', 88],
    ['a fast lift', 120],
    ['a floor that stops short of its neighbour', 36],
    ['a floor that rises by 24', 58],
    ['stairs', 8],
    ['a generalized floor', 0x63c8],
    ['a generalized lift', 0x3410],
  ])('moves the player in dsda-doom tic for tic as Doom does: %s', (_, special) => {
    const map = daisWith(special);
    const { packed } = convertMap(map, targetOf(map.game, 'hexen', []));
    const [before, after] = [map, packed].map((each) =>
      playInDsda({ wad: wadOf(build(each)), demo }).path.map(({ z }) => z),
    );
    expect(new Set(before).size).toBeGreaterThan(2);
    expect(after).toEqual(before);
  });
});
