import { InvalidArgumentError, type Command } from 'commander';
import { PICTURE_FORMATS, PICTURE_SIZES, renderMap } from '@shared/exchange/export/picture';
import { writeFileSafely } from '../../files/write';
import { Input } from '../input';
import { FILE_HELP, parseCount, withCommonOptions, type CommonOptions } from '../options';
import { printResult } from '../output';
import { outputKind } from '../outputKind';

interface Options extends CommonOptions {
  readonly output: string;
  readonly size?: number;
}

export function define(command: Command): void {
  withCommonOptions(command)
    .description('draw a picture of a map')
    .argument('<file>', FILE_HELP)
    .requiredOption('-o, --output <file>', 'an .svg or .png file')
    .option('--size <pixels>', `the longer side; ${PICTURE_SIZES.usual} by default`, parseSize)
    .action(render);
}

function parseSize(text: string): number {
  const [size, { least, most }] = [parseCount(text), PICTURE_SIZES];
  if (size >= least && size <= most) return size;
  throw new InvalidArgumentError(`It must be from ${least} to ${most}.`);
}

async function render(file: string, options: Options): Promise<void> {
  const format = outputKind(options.output, PICTURE_FORMATS);
  const input = await Input.open(file, options);
  const map = input.readMap(input.oneMap());
  await writeFileSafely(options.output, renderMap(map, format, options.size));
  printResult(options, { map: map.name, file: options.output }, () => [`Wrote ${options.output}.`]);
}
