import type { Command } from 'commander';
import { describeUpgrade, upgradeDraft } from '@shared/edit/upgradeDraft';
import { writeMap } from '@shared/formats/codec';
import { replaceMap } from '@shared/formats/maps';
import { Input } from '../input';
import { FILE_HELP, withCommonOptions, type CommonOptions } from '../options';
import { printResult } from '../output';
import { saveArchive } from '../save';

export function define(command: Command): void {
  withCommonOptions(command)
    .description("give maps written to SRB2's UDMF draft the field names of the shipped game")
    .argument('<file>', FILE_HELP)
    .requiredOption('-o, --output <file>', 'where to write the result')
    .action(upgrade);
}

/** No line or vertex moves, so the nodes that a map has still fit. */
async function upgrade(file: string, options: CommonOptions & { output: string }): Promise<void> {
  const input = await Input.open(file, options);
  let { archive } = input;
  const maps = input.someMaps().map((entry) =>
    input.inMap(entry, () => {
      const map = input.readMap(entry);
      const report = map.edit('Upgrade', upgradeDraft);
      archive = replaceMap(archive, entry, writeMap(map));
      return { name: entry.name, ...report };
    }),
  );
  await saveArchive(options.output, archive);
  printResult(options, { maps }, () =>
    maps.flatMap((map) => describeUpgrade(map).map((line) => `${map.name}: ${line}`)),
  );
}
