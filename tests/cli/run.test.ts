import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { findMaps } from '@shared/formats/maps';
import { hasTree } from '@shared/saving/mapLumps';
import { wadwright } from '../support/cli';
import { blankMap, faultsOf, roomWithDais, wadOfMap } from '../support/maps';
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
