import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { findMaps } from '@shared/formats/maps';
import { hasTree } from '@shared/saving/mapLumps';
import { wadwright } from '../support/cli';
import { blankMap, faultsOf, roomWithDais, wadOfMap, wadOfMaps } from '../support/maps';
import { scratchFolder } from '../support/scratch';
import { openArchive, openMap } from '../support/wads';

function run(source: string | Buffer, ...options: string[]) {
  const folder = scratchFolder();
  const [script, input, output] = ['edit.js', 'in.wad', 'out.wad'].map((name) =>
    join(folder, name),
  );
  writeFileSync(script, source);
  writeFileSync(join(folder, 'package.json'), '{ "type": "commonjs" }');
  writeFileSync(input, wadOfMap(roomWithDais(blankMap('udmf'))));
  return { ...wadwright('run', script, input, '-o', output, ...options), input, output };
}

describe('wadwright run', () => {
  const DRAW = `/** @type {import('wadwright').Script} */
  export default function (map) {
    console.log('drawing');
    map.draw([[0, 0], [-256, 0], [0, 256]], { close: true });
  }`;

  it('edits, builds and saves, and keeps a log out of the JSON', () => {
    const { status, stdout, stderr, output } = run(DRAW, '--json');
    expect([status, stderr]).toEqual([0, 'drawing\n']);
    expect(JSON.parse(stdout).maps[0]).toMatchObject({ name: 'MAP01', changed: { sector: 1 } });
    expect(faultsOf(openMap(output))).toEqual([]);
    expect(openMap(output).count('sector')).toBe(3);
    expect(hasTree(findMaps(openArchive(output))[0])).toBe(true);
  });

  it('reads a script as Notepad saves it, and builds nothing with --nodes keep', () => {
    const { output } = run(
      Buffer.from(`\ufeff${DRAW.replaceAll('\n', '\r\n')}`, 'utf16le'),
      '--nodes',
      'keep',
    );
    expect(openMap(output).count('sector')).toBe(3);
    expect(hasTree(findMaps(openArchive(output))[0])).toBe(false);
  });

  it('writes nothing when a timer changes the map after the script has returned', () => {
    const late = "setTimeout(() => map.set('sector', 0, { lightlevel: 5 }), 200)";
    const { status, stderr, output } = run(`export default (map) => { ${late}; }`);
    expect([status, existsSync(output)]).toEqual([2, false]);
    expect(stderr).toContain('after it has returned');
  });

  it('says so when the script ends the process', () => {
    const { stderr } = run('export default () => process.exit(0)');
    expect(stderr).toBe('wadwright: the script exited, so nothing was written\n');
  });

  it('names the map that a script failed on, where there are several', () => {
    const [script, input] = ['edit.mjs', 'two.wad'].map((name) => join(scratchFolder(), name));
    writeFileSync(script, "export default (map) => { if (map.name === 'MAP02') throw { a: 1 }; }");
    writeFileSync(input, wadOfMaps({ MAP01: roomWithDais(), MAP02: roomWithDais() }));
    expect(wadwright('run', script, input, '-o', input).stderr).toBe(
      'wadwright: edit.mjs: it threw {"a":1} (in MAP02)\n',
    );
  });

  it('takes a bare value for the main option', () => {
    const { output } = run(`export default (map) => {
      const { sectors } = map.draw([[0, 128], [-16, 128], [-16, 64], [0, 64]], true);
      map.makeDoor(sectors, 'blue');
      map.draw([[900, 0], [900, 64], [999, 0]], true);
    }`);
    const map = openMap(output);
    expect(map.count('sector')).toBe(4);
    expect(map.table('linedef').filter((line) => line?.special === 13)).toHaveLength(1);
  });

  it.each([
    [
      'an unawaited call',
      "export default () => {\n[1].forEach(async () => { throw Error('no'); });\n}",
    ],
    [
      'a timer',
      "export default () => new Promise(() =>\nsetTimeout(() => { throw Error('no'); }))",
    ],
  ])('names the line of a fault in %s, and writes nothing', (_, source) => {
    const { status, stderr, output } = run(source);
    expect([status, existsSync(output)]).toEqual([2, false]);
    expect(stderr).toMatch(/^wadwright: edit.js.*2: no\n$/);
  });

  it('writes the same bytes back when a script changes nothing', () => {
    const { input, output } = run('export default () => {}');
    expect(readFileSync(output).equals(readFileSync(input))).toBe(true);
  });

  it.each([
    [
      'export default (map) => {\n  map.remove("thing", [0]);\n  throw new Error("no");\n}',
      'line 3: no',
    ],
    ['export default (map) => {\n  map.set("sector", 9, {});\n}', 'line 2: there is no sector 9'],
    [
      'export default (map) => {\n\n  let = = 3;\n}',
      'line 3: SyntaxError: Unexpected strict mode reserved word',
    ],
    ['export default () => new Promise(() => {})', 'it waits for something that can never happen'],
  ])('fails cleanly and writes nothing: %#', (source, message) => {
    const { status, stderr, output } = run(source);
    expect([status, stderr]).toEqual([2, `wadwright: edit.js: ${message}\n`]);
    expect(existsSync(output)).toBe(false);
  });
});
