import { basename } from 'node:path';
import { InvalidArgumentError, Option, type Command } from 'commander';
import { newArchive } from '@shared/archive/container';
import { counted, MAP_FORMATS, type MapFormat } from '@shared/base/elements';
import { locating } from '@shared/base/errors';
import { MAX_SCRIPT_BYTES, TERRAIN_LIMITS } from '@shared/base/limits';
import { decodeText } from '@shared/base/text';
import { gameForImport, importFile } from '@shared/exchange/importing';
import { PLAN_DEFAULTS, TERRAIN_DEFAULTS } from '@shared/exchange/defaults';
import { parseMapping, type LayerRule } from '@shared/exchange/plan/mapping';
import type { TerrainOptions } from '@shared/exchange/terrain/import';
import { writeMap } from '@shared/formats/codec';
import { addMap, findMaps } from '@shared/formats/maps';
import { textureNumbersFor } from '@shared/formats/textureLists';
import type { GameKey } from '@shared/games/game';
import { readFileWithinLimit } from '../../files/read';
import { buildMaps } from '../building';
import { gameNamed, loadArchive } from '../input';
import { collect, parseCount, withCommonOptions, withSaveOptions } from '../options';
import type { CommonOptions, SaveOptions } from '../options';
import { printMessage, printResult } from '../output';
import { containerNamed, saveArchive } from '../save';
import { tuneForShortRun } from '../shortRun';

interface Options extends CommonOptions, SaveOptions, TerrainOptions {
  readonly to?: MapFormat;
  readonly layer?: string[];
  readonly mapping?: string;
  readonly tolerance?: number;
  readonly gap?: number;
  readonly wallThickness?: number;
}

export function define(command: Command): void {
  const { tolerance, gap } = PLAN_DEFAULTS;
  withSaveOptions(withCommonOptions(command))
    .description('make a playable map of a drawing, a heightmap or a surface')
    .argument('<plan>', 'a DXF or SVG drawing, a PNG heightmap or an OBJ surface')
    .addOption(
      new Option('--to <format>', 'doom for drawings and udmf for terrain by default').choices(
        MAP_FORMATS,
      ),
    )
    .option('--scale <units>', 'map units to a drawing unit or pixel', parsePositive)
    .optionsGroup('Drawings:')
    .option('--layer <name>', 'import only this layer; * matches anything; repeatable', collect)
    .option('--mapping <file>', 'heights, textures, light and things by layer')
    .option(
      '--tolerance <units>',
      `how far lines may stray from a curve; ${tolerance} by default`,
      parsePositive,
    )
    .option('--gap <units>', `the widest gap to close; ${gap} by default`, parseLength)
    .option('--wall-thickness <units>', 'the widest strip that becomes a solid wall', parseLength)
    .optionsGroup('Terrain:')
    .option('--height <units>', 'from black to white', parseLength)
    .option(
      '--error <units>',
      `how far it may miss any sample; ${TERRAIN_DEFAULTS.error} by default`,
      parseLength,
    )
    .option(
      '--linedefs <count>',
      `the most to use; ${TERRAIN_DEFAULTS.linedefs} by default`,
      parseCount,
    )
    .addOption(new Option('--surface <part>', 'what to shape').choices(['floor', 'ceiling']))
    .action(importPlan);
}

function parseLength(text: string): number {
  const value = Number(text);
  if (text.trim() !== '' && value >= 0 && value < Infinity) return value;
  throw new InvalidArgumentError('It must be a number, and not negative.');
}

function parsePositive(text: string): number {
  if (Number(text) > 0) return parseLength(text);
  throw new InvalidArgumentError('It must be a number above 0.');
}

async function readMapping(path: string): Promise<LayerRule[]> {
  const { text } = decodeText(await readFileWithinLimit(path, MAX_SCRIPT_BYTES));
  return locating({ file: basename(path) }, () => parseMapping(text));
}

/** Two console formats store a texture as its place in the game's own WAD. */
async function withTextureNumbers(game: GameKey, { resource = [] }: Options): Promise<GameKey> {
  if (resource.length === 0) return game;
  const archives = await Promise.all(resource.map(loadArchive));
  const textureNumbers = textureNumbersFor({ format: game.format, lumps: [] }, archives);
  return textureNumbers ? { ...game, textureNumbers } : game;
}

async function importPlan(path: string, options: Options): Promise<void> {
  tuneForShortRun();
  const file = {
    name: basename(path),
    data: await readFileWithinLimit(path, TERRAIN_LIMITS.bytes),
  };
  const mapping = options.mapping === undefined ? [] : await readMapping(options.mapping);
  const chosen = gameForImport(file, await gameNamed(options.game), options.to);
  const game = await withTextureNumbers(chosen, options);
  const { map, report, notes } = importFile({
    file,
    mapName: options.map?.toUpperCase(),
    game,
    options: { ...options, mapping, layers: options.layer },
  });
  notes.forEach(printMessage);
  const container = containerNamed(options.output) ?? 'pwad';
  const archive = addMap(newArchive(basename(options.output), container), map.name, writeMap(map));
  const built = await buildMaps(archive, findMaps(archive), () => game, options);
  await saveArchive(options.output, built.archive);
  const [sectors, linedefs, things] = [
    map.count('sector'),
    map.count('linedef'),
    map.count('thing'),
  ];
  printResult(
    options,
    { map: map.name, format: game.format, game: game.id, sectors, linedefs, things, ...report },
    () => [
      `Wrote ${options.output}: ${map.name} has ${counted(sectors, 'sector')} and ${counted(linedefs, 'linedef')}.`,
    ],
  );
}
