import fc from 'fast-check';
import { expect, it, vi } from 'vitest';
import { boxOfPoints } from '@shared/map/boxes';
import { extentOf } from '@shared/map/extent';
import { blankMap, roomWithDais } from '../support/maps';

const coordinate = fc.integer({ min: -4, max: 4 });
const step = fc.record({
  action: fc.constantFrom('add', 'add', 'move', 'remove', 'undo'),
  point: fc.record({ x: coordinate, y: coordinate }, { noNullPrototype: true }),
  pick: fc.nat(),
  isAsked: fc.boolean(),
});

it("a map's extent follows vertices that come, move and go", () => {
  const property = fc.property(fc.array(step, { maxLength: 40, size: 'max' }), (steps) => {
    const map = blankMap();
    for (const { action, point, pick, isAsked } of steps) {
      const ids = map.ids('vertex');
      const id = ids[pick % ids.length];
      if (action === 'add' || ids.length === 0)
        map.edit('Add', (edit) => edit.add('vertex', point));
      else if (action === 'move') map.edit('Move', (edit) => edit.set('vertex', id, point));
      else if (action === 'remove') map.edit('Remove', (edit) => edit.remove('vertex', id));
      else map.undo();
      if (isAsked) expect(extentOf(map)).toEqual(boxOfPoints(map.table('vertex')));
    }
  });
  fc.assert(property, { seed: 1 });
});

it('an edit within the extent does not go through the vertices again', () => {
  const map = roomWithDais();
  const box = extentOf(map)!;
  map.edit('Add', (edit) => edit.add('vertex', { x: box.minX + 1, y: box.minY + 1 }));
  const table = vi.spyOn(map, 'table');
  expect(extentOf(map)).toEqual(box);
  expect(table).not.toHaveBeenCalled();
});
