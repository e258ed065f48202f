import { expect, it } from 'vitest';
import type { Fields } from '@shared/base/elements';
import type { MapDocument } from '@shared/map/document';
import { Walker } from '@shared/scene/walk';
import { blankMap, drawRoom, lineAt, rectangle } from '../support/maps';

const TIC = 1 / 35;

/** Rooms in a row from x = 0 eastwards, each with its width and fields. */
function corridor(...rooms: [number, Fields][]) {
  const map = blankMap('udmf');
  let left = 0;
  for (const [width, fields] of rooms) {
    drawRoom(map, rectangle(left, 0, (left += width), 128), {
      heightfloor: 0,
      heightceiling: 256,
      ...fields,
    });
  }
  return map;
}

function walkEast(map: MapDocument, unitsPerTic = 8, north = 0) {
  const walker = new Walker(map, { x: 32, y: 64, z: 0 });
  for (let tic = 0; tic < 100; tic++) walker.move({ x: unitsPerTic, y: north }, TIC);
  return walker;
}

it('climbs a step of 24 but not one of 25, and says why', () => {
  expect(walkEast(corridor([128, {}], [128, { heightfloor: 24 }])).feet).toEqual({
    x: 240,
    y: 64,
    z: 24,
  });
  const stopped = walkEast(corridor([128, {}], [128, { heightfloor: 25 }]));
  expect(stopped.feet).toEqual({ x: 112, y: 64, z: 0 });
  expect(stopped.stoppedBy).toMatch(/a step of 25/);
});

it('passes under 56 but not 55', () => {
  expect(walkEast(corridor([128, {}], [128, { heightceiling: 56 }])).feet.x).toBe(240);
  expect(walkEast(corridor([128, {}], [128, { heightceiling: 55 }])).stoppedBy).toMatch(
    /headroom of 55/,
  );
});

it('runs over a gap that it falls into at a walk', () => {
  const map = corridor([128, {}], [112, { heightfloor: -128 }], [128, {}]);
  expect(walkEast(map, 16).feet.z).toBe(0);
  expect(walkEast(map, 8).feet.z).toBe(-128);
});

it('slides along a wall', () => {
  const { x, y } = walkEast(corridor([512, {}]), 8, 8).feet;
  expect([x, y].map(Math.round)).toEqual([496, 112]);
});

it('stops at an impassable line', () => {
  const map = corridor([128, {}], [128, {}]);
  map.edit('Block', (edit) => edit.set('linedef', lineAt(map, 128, 64), { blocking: true }));
  expect(walkEast(map).feet.x).toBe(112);
});

it('follows a slope, and crosses a pit on a 3D floor', () => {
  const map = corridor([128, {}], [128, { heightfloor: 96 }], [128, { heightfloor: -64, id: 1 }]);
  drawRoom(map, rectangle(0, 256, 64, 320), { heightfloor: 80, heightceiling: 96 });
  map.edit('Build', (edit) => {
    edit.set('linedef', lineAt(map, 128, 64), { special: 181, arg0: 1 });
    edit.set('linedef', lineAt(map, 0, 300), { special: 160, arg0: 1, arg1: 1, arg3: 255 });
  });
  expect(walkEast(map).feet).toEqual({ x: 368, y: 64, z: 96 });
});
