import { deflateSync, unzipSync, zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { newLump, withData, withLumps } from '@shared/archive/archive';
import {
  newArchive,
  readArchive,
  renamed,
  withAdded,
  writeArchive,
} from '@shared/archive/container';
import { concat, dword, latin1, record, textOf } from '../support/bytes';
import { lumpList, lumpNames, resaved } from '../support/lumps';

const TEXT = latin1('some words, said often; '.repeat(50));
const pk3 = (...paths: string[]) =>
  readArchive(
    'a.pk3',
    zipSync(Object.fromEntries(paths.map((path) => [path, TEXT])), { level: 1 }),
  );

/** A zip of one entry, with a field of its directory record overwritten. */
function tampered(fieldAt: number, value: Uint8Array, data = TEXT) {
  const bytes = zipSync({ 'a.txt': data });
  bytes.set(value, Buffer.from(bytes).lastIndexOf('PK\x01\x02') + fieldAt);
  return readArchive('a.pk3', bytes);
}

describe('a zip', () => {
  it('is written back byte for byte while untouched', () => {
    const bytes = zipSync({ b: TEXT, a: TEXT });
    expect(writeArchive(readArchive('a.pk3', bytes))).toBe(bytes);
  });

  it('keeps order, duplicates and names that differ only by case', () => {
    const archive = pk3('Sprites/PLAYa1.png', 'Sprites/PLAYA1.png', 'Lua/z.lua');
    const twin = newLump('Lua/z.lua', latin1('second'));
    const saved = resaved(withAdded(archive, [twin]));
    expect(lumpNames(saved)).toEqual([...lumpNames(archive), 'Lua/z.lua']);
    expect(saved.lumps.map((lump) => lump.read())).toEqual([TEXT, TEXT, TEXT, twin.read()]);
  });

  it('keeps the compressed bytes of untouched and renamed entries, in a zip that others read', () => {
    const stored = deflateSync(TEXT, { level: 0 });
    const bytes = concat(latin1('PK\x03\x04'), new Uint8Array(26), stored);
    const model = Buffer.from(zipSync({ a: TEXT }));
    const central = model.subarray(model.lastIndexOf('PK\x01\x02'));
    central.set(dword(stored.length), 20);
    central.set(dword(bytes.length), central.length - 6);
    const archive = readArchive('a.pk3', concat(bytes, central));
    const [lump] = archive.lumps;
    const saved = writeArchive(withLumps(archive, [lump, renamed(lump, 'é/b')]));
    expect(textOf(saved).split(textOf(stored))).toHaveLength(3);
    expect(unzipSync(saved)).toEqual({ a: TEXT, 'é/b': TEXT });
  });

  it('shows backslashes as slashes, and leaves them in the file', () => {
    const archive = pk3('maps\\MAP01.txt');
    expect(lumpNames(archive)).toEqual(['maps/MAP01.txt']);
    const edited = withLumps(archive, [withData(archive.lumps[0], latin1('new'))]);
    expect(unzipSync(writeArchive(edited))).toEqual({ 'maps\\MAP01.txt': latin1('new') });
  });

  it('puts new entries where they keep each folder one run', () => {
    const archive = pk3('Lua/a', 'Sprites/x/a', 'Sprites/b', 'Maps/a');
    const added = ['lua/b', 'Sprites/x/b', 'Sprites/y/a', 'Music/a'].map((path) =>
      newLump(path, TEXT),
    );
    expect(lumpList(withAdded(archive, added))).toBe(
      'Lua/a lua/b Sprites/x/a Sprites/x/b Sprites/b Sprites/y/a Maps/a Music/a',
    );
  });

  it('holds more than 65,535 entries, through ZIP64', () => {
    const [lump] = readArchive('a.pk3', zipSync({ a: latin1('x') })).lumps;
    const saved = resaved(newArchive('a.pk3', 'zip', Array(65_600).fill(lump)));
    expect(saved.lumps).toHaveLength(65_600);
    expect(textOf(saved.lumps[65_599].read())).toBe('x');
  });

  it('reads sizes from a ZIP64 field', () => {
    const size = concat(dword(TEXT.length), dword(0));
    const bytes = zipSync({ a: [TEXT, { extra: { 0x7777: size } }] });
    bytes.set(record(1), Buffer.from(bytes).lastIndexOf('ww'));
    bytes.set(dword(0xffffffff), Buffer.from(bytes).lastIndexOf('PK\x01\x02') + 24);
    expect(readArchive('a.pk3', bytes).lumps[0].read()).toEqual(TEXT);
  });

  it.each([
    [tampered(16, dword(1)), /a\.pk3: a\.txt: its data is damaged/],
    [tampered(10, record(14)), /compressed with LZMA/],
    [tampered(8, record(1)), /encrypted/],
    [tampered(24, dword(100 << 20)), /more than the limit of 67,108,864/],
    [tampered(24, dword(10), new Uint8Array(1 << 20)), /unpacks to more than 10 bytes/],
  ])('lists and saves bad entry %#, and refuses only to read it', (archive, message) => {
    const saved = resaved(withAdded(archive, [newLump('b', TEXT)]));
    expect(() => archive.lumps[0].read()).toThrow(message);
    expect(lumpNames(saved)).toEqual(['a.txt', 'b']);
  });

  it('is refused at once if its entries together unpack to far more than real data does', () => {
    const [large] = tampered(24, dword(60 << 20)).lumps;
    expect(() => resaved(newArchive('a.pk3', 'zip', [large, large]))).toThrow(
      /^a\.pk3: 125,829,120 unpacked bytes are more than the limit/,
    );
  });

  it('says so when it is cut short', () => {
    const bytes = zipSync({ a: TEXT }).subarray(0, 60);
    expect(() => readArchive('a.pk3', bytes)).toThrow(/a\.pk3: offset 60: .*cut short/);
  });
});
