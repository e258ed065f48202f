import { NONE } from '@shared/base/elements';
import { nearestLinedef, nearestVertex, sectorAt } from '@shared/geometry/locate';
import { describe, expect, it } from 'vitest';
import { sketch, square } from './sketch';

describe('sectorAt', () => {
  const diamond = [40, 50, 50, 60, 60, 50, 50, 40];
  const map = sketch({ path: square(0, 0, 100), front: 0 }, { path: diamond, front: 1, back: 0 });

  it.each([
    ['level with a side corner', 10, 50, 0],
    ['level with a bottom corner', 10, 40, 0],
    ['level with a top corner', 10, 60, 0],
    ['inside, level with a corner', 50, 50, 1],
    ['in the void, level with a wall', -10, 100, NONE],
    ['in the void to the east', 110, 50, NONE],
    ['on the east wall', 100, 50, 0],
    ['on the north wall', 50, 100, 0],
    ['a hair inside a slanted line', 45, 55 - 2 ** -40, 1],
    ['a hair outside it', 45, 55 + 2 ** -40, 0],
  ])('answers %s', (_, x, y, sector) => {
    expect(sectorAt(map, { x, y })).toBe(sector);
  });

  it('looks as far as it must', () => {
    expect(sectorAt(sketch({ path: square(0, 0, 60000), front: 0 }), { x: 1, y: 1 })).toBe(0);
  });

  it('tells the inside of a self-referencing sector from the room around it', () => {
    const pool = sketch(
      { path: square(0, 0, 100), front: 0 },
      { path: square(40, 40, 20), front: 1, back: 1 },
    );
    expect([10, 50, 90].map((x) => sectorAt(pool, { x, y: 50 }))).toEqual([0, 1, 0]);
  });

  it('keeps rooms apart whose walls lie back to back', () => {
    const rooms = sketch(
      { path: square(100, 0, 100), front: 1 },
      { path: square(0, 0, 100), front: 0 },
    );
    expect([50, 150].map((x) => sectorAt(rooms, { x, y: 50 }))).toEqual([0, 1]);
  });
});

describe('the nearest element', () => {
  const map = sketch({ path: square(0, 0, 100), front: 0 });

  it('lies within the radius and is accepted', () => {
    expect(nearestVertex(map, { x: 95, y: 95 }, 10)).toBe(2);
    expect(nearestVertex(map, { x: 91, y: 91 }, 10)).toBe(NONE);
    expect(nearestLinedef(map, { x: 3, y: 95 }, 10)).toBe(0);
    expect(nearestLinedef(map, { x: 3, y: 95 }, 10, (id) => id !== 0)).toBe(1);
  });
});
