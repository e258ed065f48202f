import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { newLump, withData, withLumps, type Archive } from '@shared/archive/archive';
import { packHuffman, unpackHuffman } from '@shared/archive/compression/huffman';
import { packLzss, unpackLzss } from '@shared/archive/compression/lzss';
import {
  newArchive,
  readArchive,
  renamed,
  withAdded,
  writeArchive,
} from '@shared/archive/container';
import { compressed, concat, dword, latin1, rawWad, record, textOf } from '../support/bytes';
import { resaved } from '../support/lumps';

const listing = (archive: Archive) => archive.lumps.map((lump) => [lump.name, textOf(lump.read())]);
const touched = (archive: Archive) => withAdded(archive, [newLump('NEW', latin1('new'))]);

describe('a WAD', () => {
  const bytes = rawWad(
    [['A\0junk', latin1('one')], ['A', latin1('two')], ['a', latin1('three')], ['MARK']],
    'IWAD',
  );

  it('is written back byte for byte while untouched', () => {
    const padded = concat(bytes, latin1('left by some tool'));
    expect(writeArchive(readArchive('a.wad', padded))).toEqual(padded);
  });

  it('keeps order, duplicates, case, its kind and junk in names through an edit', () => {
    const saved = writeArchive(touched(readArchive('a.wad', bytes)));
    expect(textOf(saved)).toMatch(/^IWAD.*A\0junk/s);
    expect(listing(readArchive('b.wad', saved))).toEqual([
      ['A', 'one'],
      ['A', 'two'],
      ['a', 'three'],
      ['MARK', ''],
      ['NEW', 'new'],
    ]);
  });

  it('keeps one copy of data that two lumps share', () => {
    const entry = (name: string) => record(dword(12), dword(6), name);
    const shared = concat(
      latin1('PWAD'),
      dword(2),
      dword(18),
      latin1('shared'),
      entry('A'),
      entry('B'),
    );
    const saved = writeArchive(touched(readArchive('a.wad', shared)));
    expect(textOf(saved).match(/shared/g)).toHaveLength(1);
    expect(listing(readArchive('b.wad', saved))[1]).toEqual(['B', 'shared']);
  });

  it('does not take an accented name for a compressed lump', () => {
    const archive = readArchive('a.wad', rawWad([['ÉTÉ', latin1('plain text')]]));
    expect(listing(archive)).toEqual([['ÉTÉ', 'plain text']]);
  });

  it('refuses a name that it would have to cut', () => {
    const archive = newArchive('a.wad', 'pwad', [newLump('LONGERNAME', latin1('x'))]);
    expect(() => writeArchive(archive)).toThrow(/a\.wad: LONGERNAME: .*at most 8/);
  });

  it.each([
    [latin1(''), /bad\.wad: the file is empty/],
    [latin1('hello, world'), /bad\.wad: offset 0: not a WAD or a zip/],
    [latin1('7z\xbc\xaf\x27\x1c'), /7-Zip/],
    [latin1('PWAD\x01'), /ends within its header/],
    [bytes.subarray(0, -5), /offset 23: the directory of 4 lumps runs past the end/],
    [concat(latin1('PWAD'), dword(0x7fffffff), dword(12)), /runs past the end/],
    [rawWad([['BIG', latin1('x'), 999]]), /bad\.wad: BIG: offset 12: its 999 bytes run past/],
    [latin1(`IWAD\0\0\0\x01\0\0\0\x0c${'\0'.repeat(16)}`), /big-endian/],
  ])('says what is wrong with bad file %#', (bad, message) => {
    expect(() => readArchive('bad.wad', bad)).toThrow(message);
  });
});

describe('console compression', () => {
  const text = latin1('a wall, a floor and a ceiling; '.repeat(40));
  const schemes = [
    ['LZSS', packLzss, unpackLzss],
    ['Huffman', packHuffman, unpackHuffman],
  ] as const;

  it('reads LZSS as the layout gives it, overlapping copies included', () => {
    // Two literals, 5 bytes from 2 back, and the end.
    const packed = Uint8Array.of(0b1100, 97, 98, 0x00, 0x14, 0, 0);
    expect(textOf(unpackLzss(packed, 7)!)).toBe('abababa');
  });

  it("reads a Huffman stream that Doom 64's own encoder made", () => {
    const packed = Buffer.from(
      '6b056b0de65427515b982304923df5bb4d55df5f22e8a0029203e2066360bb04b04b0760ecbb2ec964b2592c964b2592c966bf2e20',
      'hex',
    );
    expect(unpackHuffman(packed, text.length)).toEqual(text);
  });

  it.each(schemes)('%s gives back any bytes', (_, pack, unpack) => {
    const runs = fc.array(fc.tuple(fc.uint8Array({ maxLength: 40 }), fc.nat(30)), {
      maxLength: 30,
      size: 'max',
    });
    const property = fc.property(runs, (parts) => {
      const data = concat(...parts.flatMap(([part, times]) => Array(times).fill(part)));
      expect(textOf(unpack(pack(data), data.length)!)).toBe(textOf(data));
    });
    fc.assert(property, { seed: 1, numRuns: 30 });
  });

  it.each(schemes)(
    '%s lumps stay compressed, untouched, renamed or replaced',
    (_, pack, unpack) => {
      const lumps = ['KEPT', 'MOVED', 'EDITED'].map(
        (name) => [compressed(name), pack(text), text.length] as const,
      );
      const archive = readArchive('psx.wad', rawWad([...lumps, ['ENDOFWAD']], 'IWAD'));
      const [kept, moved, edited, end] = archive.lumps;
      const changed = concat(text, text);
      const next = withLumps(archive, [
        kept,
        renamed(moved, 'NAMED'),
        withData(edited, changed),
        end,
      ]);
      const saved = writeArchive(next);
      expect(textOf(saved).split(textOf(pack(text))).length - 1).toBeGreaterThanOrEqual(2);
      const editedAt = Buffer.from(saved).readUInt32LE(saved.length - 32);
      expect(editedAt % 4).toBe(0);
      expect(unpack(saved.subarray(editedAt), changed.length)).toEqual(changed);
      expect(listing(resaved(next))).toEqual([
        ['KEPT', textOf(text)],
        ['NAMED', textOf(text)],
        ['EDITED', textOf(changed)],
        ['ENDOFWAD', ''],
      ]);
    },
  );

  it('reports a damaged or impossibly large lump when it is read, and still saves it', () => {
    const bytes = rawWad([
      [compressed('CUT'), packLzss(text).subarray(0, 20), text.length],
      [compressed('HUGE'), packLzss(text), 0x7fffffff],
    ]);
    const { lumps } = resaved(touched(readArchive('psx.wad', bytes)));
    expect(() => lumps[0].read()).toThrow(/CUT: offset 12: its compressed data is damaged/);
    expect(() => lumps[1].read()).toThrow(/HUGE: .*more than the limit/);
  });
});
