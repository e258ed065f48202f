import { describe, expect, it } from 'vitest';
import type { Script } from '@shared/edit/script/api';
import {
  applyChanges,
  changesSince,
  mapFromSnapshot,
  snapshotOf,
} from '@shared/edit/script/remote';
import { runScript } from '@shared/edit/script/run';
import { planesOf } from '@shared/geometry/planes';
import { isLevel } from '@shared/geometry/plane';
import type { MapDocument } from '@shared/map/document';
import { blankMap, faultsOf, recordsOf, roomWithDais, vertexAt } from '../support/maps';

const run = (map: MapDocument, script: Script, selected = {}) =>
  runScript(map, { name: 'test.js', url: 'nowhere', exports: { default: script } }, selected);

const example = async (name: string): Promise<Script> =>
  (await import(`../../docs/examples/${name}.mjs`)).default;

describe('scripts', () => {
  it('draw, set, move, add and remove in one undo step', async () => {
    const document = blankMap('udmf');
    await run(document, (map) => {
      map.draw(
        [
          [0, 0],
          [0, 256],
          [256, 0],
        ],
        { close: true },
      );
      const corner = map.ids('vertex').find((id) => map.get('vertex', id)!.x === 256)!;
      map.set('vertex', corner, { zfloor: 64 });
      map.move('vertex', [corner], [32, 0]);
      map.add('thing', { type: 1, x: 32, y: 32, angle: 90 });
      map.remove('thing', []);
      expect(map.heightsAt([144, 1])).toEqual({ floor: 32, ceiling: 128 });
      expect(map.get('linedef', 0)).toMatchObject({ sideback: -1, special: 0, twosided: false });
    });
    expect(document.get('vertex', vertexAt(document, 288, 0))?.zfloor).toBe(64);
    expect(document.need('thing', 0)).toMatchObject({ angle: 90, skill3: true, single: true });
    expect(document.history.all.map((step) => step.label)).toEqual(['Run test.js']);
  });

  it('leave an element untouched when its own fields are handed back', async () => {
    const document = roomWithDais(blankMap('udmf'));
    const steps = document.history.position;
    await run(document, (map) => map.set('linedef', 0, map.get('linedef', 0)!));
    expect(document.history.position).toBe(steps);
  });

  it.each<[Script, string]>([
    [(map) => map.set('vertex', 0, { x: NaN }), 'not NaN'],
    [(map) => map.set('vertex', 0, { x: undefined }), 'cannot do without x'],
    [(map) => map.set('sector', 0, { heightfloor: 1.5 }), 'a whole number for heightfloor'],
    [(map) => map.set('sector', 0, { 'a = 1; b': 2 }), 'the name of a field'],
    [(map) => map.set('linedef', 0, { v1: 99 }), 'there is no vertex 99'],
    [(map) => void map.ids('room' as never), 'one of vertex, linedef'],
    [(map) => void map.add('thing', { x: 0, y: 0 }), 'a new thing needs type'],
    [
      (map) =>
        void map.draw([
          [0, 0],
          [0, 99999],
        ]),
      'outside the map',
    ],
    [(map) => map.move('sector', 0 as never, [1, 1]), 'a list of ids'],
  ])('change nothing when they throw: %#', async (script, message) => {
    const document = roomWithDais();
    const before = recordsOf(document);
    const failing: Script = (map) => {
      map.remove('sector', [1]);
      return script(map);
    };
    await expect(run(document, failing)).rejects.toThrow(message);
    expect(recordsOf(document)).toEqual(before);
  });

  it('tag a Doom line by its id in any format, and can still tell id from aim in UDMF', async () => {
    const document = roomWithDais(blankMap('udmf', 'doom2'));
    await run(document, (map) => {
      map.set('linedef', 0, { special: 62, id: 5 });
      map.set('linedef', 1, { special: 62, id: 5, arg0: 6 });
      map.set('linedef', 1, { id: 7 });
    });
    expect(document.get('linedef', 0)).toMatchObject({ id: 5, arg0: 5 });
    expect(document.get('linedef', 1)).toMatchObject({ id: 7, arg0: 6 });
  });

  it('cannot hide an operation that stopped half way', async () => {
    const hiding: Script = (map) => {
      try {
        map.makeDoor([
          1,
          map.draw(
            [
              [600, 0],
              [600, 64],
              [664, 0],
            ],
            { close: true },
          ).sectors[0],
        ]);
      } catch {
        // The first door was made before the second was refused.
      }
    };
    await expect(run(roomWithDais(), hiding)).rejects.toThrow('cannot be a door');
  });

  it('give the same map when run on a snapshot, gaps in the ids and all', async () => {
    const [here, there] = [roomWithDais(), roomWithDais()];
    for (const map of [here, there]) await run(map, (api) => api.remove('vertex', [5]));
    const script: Script = (map) => map.move('sector', [1], [250, 0]);
    await run(here, script);
    const copy = mapFromSnapshot(snapshotOf(there));
    const { position } = copy.history;
    await run(copy, script);
    there.edit('Run', (edit) => applyChanges(edit, changesSince(copy, position)));
    expect(recordsOf(there)).toEqual(recordsOf(here));
    const forged = () => there.edit('Run', (edit) => applyChanges(edit, '[["vertex",0,{"x":{}}]]'));
    expect(forged).toThrow('no map');
  });
});

describe('the examples', () => {
  it('make hills', async () => {
    const map = roomWithDais(blankMap('udmf'));
    await run(map, await example('hills'), { sector: [0] });
    expect(
      map.ids('sector').filter((id) => !isLevel(planesOf(map).floor(id))).length,
    ).toBeGreaterThan(20);
    expect(faultsOf(map)).toEqual([]);
  });

  it('make spiral stairs', async () => {
    const map = blankMap();
    await run(map, await example('spiral-stairs'));
    const floors = map.ids('sector').map((id) => map.need('sector', id).heightfloor);
    expect(floors).toEqual(Array.from({ length: 14 }, (_, step) => 12 * (step + 1)));
    expect(faultsOf(map)).toEqual([]);
  });

  it('thin out monsters', async () => {
    const map = roomWithDais();
    await run(map, (api) => {
      for (let i = 0; i < 8; i++) api.add('thing', { type: 3001, x: 400, y: 40 + 50 * i });
    });
    await run(map, await example('easier-skills'));
    const imps = map
      .ids('thing')
      .slice(1)
      .map((id) => map.need('thing', id));
    const counts = ['skill2', 'skill3', 'skill4'].map(
      (skill) => imps.filter((imp) => imp[skill]).length,
    );
    expect(counts).toEqual([4, 6, 8]);
  });
});
