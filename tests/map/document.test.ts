import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { BACK, FRONT, KINDS, NONE } from '@shared/base/elements';
import { boxAround } from '@shared/map/boxes';
import type { MapDiff } from '@shared/map/diff';
import { newMap } from '@shared/map/document';
import { Selection } from '@shared/map/selection';
import { touchedBy } from '@shared/map/touched';
import { blankMap, recordsOf, roomWithDais, vertexAt } from '../support/maps';

const { game } = blankMap();

/** Two lines that share one sidedef, the second of which ends at a vertex that is not there. */
const packedAndBroken = () =>
  newMap('MAP01', game, {
    vertex: [
      { x: 0, y: 0 },
      { x: 64, y: 0 },
    ],
    linedef: [
      { v1: 0, v2: 1, sidefront: 0, sideback: NONE },
      { v1: 1, v2: 2, sidefront: 0, sideback: NONE },
    ],
    sidedef: [{ sector: 0, texturemiddle: 'BRICK' }],
    sector: [{}],
  });

describe('a transaction', () => {
  it('that throws leaves no change and no step', () => {
    const map = roomWithDais();
    const [before, steps] = [recordsOf(map), map.history.position];
    const failing = () =>
      map.edit('Fail', (edit) => {
        edit.add('thing', { x: 1, y: 1, type: 1 });
        edit.set('vertex', 999, { x: 1 });
      });
    expect(failing).toThrow('there is no vertex 999');
    expect([recordsOf(map), map.history.position]).toEqual([before, steps]);
  });

  it('that comes back to the old values keeps the old record and leaves no step', () => {
    const map = packedAndBroken();
    map.edit('There and back', (edit) => {
      edit.set('vertex', 0, { x: 8, zfloor: 0 });
      edit.set('vertex', 0, { x: 0, zfloor: undefined });
    });
    expect(map.get('vertex', 0)).toBe(map.origin.contents.vertex[0]);
    expect(map.history.position).toBe(0);
  });

  it('tells listeners of each step of a drag, and makes one undo step of it', () => {
    const map = packedAndBroken();
    const heard: unknown[] = [];
    map.changes.add((diff) => heard.push(diff.vertex.get(0)?.after?.x));
    const drag = map.begin('Drag');
    for (const x of [8, 16]) {
      drag.rewind();
      drag.set('vertex', 0, { x });
      drag.publish();
    }
    expect(() => map.undo()).toThrow('finish or cancel "Drag" first');
    drag.commit();
    map.undo();
    expect(heard).toEqual([8, 16, undefined, 0]);
  });

  it('unshares a packed sidedef before changing it', () => {
    const map = packedAndBroken();
    map.edit('Paint', (edit) => edit.setSide(0, FRONT, { texturemiddle: 'WOOD' }));
    expect([0, 1].map((line) => map.sidedefOf(line, FRONT)?.texturemiddle)).toEqual([
      'WOOD',
      'BRICK',
    ]);
    expect(map.sectorOf(0, BACK)).toBe(NONE);
  });

  it('never gives a new element the id that a broken reference names', () => {
    const map = packedAndBroken();
    expect(map.edit('Add', (edit) => edit.add('vertex', { x: 5, y: 5 }))).toBe(3);
    expect(map.endsOf(1)).toBeUndefined();
  });
});

it('keeps adjacency and the spatial index true through random edits and undos', () => {
  const small = fc.nat(11);
  const step = fc.tuple(fc.constantFrom('move', 'rewire', 'remove', 'undo', 'redo'), small, small);
  const property = fc.property(fc.array(step, { maxLength: 30 }), (steps) => {
    const map = roomWithDais();
    const [start, position] = [recordsOf(map), map.history.position];
    for (const [action, a, b] of steps) {
      if (action === 'undo' && map.history.position > position) map.undo();
      if (action === 'redo') map.redo();
      map.edit(action, (edit) => {
        if (action === 'move' && map.get('vertex', a)) edit.set('vertex', a, { x: b * 64 });
        if (action === 'rewire' && map.get('linedef', a)) edit.set('linedef', a, { v2: b });
        if (action === 'remove') edit.remove(KINDS[b % KINDS.length], a);
      });
      const lines = map.ids('linedef');
      const usesVertex = (id: number) =>
        [map.need('linedef', id).v1, map.need('linedef', id).v2].includes(a);
      expect(map.linesAtVertex(a)).toEqual(lines.filter(usesVertex));
      const box = boxAround({ x: b * 64, y: 256 }, 70);
      const touches = (id: number) => {
        const own = map.boxOf('linedef', id);
        return (
          own &&
          own.minX <= box.maxX &&
          own.maxX >= box.minX &&
          own.minY <= box.maxY &&
          own.maxY >= box.minY
        );
      };
      expect(map.near('linedef', box)).toEqual(lines.filter(touches));
    }
    map.travelTo(position);
    expect(recordsOf(map)).toEqual(start);
  });
  fc.assert(property, { seed: 1994, numRuns: 150 });
});

it('follows a moved vertex to its two lines and the sectors beside them', () => {
  const map = roomWithDais();
  let diff!: MapDiff;
  map.changes.add((heard) => (diff = heard));
  map.edit('Move', (edit) => edit.set('vertex', vertexAt(map, 192, 192), { x: 200 }));
  const { linedefs, sectors } = touchedBy(map, diff);
  expect([linedefs.size, [...sectors].sort()]).toEqual([2, [0, 1]]);
});

it('drops removed elements from the selection', () => {
  const map = roomWithDais();
  const selection = new Selection();
  map.changes.add((diff) => selection.follow(diff));
  selection.setElements([
    { kind: 'thing', id: 0 },
    { kind: 'sector', id: 1, part: 'floor' },
  ]);
  map.edit('Delete', (edit) => edit.remove('sector', 1));
  expect([selection.elements(), selection.surfaces]).toEqual([[{ kind: 'thing', id: 0 }], []]);
});
