import type { Command } from 'commander';
import { shortName } from '@shared/archive/namespaces';
import type { Palette } from '@shared/assets/palette';
import { Resources } from '@shared/assets/resources';
import type { NamedBytes } from '@shared/base/bytes';
import { counted } from '@shared/base/elements';
import { InputError, unlessFaulty } from '@shared/base/errors';
import { gameFor, GAMES } from '@shared/games/games';
import { extractArchive, extractLumps } from '@shared/workshop/extraction';
import { listFolder } from '../../files/read';
import { writeFolderSafely } from '../../files/writeFolder';
import { Input } from '../input';
import { FILE_HELP, withCommonOptions, type CommonOptions } from '../options';
import { printMessage, printResult } from '../output';

interface Options extends CommonOptions {
  readonly output: string;
  readonly convert?: boolean;
}

export function define(command: Command): void {
  withCommonOptions(command)
    .description('write lumps as files; "pack" reverses a whole extract')
    .argument('<file>', FILE_HELP)
    .argument('[lumps...]', 'names, or paths in a zip; all of them by default')
    .requiredOption('-o, --output <folder>', 'where to write them')
    .option('--convert', 'write pictures as PNG, sounds as WAV and MUS as MIDI')
    .action(extract);
}

/** Every lump of each name, within the map if one is given. */
function indicesOf(input: Input, names: readonly string[], options: Options): number[] {
  const { archive } = input;
  const inMaps = input.chosenLumpIds();
  const candidates = [...archive.lumps.keys()].filter(
    (index) => inMaps?.has(archive.lumps[index].id) ?? true,
  );
  const named = (name: string): number[] => {
    const wanted = name.toUpperCase();
    const found = candidates.filter((index) => {
      const lump = archive.lumps[index];
      const path = lump.name.toUpperCase();
      return (
        path === wanted ||
        path.endsWith(`/${wanted}`) ||
        (!path.endsWith('/') && shortName(archive, lump) === wanted)
      );
    });
    if (found.length > 0) return found;
    throw new InputError(`it has no lump ${name}`, { file: archive.name, map: options.map });
  };
  return names.length > 0 ? [...new Set(names.flatMap(named))] : candidates;
}

/** The archive's own PLAYPAL, or that of the IWAD for its game. */
async function paletteFor(input: Input, options: Options): Promise<Palette> {
  const own = new Resources([input.archive]);
  if (own.lump('PLAYPAL')) return own.palette;
  const id = options.game ?? 'doom2';
  const [entry] = input.maps();
  const detected = entry && unlessFaulty(() => input.gameOf(entry));
  const game = gameFor(
    detected ?? { id, format: GAMES.find((each) => each.id === id)?.formats[0] ?? 'doom' },
  );
  const resources = new Resources(await input.stackFor(game), game);
  if (!resources.lump('PLAYPAL')) {
    printMessage(
      'No PLAYPAL was found, so pictures get stand-in colours; name an IWAD with --resource.',
    );
  }
  return resources.palette;
}

/** They are the user's, so they stay; but `pack` takes every file that it finds. */
function noteStrangers(folder: string, written: readonly NamedBytes[]): void {
  const own = new Set(written.map(({ name }) => name));
  const others = listFolder(folder).filter(({ name }) => !own.has(name));
  if (others.length === 0) return;
  printMessage(
    `${folder} also holds ${counted(others.length, 'file')} from before, first ${others[0].name}, which "pack" would add.`,
  );
}

async function extract(file: string, names: string[], options: Options): Promise<void> {
  const input = await Input.open(file, options);
  const indices = indicesOf(input, names, options);
  const how = {
    convertWith: options.convert ? await paletteFor(input, options) : undefined,
    notify: printMessage,
  };
  const isWhole = names.length === 0 && options.map === undefined;
  const files = isWhole
    ? extractArchive(input.archive, how)
    : extractLumps(input.archive, indices, how);
  await writeFolderSafely(options.output, files);
  if (isWhole) noteStrangers(options.output, files);
  printResult(
    options,
    { files: files.map(({ name, data }) => ({ name, size: data.length })) },
    () => [`Wrote ${counted(indices.length, 'lump')} to ${options.output}`],
  );
}
