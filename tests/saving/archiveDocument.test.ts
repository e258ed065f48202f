import { describe, expect, it } from 'vitest';
import {
  bytesOf,
  newLump,
  withData,
  withLumps,
  type Archive,
  type Lump,
} from '@shared/archive/archive';
import { newArchive, readArchive, renamed, writeArchive } from '@shared/archive/container';
import { viewOf } from '@shared/base/bytes';
import { encodeText } from '@shared/base/text';
import { buildMap } from '@shared/builders/build';
import { verifyMap } from '@shared/builders/verify/verify';
import { deleteElements } from '@shared/edit/delete';
import { addThing } from '@shared/edit/things';
import { packEntry, writeMap } from '@shared/formats/codec';
import { findMaps, renameMap, replaceMap } from '@shared/formats/maps';
import type { GameKey } from '@shared/games/game';
import type { PackedMap } from '@shared/map/packed';
import { ArchiveDocument } from '@shared/saving/archiveDocument';
import { mapsToBuild, withBuiltMaps } from '@shared/saving/building';
import { JournalWriter, recover, sameFile } from '@shared/saving/journal';
import { blobsOf, type Blob } from '@shared/saving/journalFormat';
import { mapsRevertedBy } from '@shared/saving/laterEdits';
import { hasTree } from '@shared/saving/mapLumps';
import { clashingPaths, mergeFromDisk } from '@shared/saving/merging';
import { copyMap } from '@shared/workshop/copying';
import { daisWad } from '../support/dais';
import { lumpNamed } from '../support/lumps';
import { blankMap, recordsOf, roomWithDais, vertexAt } from '../support/maps';
import { openEntry } from '../support/wads';

const GAME: GameKey = { id: 'doom2', format: 'doom' };
const gameOf = () => GAME;

function opened(archive = readArchive('dais.wad', daisWad())) {
  const document = new ArchiveDocument(archive);
  const [{ key }] = findMaps(archive);
  const map = document.openMap(key, GAME);
  const corner = vertexAt(map, 192, 192);
  const moveCorner = (x: number) => map.edit('Move', (edit) => edit.set('vertex', corner, { x }));
  return { document, key, map, corner, moveCorner };
}

const built = (document: ArchiveDocument) =>
  withBuiltMaps(document.archive, mapsToBuild(document), gameOf, async (map) => buildMap(map, {}));

/** As the window saves, but for the disk. `meanwhile` runs while the nodes are being built. */
async function save(document: ArchiveDocument, meanwhile = () => {}) {
  const finish = document.beginSave();
  const { archive } = document;
  const result = await built(document);
  meanwhile();
  document.takeBuilt(archive, result);
  finish(result);
  return result;
}

function withX(vertexes: Lump, vertex: number, x: number) {
  const data = vertexes.read().slice();
  viewOf(data).setInt16(vertex * 4, x, true);
  return withData(vertexes, data);
}

function addScripts(archive: Archive) {
  const [entry] = findMaps(archive);
  const scripts = { name: 'SCRIPTS', data: Uint8Array.of(65) };
  return replaceMap(archive, entry, [...bytesOf(entry.lumps), scripts]);
}

const mapIn = (archive: Archive) => openEntry(archive, findMaps(archive)[0]);
const faultsIn = (archive: Archive) => verifyMap(packEntry(findMaps(archive)[0], GAME));

function changeLump(document: ArchiveDocument, name: string, change: (lump: Lump) => Lump) {
  document.change(`Change ${name}`, (archive) =>
    withLumps(
      archive,
      archive.lumps.map((lump) => (lump.name === name ? change(lump) : lump)),
    ),
  );
}

