import fc from 'fast-check';
import { decode, encode } from 'fast-png';
import { zlibSync } from 'fflate';
import { encode as encodeJpeg } from 'jpeg-js';
import { describe, expect, it } from 'vitest';
import { identifyData, identifyLumps } from '@shared/archive/identify';
import { LUMP_TYPES, type LumpType } from '@shared/archive/lumpTypes';
import { buildColormap, fallbackPalette, readPalettes } from '@shared/assets/palette';
import { matchToPalette, rgbaOf } from '@shared/assets/picture';
import { decodePicture, measurePicture } from '@shared/assets/pictures/formats';
import { decodePatch, encodePatch } from '@shared/assets/pictures/patch';
import { decodePng, encodePng, withPngOffsets } from '@shared/assets/pictures/png';
import { readChunks, writeChunks } from '@shared/assets/pictures/pngChunks';
import { pictureAt } from '@shared/assets/stack/decoded';
import { joinBytes, viewOf } from '@shared/base/bytes';
import { unlessFaulty } from '@shared/base/errors';
import { archiveOf, drawn, patchOf, rowsOf } from '../support/lumps';

const palette = fallbackPalette();
const bigEndian = (...words: number[]) =>
  Uint8Array.from(words.flatMap((word) => [word >> 8, word]));

function pngOf(width: number, height: number, format: number[], raw: Uint8Array) {
  const header = Uint8Array.of(0, 0, 0, width, 0, 0, 0, height, ...format);
  return writeChunks([
    { type: 'IHDR', data: header },
    { type: 'IDAT', data: zlibSync(raw) },
  ]);
}

describe('patches', () => {
  it('keeps holes apart from colour 0', () => {
    expect(rowsOf(decodePatch(patchOf('0.1', '.20')))).toEqual(['0.1', '.20']);
  });

  it('reads a post whose top is not below the last one as a step down a tall patch', () => {
    const column = [200, 1, 0, 1, 0, 200, 1, 0, 2, 0, 255];
    const picture = decodePatch(Uint8Array.of(1, 0, 0xf4, 1, 0, 0, 0, 0, 12, 0, 0, 0, ...column));
    expect([picture.indices[200], picture.indices[400]]).toEqual([1, 2]);
  });

  it('round-trips any column, however tall', () => {
    const runs = fc.array(
      fc.tuple(fc.constantFrom('.', '1', '2'), fc.integer({ min: 1, max: 600 })),
      { minLength: 1, maxLength: 6 },
    );
    const holds = fc.property(runs, (spec) => {
      const rows = spec.flatMap(([cell, count]) => [...cell.repeat(count)]);
      expect(rowsOf(decodePatch(patchOf(...rows)))).toEqual(rows);
    });
    fc.assert(holds, { seed: 1, numRuns: 150 });
  });

  it('names the column that is cut short', () => {
    expect(() => decodePatch(patchOf('12', '34').slice(0, -4))).toThrow(
      /offset \d+: column 1 runs past/,
    );
  });
});

describe('PNG', () => {
  it('keeps indices, holes and offsets, in a file that another decoder reads', () => {
    const picture = { ...drawn('1.3', '405'), left: -7, top: 300 };
    const png = encodePng(picture, palette);
    expect(encodePatch(matchToPalette(decodePng(png, palette), palette))).toEqual(
      encodePatch(picture),
    );
    const theirs = decode(png, { checkCrc: true });
    expect([...theirs.data].map((index) => theirs.palette![index][3])).toEqual([
      255, 0, 255, 255, 255, 255,
    ]);
  });

  it('writes grAb big-endian before the pixels, and only once', () => {
    const chunks = readChunks(
      withPngOffsets(withPngOffsets(encodePng(drawn('1'), palette), 9, 9), 1, -2),
    );
    expect(chunks.map(({ type }) => type)).toEqual(['IHDR', 'grAb', 'PLTE', 'IDAT', 'IEND']);
    expect([...chunks[1].data]).toEqual([0, 0, 0, 1, 255, 255, 255, 254]);
  });

  it.each([1, 2, 3, 4])('reads %i channels of 16 bits', (channels) => {
    const data = Uint16Array.from({ length: channels }, (_, i) => 0x1111 * (i + 1));
    const expected = [
      [17, 17, 17, 255],
      [17, 17, 17, 34],
      [17, 34, 51, 255],
      [17, 34, 51, 68],
    ][channels - 1];
    expect([
      ...decodePng(encode({ width: 1, height: 1, depth: 16, channels, data })).rgba!,
    ]).toEqual(expected);
  });

  it('reads an interlaced picture of one bit a pixel', () => {
    const png = pngOf(2, 2, [1, 0, 0, 0, 1], Uint8Array.of(0, 0x80, 0, 0, 0, 0x40));
    expect([...decodePng(png).rgba!].filter((_, i) => i % 4 === 0)).toEqual([255, 0, 0, 255]);
  });

  it('refuses pixels that unpack to far more than the picture holds', () => {
    expect(() => decodePng(pngOf(1, 1, [8, 0, 0, 0, 0], new Uint8Array(1 << 20)))).toThrow(
      /unpacks to more/,
    );
  });
});

