import type { Command } from 'commander';
import { Input } from '../input';
import { FILE_HELP, withCommonOptions, type CommonOptions } from '../options';
import { printResult, tableLines } from '../output';

const HEADINGS = ['Map', 'Format', 'Game', 'Things', 'Linedefs', 'Sidedefs', 'Vertices', 'Sectors'];

export function define(command: Command): void {
  withCommonOptions(command)
    .description('list the maps with their formats and sizes')
    .argument('<file>', FILE_HELP)
    .action(listMaps);
}

async function listMaps(file: string, options: CommonOptions): Promise<void> {
  const input = await Input.open(file, options);
  const maps = input.maps().map((entry) => {
    const map = input.readMap(entry);
    return {
      name: entry.name,
      format: map.format,
      game: map.game.key.id,
      things: map.count('thing'),
      linedefs: map.count('linedef'),
      sidedefs: map.count('sidedef'),
      vertices: map.count('vertex'),
      sectors: map.count('sector'),
    };
  });
  printResult(options, { maps }, () =>
    maps.length > 0 ? tableLines(HEADINGS, maps.map(Object.values)) : ['No maps.'],
  );
}
