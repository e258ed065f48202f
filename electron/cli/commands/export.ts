import { basename, dirname } from 'node:path';
import type { Command } from 'commander';
import { Resources } from '@shared/assets/resources';
import { counted } from '@shared/base/elements';
import { EXPORT_FORMATS, exportMap } from '@shared/exchange/export/export';
import { writeFileSafely } from '../../files/write';
import { writeFolderSafely } from '../../files/writeFolder';
import { Input } from '../input';
import { FILE_HELP, withCommonOptions, type CommonOptions } from '../options';
import { printResult } from '../output';
import { outputKind } from '../outputKind';

interface Options extends CommonOptions {
  readonly output: string;
}

export function define(command: Command): void {
  withCommonOptions(command)
    .description('write a map as a model or a drawing')
    .argument('<file>', FILE_HELP)
    .requiredOption('-o, --output <file>', 'a .glb, .obj or .dxf file')
    .action(exportFile);
}

async function exportFile(file: string, options: Options): Promise<void> {
  const { output } = options;
  const format = outputKind(output, EXPORT_FORMATS);
  const input = await Input.open(file, options);
  const map = input.readMap(input.oneMap());
  const resources = new Resources(await input.stackFor(map.game), map.game);
  const files = await exportMap(map, resources, format, basename(output));
  const [main, ...companions] = files;
  if (companions.length === 0) await writeFileSafely(output, main.data);
  else await writeFolderSafely(dirname(output), files);
  const beside =
    companions.length > 0 ? ` and ${counted(companions.length, 'file')} beside it` : '';
  printResult(options, { map: map.name, files: files.map(({ name }) => name) }, () => [
    `Wrote ${output}${beside}.`,
  ]);
}
