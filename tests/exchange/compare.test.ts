import { expect, it } from 'vitest';
import { newLump, withLumps, type Lump } from '@shared/archive/archive';
import { newArchive, writeArchive } from '@shared/archive/container';
import { buildMap } from '@shared/builders/build';
import { drawLines } from '@shared/edit/draw';
import { verticesOf } from '@shared/edit/elements';
import { moveElements } from '@shared/edit/move';
import { compareArchives } from '@shared/exchange/compare/archives';
import { describeChange } from '@shared/exchange/compare/describe';
import { compareMaps } from '@shared/exchange/compare/maps';
import { packMap } from '@shared/formats/codec';
import { addMap, findMaps } from '@shared/formats/maps';
import type { MapDocument } from '@shared/map/document';
import type { Edit } from '@shared/map/edit';
import { blankMap, drawRoom, lineAt, point, rectangle, vertexAt } from '../support/maps';
import { CORPUS, describeWith, FREEDOOM2 } from '../support/outside';
import { corpusFiles, openArchive, openEntry, openMap } from '../support/wads';
import { shuffled } from './support';

function room(format: 'doom' | 'udmf' = 'udmf') {
  const map = blankMap(format);
  drawRoom(map, rectangle(0, 0, 512, 512));
  drawRoom(map, rectangle(192, 192, 320, 320), { heightfloor: 24 });
  map.edit('Things', (edit) => [64, 128].map((x) => edit.add('thing', { type: 3001, x, y: 64 })));
  return map;
}

/** The later map is shuffled, so no match can come from a number. */
function changesAfter(work: (edit: Edit) => unknown) {
  const after = room();
  after.edit('Change', work);
  const lines = compareMaps(room(), shuffled(after)).map(describeChange);
  return lines.map((text) => text.replace(/ MAP01| \d+(?= at)/g, '')).sort();
}

const wadOf = (map: MapDocument, quality: 'fast' | 'normal' = 'fast') =>
  addMap(
    newArchive('a.wad', 'pwad'),
    map.name,
    buildMap(packMap(map), { quality, reject: 'zero' }).lumps,
  );

it('sees a dragged vertex as moved, and nothing else', () => {
  expect(
    changesAfter((edit) => edit.set('vertex', vertexAt(edit.map, 0, 0), { x: -32, zfloor: 0 })),
  ).toEqual(['> vertex at (-32, 0) moved: x 0 → -32, zfloor unset → 0']);
});

it('follows an island that was moved whole', () => {
  const changes = changesAfter((edit) =>
    moveElements(edit, 'vertex', verticesOf(edit.map, 'sector', [1]), { x: 100, y: 0 }),
  );
  expect(changes.map((text) => /^> vertex.*x (\d+) → (\d+)$/.exec(text)?.slice(1).join())).toEqual([
    '192,292',
    '192,292',
    '320,420',
    '320,420',
  ]);
});

it('lists changed fields with their defaults, and ignores a default that is spelt out', () => {
  const changes = changesAfter((edit) => {
    edit.set('sector', 1, { heightfloor: 32, special: 0 });
    edit.setSide(lineAt(edit.map, 0, 100), 0, { offsetx: 8 });
    edit.set('thing', 0, { y: 80 });
    edit.remove('thing', 1);
  });
  expect(changes).toEqual([
    '- thing at (128, 64) removed',
    '> thing at (64, 80) moved: y 64 → 80',
    '~ linedef at (0, 256) changed: front.offsetx 0 → 8',
    '~ sector at (256, 256) changed: heightfloor 24 → 32',
  ]);
});

it('sees a flipped line as one change', () => {
  const changes = changesAfter((edit) => {
    const id = lineAt(edit.map, 192, 256);
    const { v1, v2, sidefront, sideback } = edit.map.need('linedef', id);
    edit.set('linedef', id, { v1: v2, v2: v1, sidefront: sideback, sideback: sidefront });
  });
  expect(changes).toEqual(['~ linedef at (192, 256) changed: flipped false → true']);
});

it('sees a new sector, with its lines and vertices', () => {
  const changes = changesAfter((edit) =>
    drawLines(edit, rectangle(400, 400, 450, 450).map(point), { close: true }),
  );
  expect(changes.map((text) => text.split(' at')[0]).join()).toBe(
    `${'+ linedef,'.repeat(4)}+ sector${',+ vertex'.repeat(4)}`,
  );
});

it('lists lumps and whole maps', () => {
  const lump = (name: string, ...bytes: number[]) => newLump(name, Uint8Array.from(bytes));
  const before = newArchive('a.wad', 'pwad', [lump('A', 1), lump('A', 2), lump('B', 1), lump('C')]);
  const map = wadOf(room('doom'));
  const after = withLumps(map, [lump('A', 2), lump('B', 1, 2), lump('D'), ...map.lumps]);
  expect(compareArchives(before, after).map(describeChange)).toEqual([
    '- lump A removed: 1 byte',
    '- lump C removed: 0 bytes',
    '+ lump D added: 0 bytes',
    '~ lump B changed: 1 → 2 bytes',
    '+ map MAP01 added',
  ]);
});

it('looks inside the WADs of a zip', () => {
  const zipOf = (...extra: Lump[]) => {
    const wad = wadOf(room());
    return newArchive('a.pk3', 'zip', [
      newLump('maps/MAP01.wad', writeArchive(withLumps(wad, [...wad.lumps, ...extra]))),
    ]);
  };
  expect(
    compareArchives(zipOf(), zipOf(newLump('NOTES', Uint8Array.of(1)))).map(describeChange),
  ).toEqual(['+ lump maps/MAP01.wad/NOTES added: 1 byte']);
});

it.each(['doom', 'udmf'] as const)(
  'finds nothing between a %s map and a shuffled, rebuilt copy',
  (format) => {
    expect(compareArchives(wadOf(room(format)), wadOf(shuffled(room(format)), 'normal'))).toEqual(
      [],
    );
  },
);

describeWith([FREEDOOM2], 'Freedoom', () => {
  it.each(['MAP01', 'MAP02'])('%s equals a shuffled, rebuilt copy', (map) => {
    const copy = wadOf(shuffled(openMap(FREEDOOM2.path, map)));
    expect(compareArchives(openArchive(FREEDOOM2.path), copy, { map })).toEqual([]);
  });
});

describeWith([CORPUS], 'maps with tricks', () => {
  it.each(corpusFiles().filter((path) => /tricks.*\.wad$/i.test(path)))(
    '%s equals a shuffled copy',
    (path) => {
      const archive = openArchive(path);
      const map = openEntry(archive, findMaps(archive)[0]);
      expect(compareMaps(map, shuffled(map))).toEqual([]);
    },
  );
});
