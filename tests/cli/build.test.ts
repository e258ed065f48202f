import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { readTree } from '@shared/builders/read/tree';
import { verifyMap } from '@shared/builders/verify/verify';
import { caves, mapOf, UDMF } from '../builders/shapes';
import { packedMaps, wadOf } from '../support/building';
import { wadwright, wadwrightJson } from '../support/cli';
import { lumpNames } from '../support/lumps';
import { scratchFolder } from '../support/scratch';
import { openArchive } from '../support/wads';

/** Three binary maps and one in UDMF, none with nodes. */
function files() {
  const folder = scratchFolder();
  const maps = [1, 2, 3, 4].map((seed) => ({
    ...mapOf(caves(seed).walls, seed === 4 ? UDMF : undefined),
    name: `MAP0${seed}`,
  }));
  writeFileSync(join(folder, 'in.wad'), wadOf(...maps));
  return { input: join(folder, 'in.wad'), output: join(folder, 'out.wad') };
}

describe('wadwright build', () => {
  it('builds every map, reports what it wrote, and gives the same bytes for any number of workers', () => {
    const { input, output } = files();
    const { maps } = wadwrightJson('build', input, '-o', output, '--jobs', '1');
    expect(packedMaps(output).flatMap((map) => verifyMap(map))).toEqual([]);
    expect(maps).toMatchObject(
      packedMaps(output).map((map) => ({
        name: map.name,
        format: readTree(map)?.format,
        segs: readTree(map)?.segStarts.length,
        depth: expect.any(Number),
        milliseconds: expect.any(Number),
      })),
    );
    const alone = readFileSync(output);
    expect(wadwright('build', input, '-o', output, '--jobs', '3').stdout).toMatch(/^MAP04 +xgl3 /m);
    expect(readFileSync(output).equals(alone)).toBe(true);
  });

  it('refuses a map that lacks a lump, rather than empty its nodes', () => {
    const { input, output } = files();
    const map = mapOf(caves(1).walls);
    writeFileSync(
      input,
      wadOf({ ...map, lumps: map.lumps.filter(({ name }) => name !== 'SECTORS') }),
    );
    const { status, stderr } = wadwright('build', input, '-o', output);
    expect([status, stderr]).toEqual([2, expect.stringContaining('has no SECTORS lump')]);
  });

  it('leaves its own output out of a folder, and says when a name misleads or cannot be', () => {
    const { input } = files();
    const folder = join(input, '..');
    const [pk3, wad] = [join(folder, 'out.pk3'), join(scratchFolder(), 'out.wad')];
    for (let run = 0; run < 2; run++) wadwrightJson('build', folder, '-o', pk3);
    expect(lumpNames(openArchive(pk3))).toEqual(['in.wad']);
    for (let run = 0; run < 2; run++)
      expect(wadwrightJson('build', folder, '-o', join(folder, 'built')).maps).toHaveLength(4);
    expect(wadwright('build', pk3, '-o', wad).stderr).toContain('is a zip like its source');
    expect(wadwright('build', pk3, '-o', join(wad, 'x.pk3')).stderr).toContain('is not a folder');
  });

  it('builds only the map that is named', () => {
    const { input, output } = files();
    wadwrightJson('build', input, '-o', output, '--map', 'map02', '--nodes', 'znod');
    expect(packedMaps(output).map((map) => readTree(map)?.format)).toEqual([
      undefined,
      'znod',
      undefined,
      undefined,
    ]);
  });

  it('names the map that cannot be built, and writes nothing', () => {
    const { input, output } = files();
    const { status, stderr } = wadwright(
      'build',
      input,
      '-o',
      output,
      '--nodes',
      'deepbsp',
      '--jobs',
      '2',
    );
    expect([status, existsSync(output)]).toEqual([2, false]);
    expect(stderr).toContain('in.wad: MAP04: a udmf map cannot hold deepbsp nodes');
  });
});
