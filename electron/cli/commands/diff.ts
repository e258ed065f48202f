import type { Command } from 'commander';
import type { Archive } from '@shared/archive/archive';
import { newArchive } from '@shared/archive/container';
import { InputError } from '@shared/base/errors';
import { compareArchives } from '@shared/exchange/compare/archives';
import { describeChange } from '@shared/exchange/compare/describe';
import { findMaps } from '@shared/formats/maps';
import { gameNamed, loadArchive } from '../input';
import { FILE_HELP, withCommonOptions, type CommonOptions } from '../options';
import { printResult } from '../output';

interface Options extends CommonOptions {
  readonly git?: boolean;
}

const EXIT_DIFFERENT = 1;
/** What git names in place of a file that was added or deleted, on every system. */
const NO_FILE = '/dev/null';

export function define(command: Command): void {
  withCommonOptions(command)
    .description('list what changed, by lump and by map element')
    .argument('<a>', `the earlier one: ${FILE_HELP}`)
    .argument('[b...]', 'the later one')
    .usage('[options] <a> <b>')
    .option('--git', 'take the arguments of a git diff driver, and exit with 0 as git expects')
    .action(diff);
}

function load(path: string): Promise<Archive> {
  return path === NO_FILE ? Promise.resolve(newArchive(path, 'pwad')) : loadArchive(path);
}

async function diff(first: string, rest: string[], options: Options): Promise<void> {
  // Git gives the path alone for a conflict, and otherwise a file, hash and mode for each side.
  if (options.git && rest.length === 0)
    return printResult(options, { changes: [] }, () => [`${first} is unmerged`]);
  if (options.git ? rest.length < 6 : rest.length !== 1) {
    throw new InputError(
      options.git ? 'git passes seven arguments to a diff driver' : 'name two archives to compare',
    );
  }
  const [before, after] = await Promise.all(
    (options.git ? [rest[0], rest[3]] : [first, rest[0]]).map(load),
  );
  const map = options.map?.toUpperCase();
  if (map !== undefined && ![before, after].flatMap(findMaps).some(({ name }) => name === map)) {
    throw new InputError(`neither ${before.name} nor ${after.name} has a map ${map}`);
  }
  const changes = compareArchives(before, after, { map, game: await gameNamed(options.game) });
  printResult(options, { changes }, () => [
    ...(options.git ? [`wadwright diff ${first}`] : []),
    ...changes.map(describeChange),
  ]);
  if (changes.length > 0 && !options.git) process.exitCode = EXIT_DIFFERENT;
}
