import type { Command } from 'commander';
import type { BuildStats } from '@shared/builders/build';
import { readContent } from '../../files/read';
import {
  FILE_HELP,
  withCommonOptions,
  withSaveOptions,
  type CommonOptions,
  type SaveOptions,
} from '../options';
import { printResult, tableLines } from '../output';

const HEADINGS = [
  'Map',
  'Format',
  'Segs',
  'Subsectors',
  'Nodes',
  'Depth',
  'BLOCKMAP',
  'Rejected %',
  'ms',
];

export function define(command: Command): void {
  withSaveOptions(withCommonOptions(command))
    .description('build nodes, BLOCKMAP and REJECT')
    .argument('<file>', FILE_HELP)
    .action(build);
}

function rowOf(map: BuildStats & { readonly name: string }): (string | number)[] {
  const { name, format, segs, subsectors, nodes, depth, blockmapBytes, milliseconds } = map;
  const rejected = Math.round(map.rejectedShare * 100);
  return [name, format, segs, subsectors, nodes, depth, blockmapBytes, rejected, milliseconds];
}

async function build(file: string, options: CommonOptions & SaveOptions): Promise<void> {
  // The code is loaded while other threads read the file.
  const [content, { Input }, { buildMaps }, { saveArchive }] = await Promise.all([
    readContent(file),
    import('../input'),
    import('../building'),
    import('../save'),
  ]);
  const input = await Input.open(file, options, content);
  const entries = input.someMaps();
  const built = await buildMaps(input.archive, entries, input.gameOf, options);
  await saveArchive(options.output, built.archive);
  const maps = built.maps.map(({ stats, notices }, index) => ({
    name: entries[index].name,
    ...stats,
    notices,
  }));
  printResult(options, { maps }, () => tableLines(HEADINGS, maps.map(rowOf)));
}
