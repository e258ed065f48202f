import { expect, it } from 'vitest';
import { withLumps } from '@shared/archive/archive';
import { writeArchive } from '@shared/archive/container';
import { identifyLumps } from '@shared/archive/identify';
import { layoutOf } from '@shared/archive/namespaces';
import { InputError } from '@shared/base/errors';
import { encodeText } from '@shared/base/text';
import { archiveOf, flatOf, patchOf } from '../support/lumps';

it('reads mixed marker pairs, inner markers and maps as namespaces', () => {
  const wad = archiveOf([
    'FF_START',
    'F1_START',
    'F1_END',
    'A',
    'f_end',
    'B',
    'E1M1',
    'THINGS',
    'LINEDEFS',
    'C',
  ]);
  expect(layoutOf(wad).namespaces.join(' ')).toBe(
    'flats flats flats flats flats global maps maps maps global',
  );
});

it.each([
  ['flats/A.lmp', flatOf(65), 'flat'],
  ['filter/doom/Flats/deep/A.lmp', new Uint8Array(4160), 'flat'],
  ['flats/readme.txt', 'Made by hand.\n', 'text'],
  ['flats/B.lmp', patchOf('1'), 'patch'],
  ['misnamed.png', patchOf('1'), 'patch'],
  ['TITLE', new Uint8Array(64000).fill(200), 'screen'],
  ['AUTOPAGE', new Uint8Array(320 * 158), 'screen'],
  ['notes.txt', 'PWAD files are patches.\r\n\x1a', 'text'],
  ['wide.txt', encodeText('wide', 'utf-16le'), 'text'],
  ['LANGUAGE', `${'A = "b";\n'.repeat(9)}\x1c`, 'text'],
  ['maps/MAP01.wad', writeArchive(archiveOf(['MAP01'])), 'wad'],
  ['sprites/', '', 'folder'],
  ['junk', '\x01\x02\x03\0\x04', 'unknown'],
] as const)('tells %s by its contents and its folder', (path, data, type) => {
  expect(identifyLumps(archiveOf([[path, data]], 'zip'))(0)).toBe(type);
});

it('calls a lump that cannot be unpacked damaged, and reads no other', () => {
  const archive = archiveOf(['A', 'B']);
  const refuse = (error: Error) => () => {
    throw error;
  };
  const reads = [refuse(new InputError('bad checksum')), refuse(new Error('read too soon'))];
  expect(
    identifyLumps(
      withLumps(
        archive,
        archive.lumps.map((lump, i) => ({ ...lump, read: reads[i] })),
      ),
    )(0),
  ).toBe('damaged');
});