describe('saving an archive', () => {
  it('builds new nodes for a reshaped map, and never piles up vertices', async () => {
    const { document, corner, moveCorner } = opened();
    const sizes = new Set<number>();
    for (const x of [150, 151, 150, 151, 150]) {
      moveCorner(x);
      const saved = await save(document);
      expect([mapIn(saved).get('vertex', corner)?.x, faultsIn(saved)]).toEqual([x, []]);
      if (x === 150) sizes.add(lumpNamed(saved, 'VERTEXES').size);
    }
    expect([sizes.size, document.isUnsaved]).toEqual([1, false]);
  });

  it('keeps the nodes that were last built, with their vertices, once told to', async () => {
    const { document, map, corner, moveCorner } = opened();
    moveCorner(150);
    const first = await save(document);
    document.keepsNodes = true;
    moveCorner(140);
    const kept = await save(document);
    const builtPartsOf = (archive: Archive) => [
      ...['SEGS', 'SSECTORS', 'NODES', 'REJECT', 'BLOCKMAP'].map((name) =>
        lumpNamed(archive, name).read(),
      ),
      lumpNamed(archive, 'VERTEXES')
        .read()
        .subarray(map.ids('vertex').length * 4),
    ];
    expect(builtPartsOf(first).at(-1)).not.toHaveLength(0);
    expect(builtPartsOf(kept)).toEqual(builtPartsOf(first));
    expect(mapIn(kept).get('vertex', corner)?.x).toBe(140);
  });

  it("wants new nodes when a polyobject's spot moves, but not for any other thing", () => {
    const room = roomWithDais(blankMap('hexen'));
    const spot = room.edit('Spot', (edit) => addThing(edit, { type: 9301, x: 100, y: 400 }));
    const archive = readArchive('spot.wad', daisWad(room));
    const toBuildAfterMoving = (thing: number) => {
      const document = new ArchiveDocument(archive);
      const map = document.openMap(findMaps(archive)[0].key, room.game.key);
      map.edit('Move', (edit) => edit.set('thing', thing, { x: 400 }));
      document.storeMaps();
      return mapsToBuild(document).length;
    };
    expect([toBuildAfterMoving(0), toBuildAfterMoving(spot)]).toEqual([0, 1]);
  });

  it('knows the id behind each stored index, whatever was deleted before or since', () => {
    const { document, key, map } = opened();
    const idsOf = (kind: 'sector' | 'linedef') => document.openMaps.get(key)!.storedIds(kind);
    map.edit('Delete', (edit) => deleteElements(edit, 'sector', [0]));
    expect(idsOf('sector')).toEqual([0, 1]);
    document.storeMaps();
    expect([idsOf('sector'), idsOf('linedef')]).toEqual([[1], [4, 5, 6, 7]]);
  });

  it('leaves every built lump alone when only a height changed', async () => {
    const { document, map } = opened();
    const before = document.archive;
    map.edit('Raise', (edit) => edit.set('sector', 1, { heightfloor: 24 }));
    const changed = (await save(document)).lumps.filter((lump) => !before.lumps.includes(lump));
    expect(changed.map((lump) => lump.name)).toEqual(['SECTORS']);
  });

  it('gives the first bytes again once a saved edit is undone', async () => {
    const { document, map, moveCorner } = opened();
    moveCorner(150);
    await save(document);
    map.undo();
    expect(document.isUnsaved).toBe(true);
    expect(writeArchive(await save(document))).toEqual(daisWad());
  });

  it('keeps an edit made during the save as unsaved', async () => {
    const { document, corner, moveCorner } = opened();
    moveCorner(150);
    await save(document, () => moveCorner(100));
    expect(document.isUnsaved).toBe(true);
    const saved = await save(document);
    expect([mapIn(saved).get('vertex', corner)?.x, faultsIn(saved)]).toEqual([100, []]);
  });
});

