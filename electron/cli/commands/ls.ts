import type { Command } from 'commander';
import { identifyLumps } from '@shared/archive/identify';
import { Input } from '../input';
import { FILE_HELP, withCommonOptions, type CommonOptions } from '../options';
import { printResult, tableLines } from '../output';

export function define(command: Command): void {
  withCommonOptions(command)
    .description('list the lumps in order')
    .argument('<file>', FILE_HELP)
    .action(listLumps);
}

async function listLumps(file: string, options: CommonOptions): Promise<void> {
  const input = await Input.open(file, options);
  const wanted = input.chosenLumpIds();
  const typeOf = identifyLumps(input.archive);
  const lumps = input.archive.lumps.flatMap(({ id, name, size }, index) =>
    wanted && !wanted.has(id) ? [] : { name, size, type: typeOf(index) },
  );
  printResult(options, lumps, () =>
    tableLines(
      ['Name', 'Size', 'Type'],
      lumps.map(({ name, size, type }) => [name, size, type]),
    ),
  );
}
