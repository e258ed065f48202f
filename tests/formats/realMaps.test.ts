import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { expect, it } from 'vitest';
import type { Archive } from '@shared/archive/archive';
import { readArchive, writeArchive } from '@shared/archive/container';
import { sameBytes } from '@shared/base/bytes';
import { KINDS } from '@shared/base/elements';
import { readMap, writeMap } from '@shared/formats/codec';
import { convertMap, targetOf } from '@shared/formats/convert/convert';
import { findMaps, replaceMap, unreadableMaps } from '@shared/formats/maps';
import { sameFields } from '@shared/map/diff';
import type { MapDocument } from '@shared/map/document';
import { CORPUS, describeWith, FREEDOOM1, FREEDOOM2 } from '../support/outside';
import { corpusFile, corpusFiles, openArchive, openEntry } from '../support/wads';

/** The stretch of `after` that is not in `before`, as short as it can be. */
function changedStretch(before: Uint8Array, after: Uint8Array) {
  let [start, fromEnd] = [0, 0];
  const shorter = Math.min(before.length, after.length);
  while (start < shorter && before[start] === after[start]) start++;
  while (start + fromEnd < shorter && before.at(-1 - fromEnd) === after.at(-1 - fromEnd)) fromEnd++;
  return Math.max(before.length, after.length) - start - fromEnd;
}

function differences(a: Pick<Archive, 'lumps'>, b: Pick<Archive, 'lumps'>) {
  expect(b.lumps.map((lump) => lump.name)).toEqual(a.lumps.map((lump) => lump.name));
  return a.lumps.flatMap((lump, i) => {
    const [before, after] = [lump.read(), b.lumps[i].read()];
    return Buffer.compare(before, after) ? [{ name: lump.name, before, after }] : [];
  });
}

function expectLossless(path: string) {
  const archive = openArchive(path);
  expect(unreadableMaps(archive)).toEqual([]);
  let [resaved, edited] = [archive, archive];
  for (const entry of findMaps(archive)) {
    const map = openEntry(archive, entry);
    resaved = replaceMap(resaved, entry, writeMap(map));
    map.edit('Raise', (edit) =>
      edit.set('sector', map.count('sector') >> 1, { heightfloor: 1237 }),
    );
    edited = replaceMap(edited, entry, writeMap(map));
  }
  expect(sameBytes(writeArchive(resaved), readFileSync(path))).toBe(true);

  const saved = readArchive(archive.name, writeArchive(edited));
  const maps = findMaps(archive);
  expect(differences(archive, saved)).toHaveLength(maps.length);
  findMaps(saved).forEach((entry, i) => {
    const changes = differences(maps[i], entry);
    const isText = entry.format === 'udmf';
    expect(changes.map(({ name }) => name)).toEqual([isText ? 'TEXTMAP' : 'SECTORS']);
    const most = isText ? '\theightfloor = 1237;\r\n'.length : 2;
    expect(changedStretch(changes[0].before, changes[0].after)).toBeLessThanOrEqual(most);
  });
}

function expectBackFromUdmf(map: MapDocument) {
  const there = convertMap(map, targetOf(map.game, 'udmf', []));
  const back = convertMap(readMap(there.packed), map.game.key);
  expect([...there.losses, ...back.losses]).toEqual([]);
  const again = readMap(back.packed);
  for (const kind of KINDS) {
    expect(again.count(kind)).toBe(map.count(kind));
    const changed = map
      .ids(kind)
      .filter((id) => !sameFields(map.need(kind, id), again.need(kind, id)));
    expect(changed.map((id) => again.get(kind, id))).toEqual(
      changed.map((id) => map.get(kind, id)),
    );
  }
}

describeWith([CORPUS], 'the corpus', () => {
  const files = corpusFiles().map((path) => [basename(path), path]);
  it.each(files)('%s changes by nothing on a save, and by one value on an edit', (_, path) =>
    expectLossless(path),
  );

  it.each([
    'boom/helion__boomactions.zip',
    'heretic/blasphemer__e2m2.wad',
    'tricks/rrsp3__DELUSION.WAD',
    'tricks/sneakin__cyberarena.wad',
  ])('%s goes to UDMF and back unchanged', (path) => {
    const archive = openArchive(corpusFile(path));
    expectBackFromUdmf(openEntry(archive, findMaps(archive)[0]));
  });
});

describeWith([FREEDOOM1, FREEDOOM2], 'Freedoom', () => {
  const paths = [FREEDOOM1.path, FREEDOOM2.path];
  it.each(paths)('%s changes by nothing on a save, and by one value on an edit', expectLossless);

  it('goes to UDMF and back unchanged', () => {
    const archive = openArchive(FREEDOOM2.path);
    for (const entry of findMaps(archive).slice(0, 4))
      expectBackFromUdmf(openEntry(archive, entry));
  });
});