describe('nodes that no longer fit', () => {
  const reshape = (document: ArchiveDocument, x = 100) =>
    changeLump(document, 'VERTEXES', (lump) => withX(lump, opened().corner, x));
  const verdicts = (archive: Archive) =>
    findMaps(archive).map((entry) => hasTree(entry) && verifyMap(packEntry(entry, GAME)).length);

  it('go at once when a map is reshaped as plain lumps, and Undo brings them back', async () => {
    const { document } = opened();
    reshape(document);
    expect(verdicts(document.archive)).toEqual([false]);
    document.travelTo(0);
    expect(writeArchive(document.archive)).toEqual(daisWad());
    for (const x of [100, 60]) {
      reshape(document, x);
      expect(verdicts(await save(document))).toEqual([0]);
    }
  });

  it('do not pass to a copy of the map', async () => {
    const { document } = opened();
    reshape(document);
    document.change('Copy', (archive) => copyMap(findMaps(archive)[0], archive, 'MAP02'));
    expect(verdicts(await save(document))).toEqual([0, 0]);
  });

  it.each([
    ['in the editor', ({ moveCorner }: ReturnType<typeof opened>) => moveCorner(100)],
    ['as lumps', ({ document }: ReturnType<typeof opened>) => reshape(document)],
  ])('of a map reshaped %s last only while they are kept, even over a crash', async (_, act) => {
    const work = opened();
    const { document } = work;
    document.keepsNodes = true;
    act(work);
    document.storeMaps();
    expect(verdicts(document.archive)[0]).toBeGreaterThan(0);
    const { journal, blobs } = new JournalWriter().describe(document);
    expect(verdicts(await save(recover(journal, blobs)))).toEqual([0]);
    document.keepsNodes = false;
    expect(verdicts(await save(document))).toEqual([0]);
  });

  it('that were kept go from a copy too, once they need not be', async () => {
    const { document, moveCorner } = opened();
    document.keepsNodes = true;
    moveCorner(100);
    document.change('Copy', (archive) => copyMap(findMaps(archive)[0], archive, 'MAP02'));
    document.keepsNodes = false;
    expect(verdicts(await save(document))).toEqual([0, 0]);
  });

  it('that were kept do not come back with Redo', async () => {
    const { document } = opened();
    document.keepsNodes = true;
    reshape(document);
    document.travelTo(0);
    document.keepsNodes = false;
    document.travelTo(1);
    expect(verdicts(await save(document))).toEqual([0]);
  });

  it('that a map was opened with do not come back when its edit is undone', async () => {
    const { document, key, corner } = opened();
    document.keepsNodes = true;
    reshape(document);
    const map = document.openMap(key, GAME);
    document.keepsNodes = false;
    map.edit('Move', (edit) => edit.set('vertex', corner, { x: 140 }));
    await save(document);
    map.undo();
    expect(verdicts(await save(document))).toEqual([0]);
  });

  it('that came with the file stay gone after a build, an edit and its undoing', async () => {
    const maker = opened();
    maker.document.keepsNodes = true;
    reshape(maker.document);
    const { archive } = maker.document;
    const document = new ArchiveDocument(archive);
    const map = document.openMap(maker.key, GAME);
    const build = async (packed: PackedMap) => buildMap(packed, {});
    document.takeBuilt(archive, await withBuiltMaps(archive, findMaps(archive), gameOf, build));
    map.edit('Move', (edit) => edit.set('vertex', maker.corner, { x: 90 }));
    document.storeMaps();
    map.undo();
    expect(verdicts(await save(document))).toEqual([0]);
  });

  it('are kept beside the moved vertices where lumps are named in lower case', async () => {
    const wad = readArchive('dais.wad', daisWad());
    const lumps = wad.lumps.map((lump) => renamed(lump, lump.name.toLowerCase()));
    const { document, corner, moveCorner } = opened(withLumps(wad, lumps));
    document.keepsNodes = true;
    moveCorner(150);
    expect(mapIn(await save(document)).get('vertex', corner)?.x).toBe(150);
  });
});

describe('a folder that another program changed', () => {
  const folderOf = (files: Record<string, string>) =>
    newArchive('mod', 'folder', [
      newLump('maps/MAP01.wad', daisWad()),
      ...Object.entries(files).map(([name, text]) => newLump(name, encodeText(text))),
    ]);
  const textsIn = ({ lumps }: Archive) =>
    lumps.slice(1).map((lump) => `${lump.name} ${Buffer.from(lump.read())}`);

  it('is merged with the edits to its other files', async () => {
    const { document, map, corner, moveCorner } = opened(
      folderOf({ a: 'old', b: 'old', c: 'old' }),
    );
    moveCorner(150);
    changeLump(document, 'a', (lump) => withData(lump, encodeText('ours')));
    const onDisk = folderOf({ a: 'old', b: 'theirs', d: 'new' });
    mergeFromDisk(document, onDisk);
    expect([sameFile(document.saved, onDisk), map.history.position]).toEqual([true, 1]);
    const saved = await save(document);
    expect(textsIn(saved)).toEqual(['a ours', 'b theirs', 'd new']);
    expect([mapIn(saved).get('vertex', corner)?.x, faultsIn(saved)]).toEqual([150, []]);
  });

  it('is not merged where both changed one file, or one deleted it', () => {
    const { document } = opened(folderOf({ a: 'old' }));
    changeLump(document, 'a', (lump) => withData(lump, encodeText('ours')));
    const versions = [folderOf({ a: 'theirs' }), folderOf({}), folderOf({ a: 'ours' })];
    expect(versions.map((onDisk) => clashingPaths(document, onDisk))).toEqual([['a'], ['a'], []]);
    expect(() => mergeFromDisk(document, versions[0])).toThrow('both here and on the disk');
  });
});