describe('console pictures', () => {
  const [RED, BLUE] = [0xf801, 0x003f];
  const colours = (count: number) => bigEndian(0, RED, BLUE, ...new Array(count - 3).fill(1));
  const letters = (rgba: Uint8Array) =>
    Array.from({ length: rgba.length / 4 }, (_, i) =>
      rgba[4 * i + 3] ? (rgba[4 * i] ? 'r' : 'b') : '.',
    ).join('');

  it('reads a PlayStation picture and its 15-bit palettes', () => {
    const data = Uint8Array.of(3, 0, 4, 0, 2, 0, 2, 0, 1, 0, 2, 3);
    expect(identifyData(data)).toBe('psx-picture');
    expect(decodePicture(data, 'psx-picture')).toMatchObject({
      ...drawn('1.', '23'),
      left: 3,
      top: 4,
    });
    const playpal = new Uint8Array(20 * 512);
    viewOf(playpal).setUint16(2, 31 << 10, true);
    expect([...readPalettes(playpal)[0].subarray(3, 6)]).toEqual([0, 0, 255]);
  });

  it('unswaps the odd rows of a Doom 64 texture', () => {
    const row = [0x12, 0, 0, 0, 0, 0, 0, 0];
    const data = joinBytes([bigEndian(0, 1, 4, 1), Uint8Array.of(...row, ...row), colours(16)]);
    expect(identifyData(data, 'C1', 'textures')).toBe('doom64-texture');
    expect(letters(decodePicture(data, 'doom64-texture').rgba!)).toBe(
      'rb..............' + '........rb......',
    );
  });

  it("finds a Doom 64 monster's colours in the palette lump before it", () => {
    const sprite = joinBytes([
      bigEndian(1, 0xffff, 3, 1, 2, 2, 1, 4),
      Uint8Array.of(2, 1, 0, 0, 0, 0, 0, 0),
    ]);
    const archive = archiveOf([
      'S_START',
      ['PALSARG0', joinBytes([new Uint8Array(8), colours(256)])],
      ['SARGA1', sprite],
      'S_END',
    ]);
    expect([1, 2].map(identifyLumps(archive))).toEqual(['palette', 'doom64-sprite']);
    expect(letters(pictureAt(archive, 2, 'doom64-sprite').rgba!)).toBe('br');
  });

  it('reads a Doom 64 screen', () => {
    const data = joinBytes([
      bigEndian(0xffff, 1, 3, 1),
      Uint8Array.of(1, 0, 2, 0, 0, 0, 0, 0),
      colours(256),
    ]);
    expect(letters(decodePicture(data, identifyData(data)).rgba!)).toBe('r.b');
  });
});

it('matches true colour to the palette, and makes a colour map that fades to black', () => {
  const rgba = rgbaOf(drawn('9.', '37'), palette);
  expect(rowsOf(matchToPalette({ width: 2, height: 2, left: 0, top: 0, rgba }, palette))).toEqual([
    '9.',
    '37',
  ]);
  const colormap = buildColormap(palette);
  expect([colormap[31], colormap[16 * 256 + 30], colormap[33 * 256 + 31]]).toEqual([31, 15, 0]);
});

it('gives a reason, never a crash, for damaged pictures read as any type', () => {
  const types = (Object.keys(LUMP_TYPES) as LumpType[]).filter(
    (type) => LUMP_TYPES[type].family === 'picture',
  );
  const samples = [patchOf('1.3', '405'), encodePng(drawn('1.3', '405'), palette)];
  const damage = fc.array(fc.tuple(fc.nat(40), fc.nat(255)), { maxLength: 4 });
  const holds = fc.property(
    fc.constantFrom(...samples),
    fc.constantFrom(...types),
    damage,
    fc.nat(900),
    (sample, type, edits, length) => {
      const data = sample.slice(0, length);
      for (const [at, byte] of edits) data[at] = byte;
      const picture = unlessFaulty(() => decodePicture(data, type));
      if (picture)
        expect(rgbaOf(picture, palette)).toHaveLength(picture.width * picture.height * 4);
    },
  );
  fc.assert(holds, { seed: 2, numRuns: 200 });
});

it('reads a JPEG', () => {
  const { data } = encodeJpeg({ width: 9, height: 3, data: new Uint8Array(9 * 3 * 4).fill(200) });
  expect(measurePicture(data, identifyData(data))).toMatchObject({ width: 9, height: 3 });
  expect(decodePicture(data, 'jpeg').rgba![0]).toBeCloseTo(200, -1);
});
