import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { KINDS, NONE, type Fields, type Kind, type MapFormat } from '@shared/base/elements';
import { layoutsOf } from '@shared/formats/binary/layouts';
import { packMap, readMap, writeMap } from '@shared/formats/codec';
import type { GameKey } from '@shared/games/game';
import { gameFor } from '@shared/games/games';
import { newMap, type MapDocument } from '@shared/map/document';
import type { MapContents } from '@shared/map/store';
import { recordsOf, textMap } from './fixtures';

const OPTIONS = { seed: 3, numRuns: 40 };
const BINARY: [string, MapFormat][] = [
  ['doom2', 'doom'],
  ['mbf21', 'doom'],
  ['strife', 'doom'],
  ['srb2', 'doom'],
  ['hexen', 'hexen'],
  ['zdoom', 'hexen'],
  ['psx', 'psx'],
  ['psx', 'psx-final'],
  ['doom64', 'doom64'],
];

/** Any bytes are a binary map. Names are kept free of NULs, after which a copy keeps nothing. */
function randomLumps(key: GameKey) {
  const tables = Object.values(layoutsOf(gameFor(key))).map(({ lump, bytes }) => {
    const min = lump.startsWith('S') ? 1 : 0;
    const row = fc.uint8Array({ minLength: bytes, maxLength: bytes, min });
    const rows = fc.array(row, { maxLength: 6 });
    return rows.map((all) => ({ name: lump, data: new Uint8Array(Buffer.concat(all)) }));
  });
  return fc.tuple(...tables);
}

describe.each(BINARY)('%s in the %s format', (id, format) => {
  it('writes from its records alone the very bytes that it read', () => {
    const key = { id, format };
    const property = fc.property(randomLumps(key), (lumps) => {
      const { contents } = readMap({ name: 'MAP01', game: key, lumps }).origin;
      const written = writeMap(newMap('MAP01', gameFor(key), contents));
      for (const { name, data } of lumps) {
        const shown = layoutsOf(gameFor(key)).vertex.bytes * contents.vertex.length;
        const expected = name === 'VERTEXES' ? data.subarray(0, shown) : data;
        expect(written.find((lump) => lump.name === name)?.data).toEqual(expected);
      }
    });
    fc.assert(property, OPTIONS);
  });
});

const number = (limit: number) =>
  fc.double({ min: -limit, max: limit, noNaN: true }).map((value) => value + 0);
const value = fc.oneof(
  fc.boolean(),
  number(1e30),
  fc.string({ unit: 'binary', maxLength: 8 }),
  fc.constantFrom('"', '\\', '\r\n', '}', '//', '/*'),
);
const custom = fc.dictionary(fc.stringMatching(/^user_[a-c]$/), value, { noNullPrototype: true });
const index = fc.integer({ min: NONE, max: 5 });
const SHAPES: Record<Kind, fc.Arbitrary<Fields>> = {
  vertex: fc.record({ x: number(32767), y: number(32767) }),
  linedef: fc.record({ v1: index, v2: index, sidefront: index, sideback: index }),
  sidedef: fc.record({ sector: index }),
  sector: fc.record({
    texturefloor: fc.string(),
    textureceiling: fc.string(),
    lightlevel: fc.nat(255),
  }),
  thing: fc.record({ x: number(32767), y: number(32767), type: fc.nat() }),
};
const recordOf = (kind: Kind) => fc.tuple(SHAPES[kind], custom).map(([a, b]) => ({ ...a, ...b }));
const contents = fc.record(
  Object.fromEntries(KINDS.map((kind) => [kind, fc.array(recordOf(kind), { maxLength: 6 })])),
);
const change = fc.constantFrom(...KINDS).chain((kind) => {
  const action = fc.constantFrom('add', 'replace', 'remove');
  return fc.record({ kind: fc.constant(kind), action, id: fc.nat(5), record: recordOf(kind) });
});

describe('UDMF', () => {
  const game = gameFor({ id: 'zdoom', format: 'udmf' });
  const fresh = (tables: object) => newMap('MAP01', game, tables as MapContents);

  it('reads back any records that it writes', () => {
    const property = fc.property(contents, (tables) => {
      expect(recordsOf(readMap(packMap(fresh(tables))))).toEqual({ ...tables });
    });
    fc.assert(property, OPTIONS);
  });

  it('splices any edits into the text to the same effect as writing it afresh', () => {
    const property = fc.property(
      contents,
      fc.array(change),
      fc.boolean(),
      (tables, changes, isTight) => {
        const text = Buffer.from(writeMap(fresh(tables))[0].data).toString('latin1');
        const [spliced, rewritten] = [
          textMap(isTight ? text.replaceAll('\n', '') : text),
          fresh(tables),
        ];
        const saved = (map: MapDocument) => {
          map.edit('Edit', (edit) => {
            for (const { kind, action, id, record } of changes) {
              if (action === 'add') edit.add(kind, record as never);
              else if (action === 'remove') edit.remove(kind, id);
              else if (map.get(kind, id)) edit.replace(kind, id, record as never);
            }
          });
          return recordsOf(readMap(packMap(map)));
        };
        expect(saved(spliced)).toEqual(saved(rewritten));
      },
    );
    fc.assert(property, { ...OPTIONS, numRuns: 100 });
  });
});
