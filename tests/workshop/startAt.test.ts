import { expect, it } from 'vitest';
import { readArchive } from '@shared/archive/container';
import { addThing } from '@shared/edit/things';
import { findMaps } from '@shared/formats/maps';
import { hasTree } from '@shared/saving/mapLumps';
import { withStartAt, type Start } from '@shared/workshop/startAt';
import { build, wadOf } from '../support/building';
import { blankMap, drawRoom, rectangle, roomWithDais } from '../support/maps';
import { openEntry } from '../support/wads';

function startsAfter(map: ReturnType<typeof blankMap>, start: Start) {
  const archive = readArchive('test.wad', wadOf(build(map)));
  const moved = withStartAt(archive, findMaps(archive)[0], map.game.key, start);
  const [entry] = findMaps(moved);
  expect(hasTree(entry)).toBe(true);
  return openEntry(moved, entry).origin.contents.thing.map(({ x, y, angle }) => [x, y, angle]);
}

it('moves the player and not a voodoo doll', () => {
  const map = roomWithDais();
  map.edit('Start', (edit) => addThing(edit, { type: 1, x: 400, y: 400, angle: 90 }));
  expect(startsAfter(map, { x: 100.4, y: 200, angle: -50 })).toEqual([
    [64, 64, 45],
    [100, 200, 315],
  ]);
});

it('adds a start to a map that has none, but never in the void', () => {
  const map = blankMap('udmf');
  drawRoom(map, rectangle(0, 0, 256, 256));
  expect(startsAfter(map, { x: 32, y: 64, angle: 50 })).toEqual([[32, 64, 50]]);
  expect(() => startsAfter(map, { x: -32, y: 64 })).toThrow(/outside the map/);
});