describe("an archive's history", () => {
  it('leaves a renamed map its own history, and follows its name', async () => {
    const { document, key, map, moveCorner } = opened();
    moveCorner(150);
    document.change('Rename', (archive) => renameMap(archive, findMaps(archive)[0], 'MAP07'));
    expect(document.openMap(key, GAME)).toBe(map);
    expect(map.name).toBe('MAP07');
    map.undo();
    document.travelTo(0);
    expect([map.name, writeArchive(await save(document))]).toEqual(['MAP01', daisWad()]);
  });

  it('undoes a rename without undoing a map that was saved since', async () => {
    const { document, key, map, corner, moveCorner } = opened();
    changeLump(document, 'README', (lump) => renamed(lump, 'CREDITS'));
    moveCorner(150);
    await save(document);
    document.travelTo(0);
    expect(document.archive.lumps.at(-1)?.name).toBe('README');
    expect(mapIn(document.archive).get('vertex', corner)?.x).toBe(150);
    expect(document.openMap(key, GAME)).toBe(map);
  });

  it("undoes a change to a map's SCRIPTS without undoing what was drawn since", async () => {
    const { document, key, corner } = opened();
    document.change('Add SCRIPTS', addScripts);
    document.openMap(key, GAME).edit('Move', (edit) => edit.set('vertex', corner, { x: 150 }));
    await save(document);
    const state = () => [
      findMaps(document.archive)[0].lumps.at(-1)!.name,
      mapIn(document.archive).get('vertex', corner)?.x,
      faultsIn(document.archive),
    ];
    expect(mapsRevertedBy(document, -1, gameOf)).toEqual([]);
    document.travelTo(0);
    expect(state()).toEqual(['BLOCKMAP', 150, []]);
    document.travelTo(1);
    expect(state()).toEqual(['SCRIPTS', 150, []]);
  });

  it('tells when a step would take later edits with it, which a build is not', async () => {
    const { document, key, corner } = opened();
    const reverted = (by: 1 | -1) => mapsRevertedBy(document, by, gameOf).map(({ name }) => name);
    const moveCorner = () =>
      document.openMap(key, GAME).edit('Move', (edit) => edit.set('vertex', corner, { x: 150 }));
    changeLump(document, 'VERTEXES', (lump) => withX(lump, corner, 100));
    await save(document);
    expect(reverted(-1)).toEqual([]);
    moveCorner();
    expect(reverted(-1)).toEqual(['MAP01']);
    document.travelTo(0);
    expect(reverted(1)).toEqual([]);
    moveCorner();
    expect(reverted(1)).toEqual(['MAP01']);
  });

  it('undoes a conversion back to edits that the old format cannot hold', () => {
    const { document, key, corner, moveCorner } = opened();
    moveCorner(40_000);
    document.supersedeMap('Convert', key, writeMap(roomWithDais(blankMap('udmf'))));
    document.travelTo(0);
    expect(document.openMap(key, GAME).get('vertex', corner)?.x).toBe(40_000);
    expect(document.isUnsaved).toBe(true);
  });

  it('brings a deleted map back with the edits that it had', () => {
    const { document, key, corner, moveCorner } = opened();
    moveCorner(150);
    document.change('Delete all', (archive) => withLumps(archive, []));
    document.travelTo(0);
    expect(document.openMap(key, GAME).get('vertex', corner)?.x).toBe(150);
    expect(document.isUnsaved).toBe(true);
  });

  it("brings a deleted map's history back, each time", () => {
    const { document, key, corner, moveCorner } = opened();
    moveCorner(150);
    document.change('Delete all', (archive) => withLumps(archive, []));
    for (const position of [0, 1, 0]) document.travelTo(position);
    const map = document.openMap(key, GAME);
    map.undo();
    expect(map.get('vertex', corner)?.x).toBe(192);
    document.storeMaps();
    expect(mapIn(document.archive).get('vertex', corner)?.x).toBe(192);
  });

  it('keeps the history of a map on each side of a change to its lumps', async () => {
    const { document, key, corner, moveCorner } = opened();
    moveCorner(150);
    changeLump(document, 'VERTEXES', (lump) => withX(lump, corner, 160));
    document.openMap(key, GAME).edit('Light', (edit) => edit.set('sector', 0, { lightlevel: 8 }));
    await save(document);
    const stateAt = (position: number) => {
      document.travelTo(position);
      const map = document.openMap(key, GAME);
      return [map.history.nextUndo?.label, map.get('vertex', corner)?.x, document.isUnsaved];
    };
    expect(stateAt(0)).toEqual(['Move', 150, true]);
    expect(stateAt(1)).toEqual(['Light', 160, false]);
  });

  it.each([
    ['only built', undefined, ['Move']],
    ['reshaped', 170, []],
  ])('gives a map that was %s since a step only a history that fits', async (_, x, labels) => {
    const { document, key, corner, moveCorner } = opened();
    moveCorner(150);
    document.change('Add SCRIPTS', addScripts);
    if (x) document.openMap(key, GAME).edit('Later', (edit) => edit.set('vertex', corner, { x }));
    await save(document);
    document.travelTo(0);
    const map = document.openMap(key, GAME);
    expect(map.history.all.map(({ label }) => label)).toEqual(labels);
    expect(map.get('vertex', corner)?.x).toBe(x ?? 150);
    map.undo();
    expect(faultsIn(await save(document))).toEqual([]);
  });

  it('reads a deleted map afresh if the game has been changed since', () => {
    const { document, key, corner, moveCorner } = opened();
    moveCorner(150);
    document.change('Delete all', (archive) => withLumps(archive, []));
    document.forgetShelvedMaps();
    document.travelTo(0);
    expect(document.openMaps.size).toBe(0);
    expect(document.openMap(key, GAME).get('vertex', corner)?.x).toBe(150);
  });

  it('refuses a change that would drop edits which the format cannot hold', () => {
    const { document, moveCorner } = opened();
    moveCorner(40_000);
    changeLump(document, 'README', (lump) => renamed(lump, 'CREDITS'));
    expect(() => document.change('Delete all', (archive) => withLumps(archive, []))).toThrow(
      /"Delete all" would lose a map's edits.*MAP01/,
    );
    expect(findMaps(document.archive)).toHaveLength(1);
  });
});

