import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { verifyMap } from '@shared/builders/verify/verify';
import { packMap } from '@shared/formats/codec';
import { findMaps } from '@shared/formats/maps';
import { recordsOf, roomLumps } from '../formats/fixtures';
import { rawWad } from '../support/bytes';
import { wadwright, wadwrightJson } from '../support/cli';
import { scratchFolder } from '../support/scratch';
import { openArchive, openMap } from '../support/wads';

function files(input: Uint8Array, extension = 'wad') {
  const folder = scratchFolder();
  const paths = ['in', 'out', 'back'].map((name) => join(folder, `${name}.${extension}`));
  writeFileSync(paths[0], input);
  return paths;
}

describe('wadwright convert', () => {
  it('takes a Doom map to UDMF and back, with nodes each time', () => {
    const [input, output, back] = files(rawWad(roomLumps('doom')));
    expect(wadwrightJson('convert', input, '-o', output, '--to', 'udmf')).toMatchObject({
      written: true,
      maps: [{ name: 'MAP01', from: 'doom', to: 'udmf' }],
      lost: [],
    });
    const lumps = openArchive(output).lumps.map((lump) => lump.name);
    expect(lumps).toEqual(['MAP01', 'TEXTMAP', 'ZNODES', 'ENDMAP']);
    expect(wadwright('convert', output, '-o', back, '--to', 'doom').stdout).toContain(
      'udmf to doom',
    );
    expect(recordsOf(openMap(back))).toEqual(recordsOf(openMap(input)));
    expect(verifyMap(packMap(openMap(back)))).toEqual([]);
  });

  it('lists what would be lost and writes nothing, until loss is allowed', () => {
    const [input, output] = files(rawWad(roomLumps('udmf')));
    const args = ['convert', input, '-o', output, '--to', 'hexen'];
    const refused = wadwright(...args, '--json');
    const loss = { map: 'MAP01', kind: 'vertex', ids: [2], what: 'zfloor is dropped' };
    expect(refused.status).toBe(2);
    expect(refused.stderr).toMatch(
      /in\.wad: .*--allow-loss.*\n {2}MAP01: zfloor is dropped \(vertex 2\)/,
    );
    expect(JSON.parse(refused.stdout).lost).toContainEqual(loss);
    expect(existsSync(output)).toBe(false);
    expect(wadwrightJson(...args, '--allow-loss').lost).toContainEqual(loss);
    expect(openMap(output).format).toBe('hexen');
  });

  it('converts one map inside a PK3 for another game, and warns of a damaged one', () => {
    const room = rawWad(roomLumps('doom'));
    const maps = { 'maps/A.wad': room, 'maps/B.wad': room, 'maps/C.wad': room.subarray(0, 50) };
    const [input, output] = files(zipSync(maps), 'pk3');
    const { stderr } = wadwright(
      'convert',
      input,
      '-o',
      output,
      '--to',
      'udmf',
      '--to-game',
      'zdoom',
      '--map',
      'b',
    );
    expect(stderr).toMatch(/skipped in\.pk3: maps\/C\.wad/);
    expect(findMaps(openArchive(output)).map((entry) => entry.format)).toEqual(['doom', 'udmf']);
    expect(openMap(output, 'B').get('linedef', 0)).toMatchObject({ special: 243, playeruse: true });
  });

  it('leaves a map that is in the format already as it is', () => {
    const [input, output] = files(rawWad(roomLumps('doom64')));
    expect(wadwright('convert', input, '-o', output, '--to', 'doom64').status).toBe(0);
    expect(readFileSync(output)).toEqual(readFileSync(input));
  });
});
