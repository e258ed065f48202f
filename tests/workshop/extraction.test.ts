import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import type { Archive } from '@shared/archive/archive';
import { fallbackPalette } from '@shared/assets/palette';
import { decodePatch, encodePatch } from '@shared/assets/pictures/patch';
import { encodePng } from '@shared/assets/pictures/png';
import type { NamedBytes } from '@shared/base/bytes';
import { encodeText } from '@shared/base/text';
import { extractArchive, packFolder } from '@shared/workshop/extraction';
import { archiveOf, drawn, flatOf, patchOf, rowsOf } from '../support/lumps';

const quiet = { notify: (message: string) => expect.fail(message) };
const contents = (archive: Archive) => archive.lumps.map((lump) => [lump.name, [...lump.read()]]);
const pack = (files: NamedBytes[]) => packFolder('out', files, undefined, quiet.notify);

function expectSafeRoundTrip(archive: Archive) {
  const files = extractArchive(archive, quiet);
  const paths = files.map(({ name }) => name.normalize().toLowerCase());
  expect(new Set(paths).size).toBe(paths.length);
  for (const path of paths) {
    expect(paths.some((other) => other.startsWith(`${path}/`))).toBe(false);
    for (const part of path.split('/')) {
      expect(part).not.toMatch(/^$|^\.|[. ]$|[<>:"\\|?*\p{Cc}]|^(con|nul|com1) *(\.|$)/u);
      expect(encodeText(part).length).toBeLessThanOrEqual(255);
    }
  }
  expect(contents(pack(files.toReversed()))).toEqual(contents(archive));
}

describe('names', () => {
  const pieces = fc.constantFrom(
    'a',
    'A',
    '.',
    '..',
    '/',
    '\\',
    '^',
    '~2',
    '%5C',
    'CON',
    'com1',
    ' ',
    ':',
    '\x01',
    'é',
    'e\u0301',
    '*',
  );
  const numbered = (names: string[]) => names.map((name, i) => [name, `lump ${i}`] as const);

  it('gives odd names in a WAD files of their own', () => {
    const archive = archiveOf(
      numbered(['VILE\\1', 'VILE^1', 'CON', '../x', 'TWIN', 'TWIN', 'twin', '']),
    );
    expectSafeRoundTrip(archive);
    expect(extractArchive(archive, quiet).map(({ name }) => name)).toEqual([
      'VILE^1.txt',
      'VILE%5E1.txt',
      'CON~.txt',
      '%2E.%2Fx.txt',
      'TWIN.txt',
      'TWIN~2.txt',
      'twin~3.txt',
      '~.txt',
      'wadwright-lumps.json',
    ]);
  });

  it('keeps the paths of a zip inside the folder', () => {
    const paths = [
      '../x',
      '/etc/x',
      'C:\\x',
      'a',
      'a/b',
      'A/B',
      'wadwright-lumps.json',
      '漢'.repeat(300),
      'd/'.repeat(900) + 'x',
    ];
    expectSafeRoundTrip(archiveOf([...numbered(paths), 'empty/'], 'zip'));
  });

  it.each(['pwad', 'zip'] as const)('restores any names of a %s', (container) => {
    const names = fc.array(
      fc.array(pieces, { maxLength: 3 }).map((parts) => parts.join('')),
      { maxLength: 12 },
    );
    fc.assert(
      fc.property(names, (list) => expectSafeRoundTrip(archiveOf(numbered(list), container))),
      { seed: 3, numRuns: 150 },
    );
  });
});

describe('packing', () => {
  const palette = fallbackPalette();
  const archive = archiveOf([['PIC', patchOf('12')], 'F_START', ['FLAT', flatOf(4)], 'F_END']);
  const converted = () => extractArchive(archive, { ...quiet, convertWith: palette });

  it('brings converted lumps back byte for byte, and converts back one that was edited', () => {
    expect(contents(pack(converted()))).toEqual(contents(archive));
    const edited = converted().map((file) =>
      file.name === 'PIC.png' ? { ...file, data: encodePng(drawn('3.'), palette) } : file,
    );
    expect(rowsOf(decodePatch(pack(edited).lumps[0].read()))).toEqual(['3.']);
  });

  it("keeps a sprite's offsets though the paint program dropped them", () => {
    const sprite = archiveOf([['TROOA1', encodePatch({ ...drawn('12'), left: 19, top: 52 })]]);
    const files = extractArchive(sprite, { ...quiet, convertWith: palette }).map((file) =>
      file.name === 'TROOA1.png' ? { ...file, data: encodePng(drawn('3.'), palette) } : file,
    );
    const packed = decodePatch(pack(files).lumps[0].read());
    expect([rowsOf(packed), packed.left, packed.top]).toEqual([['3.'], 19, 52]);
  });

  it("gives each of a WAD's namesakes a path of its own in a PK3", () => {
    const twins = archiveOf([
      ['SNDINFO', 'one a'],
      ['SNDINFO', 'two b'],
    ]);
    expect(contents(packFolder('out', extractArchive(twins, quiet), 'zip', quiet.notify))).toEqual([
      ['SNDINFO.txt', [...encodeText('one a')]],
      ['SNDINFO.txt2', [...encodeText('two b')]],
    ]);
  });

  it('leaves out a deleted file with a notice, and puts a new one in its namespace', () => {
    const added = ['flats/new.lmp', 'flats/Thumbs.db'].map((name) => ({ name, data: flatOf(1) }));
    const files = [...converted().slice(1), ...added];
    const notices: string[] = [];
    const { lumps } = packFolder('out', files, 'pwad', (notice) => notices.push(notice));
    expect(lumps.map(({ name }) => name)).toEqual(['F_START', 'FLAT', 'NEW', 'F_END']);
    expect(notices).toEqual(['PIC.png is gone, so PIC is left out']);
  });

  it('writes a damaged picture as it is, and says why', () => {
    const notices: string[] = [];
    const damaged = archiveOf([['PIC', patchOf('12', '34').slice(0, -3)]]);
    const [file] = extractArchive(damaged, {
      convertWith: palette,
      notify: (notice) => notices.push(notice),
    });
    expect([file.name, notices[0]]).toEqual([
      'PIC.lmp',
      expect.stringMatching(/^test.wad: PIC: offset \d+: column 1/),
    ]);
  });

  it('names the fault in a manifest', () => {
    const data = encodeText('{"container": "pwad", "lumps": [{"name": 3}]}');
    expect(() => pack([{ name: 'wadwright-lumps.json', data }])).toThrow(
      'wadwright-lumps.json: lumps.0.name',
    );
  });
});
