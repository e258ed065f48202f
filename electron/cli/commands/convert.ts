import { Option, type Command } from 'commander';
import { MAP_FORMATS, type MapFormat } from '@shared/base/elements';
import { InputError } from '@shared/base/errors';
import { convertMap, targetOf, type Conversion } from '@shared/formats/convert/convert';
import { describeLoss } from '@shared/formats/convert/losses';
import { findMaps, replaceMaps, type MapEntry } from '@shared/formats/maps';
import { gameFor } from '@shared/games/games';
import { buildMaps } from '../building';
import { Input } from '../input';
import { FILE_HELP, withCommonOptions, withSaveOptions } from '../options';
import type { CommonOptions, SaveOptions } from '../options';
import { printResult } from '../output';
import { saveArchive } from '../save';

interface ConvertOptions extends CommonOptions, SaveOptions {
  readonly to: MapFormat;
  readonly toGame?: string;
  readonly allowLoss?: boolean;
}

interface Converted extends Conversion {
  readonly entry: MapEntry;
  /** False for a map that was in that format already, and is left as it is. */
  readonly isChanged: boolean;
}

export function define(command: Command): void {
  withSaveOptions(withCommonOptions(command))
    .description('change the format of maps; refuses to lose data unless allowed')
    .argument('<file>', FILE_HELP)
    .addOption(
      new Option('--to <format>', 'the new format').choices(MAP_FORMATS).makeOptionMandatory(),
    )
    .option('--to-game <id>', 'the game to convert for, instead of the nearest that has the format')
    .option('--allow-loss', 'convert even if the new format cannot hold everything')
    .action(convert);
}

async function convert(file: string, options: ConvertOptions): Promise<void> {
  const input = await Input.open(file, options);
  const all = input.someMaps().map((entry) => convertEntry(input, entry, options));
  const lost = all.flatMap(({ entry, losses }) =>
    losses.map((loss) => ({ map: entry.name, ...loss })),
  );
  const lossLines = lost.map((loss) => `  ${loss.map}: ${describeLoss(loss)}`);
  const maps = all.map(({ entry, packed }) => ({
    name: entry.name,
    from: entry.format,
    to: packed.game.format,
    game: packed.game.id,
  }));

  if (lost.length > 0 && !options.allowLoss) {
    printResult(options, { written: false, maps, lost }, () => []);
    const reason = `converting to ${options.to} would lose data; --allow-loss accepts that:`;
    throw new InputError([reason, ...lossLines].join('\n'), { file: input.archive.name });
  }
  await save(
    input,
    all.filter(({ isChanged }) => isChanged),
    options,
  );
  printResult(options, { written: true, maps, lost }, () => [
    ...all.map(describeConverted),
    ...(lost.length > 0 ? ['Lost:', ...lossLines] : []),
  ]);
}

function convertEntry(input: Input, entry: MapEntry, options: ConvertOptions): Converted {
  const map = input.readMap(entry);
  const archives = [...input.givenResources, input.archive];
  return input.inMap(entry, () => {
    const key = targetOf(map.game, options.to, archives, options.toGame);
    return { ...convertMap(map, key), entry, isChanged: key !== map.game.key };
  });
}

async function save(input: Input, changed: Converted[], options: ConvertOptions): Promise<void> {
  const lumps = new Map(changed.map(({ entry, packed }) => [entry, packed.lumps]));
  const archive = replaceMaps(input.archive, lumps);
  const games = new Map(changed.map(({ entry, packed }) => [entry.key, packed.game]));
  const entries = findMaps(archive).filter((entry) => games.has(entry.key));
  const built = await buildMaps(
    archive,
    entries,
    (entry) => games.get(entry.key) ?? input.gameOf(entry),
    options,
  );
  await saveArchive(options.output, built.archive);
}

function describeConverted({ entry, packed, isChanged }: Converted): string {
  if (!isChanged) return `${entry.name}: already ${entry.format}, so left as it is`;
  return `${entry.name}: ${entry.format} to ${packed.game.format}, for ${gameFor(packed.game).title}`;
}
