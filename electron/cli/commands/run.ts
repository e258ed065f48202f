import type { Command } from 'commander';
import { KINDS, perKind } from '@shared/base/elements';
import { InputError } from '@shared/base/errors';
import { runScript } from '@shared/edit/script/run';
import { ArchiveDocument } from '@shared/saving/archiveDocument';
import { mapsToBuild } from '@shared/saving/building';
import { entryOf } from '@shared/saving/mapLumps';
import { buildMaps } from '../building';
import { Input } from '../input';
import {
  FILE_HELP,
  withCommonOptions,
  withSaveOptions,
  type CommonOptions,
  type SaveOptions,
} from '../options';
import { printResult, tableLines } from '../output';
import { saveArchive } from '../save';
import { finishing, leaveScript, loadScript } from '../scripts';

const HEADINGS = ['Changed in', 'Vertices', 'Linedefs', 'Sidedefs', 'Sectors', 'Things'];

export function define(command: Command): void {
  withSaveOptions(withCommonOptions(command))
    .description('edit maps with a script, then save them as the app does')
    .argument('<script>', 'an ES module whose default export is given each map')
    .argument('<file>', FILE_HELP)
    .action(run);
}

async function run(
  path: string,
  file: string,
  options: CommonOptions & SaveOptions,
): Promise<void> {
  const input = await Input.open(file, options);
  const entries = options.map === undefined ? input.someMaps() : [input.oneMap()];
  // What a script logs must not end up inside the one JSON value.
  if (options.json) globalThis.console = new console.Console(process.stderr);
  const script = await loadScript(path);
  const document = new ArchiveDocument(input.archive);
  document.keepsNodes = options.nodes === 'keep';
  const maps = [];
  for (const entry of entries) {
    const map = document.openMap(entry.key, input.gameOf(entry));
    await finishing(script.name, runScript(map, script)).catch((error: unknown) => {
      if (entries.length === 1 || !(error instanceof InputError)) throw error;
      throw new InputError(`${error.reason} (in ${entry.name})`, error.place);
    });
    const changed = perKind((kind) => map.history.nextUndo?.diff[kind].size ?? 0);
    maps.push({ name: entry.name, changed });
  }
  await leaveScript();
  document.storeMaps();

  const isAskedToBuild =
    !document.keepsNodes && (options.nodes ?? options.reject ?? options.quality);
  const toBuild = isAskedToBuild
    ? entries.flatMap(({ key }) => entryOf(document.archive, key) ?? [])
    : mapsToBuild(document);
  // The script may have changed what detection goes by.
  const gameOf: Input['gameOf'] = (entry) =>
    document.openMaps.get(entry.key)?.document.game.key ?? input.gameOf(entry);
  const { archive } = await buildMaps(document.archive, toBuild, gameOf, options);
  await saveArchive(options.output, archive);
  const rows = maps.map(({ name, changed }) => [name, ...KINDS.map((kind) => changed[kind])]);
  printResult(options, { maps }, () => tableLines(HEADINGS, rows));
}
