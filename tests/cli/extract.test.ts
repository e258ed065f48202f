import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import type { Archive } from '@shared/archive/archive';
import { writeArchive } from '@shared/archive/container';
import { decodePng } from '@shared/assets/pictures/png';
import { encodeDmx } from '@shared/assets/sound/sound';
import { wadwright } from '../support/cli';
import { archiveOf, patchOf } from '../support/lumps';
import { scratchFolder } from '../support/scratch';
import { openArchive } from '../support/wads';

const contents = ({ container, lumps }: Archive) => [
  container,
  lumps.map((lump) => [lump.name, [...lump.read()]]),
];

function onDisk(archive: Archive) {
  const folder = scratchFolder();
  writeFileSync(join(folder, archive.name), writeArchive(archive));
  return { folder, file: join(folder, archive.name), out: join(folder, 'out') };
}

it.each(['iwad', 'zip'] as const)(
  'extracts odd names of a %s inside the folder, and packs them back',
  (container) => {
    const archive = archiveOf(
      ['VILE\\1', 'CON', '../x', 'A', 'A', 'a'].map((name, i) => [name, `lump ${i}`]),
      container,
    );
    const { folder, file, out } = onDisk(archive);
    expect(wadwright('extract', file, '-o', out)).toMatchObject({ status: 0, stderr: '' });
    expect(readdirSync(folder).sort()).toEqual(['out', archive.name]);
    const packed = join(folder, `again-${archive.name}`);
    expect(wadwright('pack', out, '-o', packed).status).toBe(0);
    expect(contents(openArchive(packed))).toEqual(contents(openArchive(file)));
  },
);

it('converts the lumps that are named, and writes nothing if one is missing', () => {
  const { file, out } = onDisk(
    archiveOf([
      ['PLAYPAL', new Uint8Array(768).fill(9)],
      ['PIC', patchOf('1.')],
      ['DSBEEP', encodeDmx({ samplesPerSecond: 11025, bits: 8, channels: [new Float32Array(9)] })],
      ['D_SONG', 'MUS\x1a\0\0\x10\0\0\0\0\0\0\0\0\0\x60'],
    ]),
  );
  const refused = wadwright('extract', file, 'PIC', 'NOPE', '-o', out);
  expect([refused.status, refused.stderr, existsSync(out)]).toEqual([
    2,
    'wadwright: test.wad: it has no lump NOPE\n',
    false,
  ]);
  expect(wadwright('extract', file, 'pic', 'DSBEEP', 'D_SONG', '--convert', '-o', out).status).toBe(
    0,
  );
  expect(readdirSync(out).sort()).toEqual(['DSBEEP.wav', 'D_SONG.mid', 'PIC.png']);
  expect([...decodePng(readFileSync(join(out, 'PIC.png'))).rgba!].slice(0, 4)).toEqual([
    9, 9, 9, 255,
  ]);
});

it('warns of files from an earlier extract, which pack would add', () => {
  const { file, out } = onDisk(archiveOf([['OLD', 'text']]));
  wadwright('extract', file, '-o', out);
  const again = wadwright('extract', onDisk(archiveOf([['NEW', 'text']])).file, '-o', out);
  expect(again).toMatchObject({
    status: 0,
    stderr: expect.stringMatching(/1 file from before.*OLD/),
  });
});