describe('a recovery journal', () => {
  const asFolder = () =>
    newArchive('mod', 'folder', [
      newLump('maps/MAP01.wad', daisWad()),
      newLump('README', Uint8Array.of(65)),
    ]);

  it("fits a folder whatever its files' order, which in a WAD matters", () => {
    const reversed = (archive: Archive) => withLumps(archive, archive.lumps.toReversed());
    const archives = [asFolder(), readArchive('dais.wad', daisWad())];
    expect(archives.map((each) => sameFile(each, reversed(each)))).toEqual([true, false]);
  });

  it('holds what was committed, but not the preview that is showing', () => {
    const { document, key, map, corner, moveCorner } = opened();
    moveCorner(150);
    const preview = map.begin('Transform');
    preview.set('vertex', corner, { x: 10 });
    preview.add('thing', { x: 0, y: 0, type: 1 });
    const { journal, blobs } = new JournalWriter().describe(document);
    preview.rollback();
    const [recovered] = recover(journal, blobs).openMaps.values();
    expect(recordsOf(recovered.document)).toEqual(recordsOf(document.openMap(key, GAME)));
  });

  it('fits a zip with a file that cannot be unpacked', () => {
    const zip = writeArchive(newArchive('mod.pk3', 'zip', [newLump('a', new Uint8Array(99))]));
    const directory = Buffer.from(zip).indexOf('PK\x01\x02');
    const LZMA = 14;
    zip[8] = zip[directory + 10] = LZMA;
    const [one, other] = [zip, zip.slice()].map((bytes) => readArchive('mod.pk3', bytes));
    expect(() => one.lumps[0].read()).toThrow('LZMA');
    expect(sameFile(one, other)).toBe(true);
  });

  it.each([
    ['a WAD', () => readArchive('dais.wad', daisWad())],
    ['a folder', asFolder],
  ])('holds lump changes and even unsaveable map edits of %s', (_, make) => {
    const { document, map, moveCorner } = opened(make());
    const writer = new JournalWriter();
    const onDisk: Blob[] = [];
    moveCorner(150);
    changeLump(document, 'README', (lump) => withData(lump, Uint8Array.of(1, 2, 3)));
    moveCorner(40_000);
    onDisk.push(...writer.describe(document).blobs);
    map.edit('Swap things', (edit) => {
      edit.remove('thing', 0);
      edit.add('thing', { x: 8, y: 8, type: 2001 });
    });
    const { journal, blobs } = writer.describe(document);
    expect(blobs).toEqual([]);
    expect(blobsOf(journal).sort()).toEqual(onDisk.map((blob) => blob.id).sort());

    const recovered = recover(JSON.parse(JSON.stringify(journal)), onDisk);
    expect(recovered.isUnsaved).toBe(true);
    expect(lumpNamed(recovered.archive, 'README').read()).toEqual(Uint8Array.of(1, 2, 3));
    expect(recordsOf(recovered.openMap(findMaps(recovered.archive)[0].key, GAME))).toEqual(
      recordsOf(map),
    );
    expect(() => recover(journal, onDisk.slice(1))).toThrow('recovery journal is missing');
  });
});
