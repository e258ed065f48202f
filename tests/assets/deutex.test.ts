import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { decode } from 'fast-png';
import { expect, it } from 'vitest';
import { identifyLumps } from '@shared/archive/identify';
import { layoutOf } from '@shared/archive/namespaces';
import { rgbaOf } from '@shared/assets/picture';
import { pngSize } from '@shared/assets/pictures/png';
import { Resources } from '@shared/assets/resources';
import { speakerTones } from '@shared/assets/sound/sound';
import { decodeWav } from '@shared/assets/sound/wav';
import { pictureAt } from '@shared/assets/stack/decoded';
import { sameBytes } from '@shared/base/bytes';
import { decodeSound } from '@shared/workshop/conversion';
import { describeWith, FREEDOOM1, FREEDOOM2, tool } from '../support/outside';
import { scratchFolder } from '../support/scratch';
import { openArchive } from '../support/wads';

const DEUTEX = tool('deutex');

/** Read by another decoder than ours, with holes as clear black. */
function pixelsOf(file: Uint8Array, isFlat: boolean) {
  const { data, palette, width, height, depth } = decode(file);
  const rgba = new Uint8Array(width * height * 4);
  const rowBytes = data.length / height;
  for (let i = 0; i < width * height; i++) {
    const bit = (i % width) * depth;
    const index =
      (data[Math.floor(i / width) * rowBytes + (bit >> 3)] >> (8 - depth - (bit % 8))) &
      (2 ** depth - 1);
    const [red, green, blue, alpha = 255] = palette
      ? palette[index]
      : data.subarray(4 * i, 4 * i + 4);
    // DeuTex writes index 247 as its clear colour, though in a flat it is plain black.
    if (alpha || isFlat) rgba.set(alpha ? [red, green, blue, alpha] : [0, 0, 0, 255], 4 * i);
  }
  return rgba;
}

describeWith([DEUTEX, FREEDOOM1, FREEDOOM2], 'against DeuTex', () => {
  it.each([FREEDOOM1.path, FREEDOOM2.path])(
    'decodes every picture, flat and sound of %s alike',
    (path) => {
      const folder = scratchFolder();
      symlinkSync(path, join(folder, 'doom2.wad'));
      const kinds = ['-sprites', '-patches', '-flats', '-graphics', '-sounds'];
      execFileSync(DEUTEX.path, ['-doom2', '.', '-png', ...kinds, '-xtract', 'doom2.wad'], {
        cwd: folder,
        stdio: 'ignore',
      });
      const archive = openArchive(path);
      const { palette } = new Resources([archive]);
      const typeAt = identifyLumps(archive);

      // DeuTex leaves grAb out when either offset is 0, but lists them here.
      const lines = readFileSync(join(folder, 'wadinfo.txt'), 'latin1').matchAll(
        /^(\S+)\t(\S+)\t(\S+)$/gm,
      );
      const listed = new Map([...lines].map(([, name, ...offsets]) => [name, offsets]));

      const agrees = (index: number) => {
        const [lump, type, namespace] = [
          archive.lumps[index],
          typeAt(index),
          layoutOf(archive).namespaces[index],
        ];
        const theirs = (kind: string, extension: string) => {
          const file = join(
            folder,
            kind,
            `${lump.name.toLowerCase().replace('\\', '^')}.${extension}`,
          );
          return existsSync(file) ? readFileSync(file) : undefined;
        };
        if (type === 'speaker')
          return (
            (theirs('sounds', 'txt')?.toString().match(/\d+/g) ?? []).join() ===
            speakerTones(lump.read()).join()
          );
        if (type === 'dmx') {
          const file = theirs('sounds', 'wav');
          const [a, b] = [file && decodeWav(file), decodeSound(lump.read(), type)!];
          return (
            a?.samplesPerSecond === b.samplesPerSecond &&
            sameBytes(new Uint8Array(a.channels[0].buffer), new Uint8Array(b.channels[0].buffer))
          );
        }
        const file = theirs(namespace === 'global' ? 'graphics' : namespace, 'png');
        const ours = pictureAt(archive, index, type);
        if (!file) return false;
        const { width, ...grab } = pngSize(file);
        const [left, top] = listed.get(lump.name) ?? [grab.left, grab.top];
        return (
          [width, left, top].join() === [ours.width, ours.left, ours.top].join() &&
          sameBytes(pixelsOf(file, type === 'flat'), rgbaOf(ours, palette))
        );
      };

      const compared = [...archive.lumps.keys()].filter((index) =>
        ['patch', 'flat', 'dmx', 'speaker'].includes(typeAt(index)),
      );
      expect(compared.length).toBeGreaterThan(2500);
      expect(
        compared.filter((index) => !agrees(index)).map((index) => archive.lumps[index].name),
      ).toEqual([]);
    },
  );
});
