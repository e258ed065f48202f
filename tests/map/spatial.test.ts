import fc from 'fast-check';
import { expect, it } from 'vitest';
import type { Box } from '@shared/base/elements';
import { boxAround } from '@shared/map/boxes';
import { SpatialIndex } from '@shared/map/spatial';

const COUNT = 60;
const place = fc.integer({ min: -200, max: 200 });
const anyBox = fc.tuple(place, place, fc.nat(120)).map(([x, y, size]) => boxAround({ x, y }, size));
const change = fc.tuple(fc.nat(COUNT + 5), fc.option(anyBox, { nil: undefined }));
const touch = (a: Box | undefined, b: Box) =>
  a && a.minX <= b.maxX && a.maxX >= b.minX && a.minY <= b.maxY && a.maxY >= b.minY;

it('finds what a scan finds, whether few or many boxes have moved, come or gone', () => {
  const first = fc.array(anyBox, { minLength: COUNT, maxLength: COUNT });
  const rounds = fc.array(fc.tuple(fc.array(change), anyBox), { minLength: 8 });
  const property = fc.property(first, rounds, (start, steps) => {
    const boxes = new Map<number, Box | undefined>(start.entries());
    const ids = () => [...boxes.keys()].sort((a, b) => a - b);
    const index = new SpatialIndex(ids, (id) => boxes.get(id));
    for (const [changes, wanted] of steps) {
      for (const [id, box] of changes) {
        boxes.set(id, box);
        index.touch(id);
      }
      expect(index.search(wanted)).toEqual(ids().filter((id) => touch(boxes.get(id), wanted)));
    }
  });
  fc.assert(property, { seed: 1994, numRuns: 40 });
});

it('finds what a scan finds while hundreds of boxes among thousands move again and again', () => {
  const boxes = fc.sample(anyBox, { seed: 1993, numRuns: 4000 });
  const ids = [...boxes.keys()];
  const index = new SpatialIndex(
    () => ids,
    (id) => boxes[id],
  );
  const moves = fc.sample(fc.tuple(fc.nat(380), anyBox), { seed: 1994, numRuns: 1500 });
  for (const [step, [id, box]] of moves.entries()) {
    boxes[id] = box;
    index.touch(id);
    if (step % 20 === 0) expect(index.search(box)).toEqual(ids.filter((i) => touch(boxes[i], box)));
  }
});

it('passes over an element whose position is not a number', () => {
  const boxes = [boxAround({ x: NaN, y: 0 }), boxAround({ x: 1, y: 1 })];
  const index = new SpatialIndex(
    () => [0, 1],
    (id) => boxes[id],
  );
  expect(index.search(boxAround({ x: 0, y: 0 }, 8))).toEqual([1]);
});
