import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { dxf, heightmap, line } from '../exchange/support';
import { CLI } from '../support/cli';
import { inTurns, report, runQuietly } from './harness';

const ROOM = 96;

/** Rooms in a grid, each wall a separate line whose ends miss their corners a little. */
function loosePlan(segments: number) {
  const side = Math.round(Math.sqrt(segments / 2));
  let count = 0;
  const near = (cell: number) => cell * ROOM + 2 * Math.sin(++count * 12.9898);
  const lines = [];
  for (let row = 0; row <= side; row++) {
    for (let column = 0; column < side; column++) {
      lines.push(line([near(column), row * ROOM], [near(column + 1), row * ROOM]));
      lines.push(line([row * ROOM, near(column)], [row * ROOM, near(column + 1)]));
    }
  }
  return dxf(lines);
}

export default async function () {
  const folder = mkdtempSync(join(tmpdir(), 'wadwright-bench-'));
  const at = (name: string) => join(folder, name);
  const run = (...args: string[]) => runQuietly(process.execPath, CLI, ...args);
  const budget = (linedefs: number) => ['--scale', '8', '--linedefs', String(linedefs)];
  const cases = [
    {
      what: '10,000 loose segments',
      file: 'plan.dxf',
      inputs: [loosePlan(1000), loosePlan(10_000)],
      options: [[], []],
    },
    {
      what: '1024 x 1024 heightmap to 20,000 linedefs',
      file: 'hills.png',
      inputs: [heightmap(324, 324, 16).png, heightmap(1024, 1024, 16).png],
      options: [budget(2000), budget(20_000)],
    },
  ];
  try {
    for (const { what, file, inputs, options } of cases) {
      inputs.forEach((data, size) => writeFileSync(at(size + file), data));
      const importer = (size: number) => () =>
        run('import', at(size + file), '-o', at('a.wad'), ...options[size]);
      const { tenth, whole, build } = await inTurns(
        {
          tenth: importer(0),
          whole: importer(1),
          build: () => run('build', at('a.wad'), '-o', at('b.wad')),
        },
        3,
      );
      const detail = `import ${Math.round(whole)} ms, build ${Math.round(build)} ms`;
      report({
        what: `Import ${what}`,
        value: whole / (3 * build + 1000),
        unit: 'x (3 builds + 1 s)',
        atMost: 1,
        detail,
      });
      report({
        what: '  against a tenth of that input',
        value: whole / tenth,
        unit: 'x',
        atMost: 15,
      });
    }
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
