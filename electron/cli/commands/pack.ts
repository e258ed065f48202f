import { basename } from 'node:path';
import type { Command } from 'commander';
import { counted } from '@shared/base/elements';
import { InputError, locating } from '@shared/base/errors';
import { packFolder } from '@shared/workshop/extraction';
import { readContent } from '../../files/read';
import { withoutOutput } from '../input';
import { printMessage, printResult } from '../output';
import { containerNamed, saveArchive } from '../save';

interface Options {
  readonly output: string;
  readonly json?: boolean;
}

export function define(command: Command): void {
  command
    .description('make an archive of a folder, as the reverse of "extract"')
    .argument('<folder>', 'what "extract" wrote, or any folder of files')
    .requiredOption('-o, --output <file>', 'the WAD or PK3 to write')
    .option('--json', 'print the result as one JSON value')
    .action(pack);
}

async function pack(folder: string, options: Options): Promise<void> {
  const { output } = options;
  const content = await readContent(folder);
  if (!('files' in content)) throw new InputError('it is a file, not a folder', { file: folder });
  const files = withoutOutput(folder, content.files, output);
  const archive = locating({ file: folder }, () =>
    packFolder(basename(output), files, containerNamed(output), printMessage),
  );
  await saveArchive(output, archive);
  printResult(options, { lumps: archive.lumps.length }, () => [
    `Wrote ${counted(archive.lumps.length, 'lump')} to ${output}`,
  ]);
}
