import { basename, resolve, sep } from 'node:path';
import type { Archive } from '@shared/archive/archive';
import type { NamedBytes } from '@shared/base/bytes';
import { InputError, locating } from '@shared/base/errors';
import { packEntry, readMap } from '@shared/formats/codec';
import { detectGame } from '@shared/formats/detect';
import { findMaps, lumpIdsOf, unreadableMaps, type MapEntry } from '@shared/formats/maps';
import type { Game, GameConfig, GameKey } from '@shared/games/game';
import { hasIwad, iwadFor } from '@shared/games/rules/iwads';
import type { MapDocument } from '@shared/map/document';
import { archiveFrom, type ArchiveContent } from '@shared/saving/content';
import { findIwads } from '../files/iwads';
import { readContent } from '../files/read';
import type { CommonOptions } from './options';
import { printMessage } from './output';

function archiveAt(path: string, content: ArchiveContent): Archive {
  return archiveFrom(basename(resolve(path)), content);
}

export async function loadArchive(path: string): Promise<Archive> {
  return archiveAt(path, await readContent(path));
}

/** The result of an earlier run may lie in the folder that is read. */
export function withoutOutput(
  folder: string,
  files: readonly NamedBytes[],
  output?: string,
): NamedBytes[] {
  if (!output || !resolve(output).startsWith(resolve(folder) + sep)) return [...files];
  return files.filter(
    ({ name }) => !(resolve(folder, name) + sep).startsWith(resolve(output) + sep),
  );
}

/** What `--game` names: a game's id, or a Doom Builder configuration. */
export async function gameNamed(name?: string): Promise<string | GameConfig | undefined> {
  if (!name || !/\.cfg$/i.test(name)) return name;
  const config = await (await import('../files/gameConfig')).loadGameConfig(name);
  for (const missing of config.missingIncludes)
    printMessage(`${name}: the include ${missing} was not found`);
  return config;
}

/** A command's FILE, seen through its `--map`, `--game` and `--resource` options. */
export class Input {
  private readonly iwads = new Map<string, Promise<Archive>>();

  private constructor(
    readonly archive: Archive,
    readonly givenResources: readonly Archive[],
    private readonly options: CommonOptions,
    private readonly chosenGame: string | GameConfig | undefined,
  ) {}

  /** `content` is that of `path`, if it has been read already. */
  static async open(
    path: string,
    options: CommonOptions & { readonly output?: string },
    content?: ArchiveContent,
  ): Promise<Input> {
    const read = content ?? (await readContent(path));
    const own = 'files' in read ? { files: withoutOutput(path, read.files, options.output) } : read;
    const archive = archiveAt(path, own);
    return new Input(
      archive,
      await Promise.all((options.resource ?? []).map(loadArchive)),
      options,
      await gameNamed(options.game),
    );
  }

  /** All maps, which may be none, or those of the name given with `--map`. */
  maps(): MapEntry[] {
    const all = locating({ file: this.archive.name }, () => findMaps(this.archive));
    const faults = unreadableMaps(this.archive);
    if (all.length === 0 && faults.length > 0) throw faults[0];
    for (const fault of faults) printMessage(`wadwright: skipped ${fault.message}`);
    const name = this.options.map?.toUpperCase();
    if (name === undefined) return all;
    const named = all.filter((entry) => entry.name.toUpperCase() === name);
    if (named.length > 0) return named;
    return this.refuse(`it has no map ${this.options.map}; ${listOf(all)}`);
  }

  /** The lumps of the map that `--map` names, if it is given. */
  chosenLumpIds(): Set<number> | undefined {
    return this.options.map === undefined ? undefined : lumpIdsOf(this.maps());
  }

  /** For a command that has nothing to do without a map. */
  someMaps(): MapEntry[] {
    const maps = this.maps();
    return maps.length > 0 ? maps : this.refuse('it has no maps');
  }

  /** Of maps that share a name, engines load the last. */
  oneMap(): MapEntry {
    const maps = this.someMaps();
    if (new Set(maps.map(({ name }) => name.toUpperCase())).size === 1)
      return maps[maps.length - 1];
    return this.refuse(`choose a map with --map; ${listOf(maps)}`);
  }

  readonly gameOf = (entry: MapEntry): GameKey =>
    this.inMap(entry, () => detectGame(this.archive, entry, this.givenResources, this.chosenGame));

  readMap(entry: MapEntry): MapDocument {
    return this.inMap(entry, () => readMap(packEntry(entry, this.gameOf(entry))));
  }

  /** What a Resources is made from: an IWAD, given or found, then the other resources and FILE. */
  async stackFor(game: Game): Promise<Archive[]> {
    const stack = [...this.givenResources, this.archive];
    if (hasIwad(stack)) return stack;
    const found = findIwads().map((path) => ({ name: basename(path), path }));
    const path = iwadFor(game.base, found)?.path;
    if (!path) return stack;
    const iwad = this.iwads.get(path) ?? loadArchive(path);
    this.iwads.set(path, iwad);
    return [await iwad, ...stack];
  }

  /** Runs `work`, naming this file and the map in any fault. */
  inMap<T>(entry: MapEntry, work: () => T): T {
    return locating({ file: this.archive.name, map: entry.name }, work);
  }

  private refuse(reason: string): never {
    throw new InputError(reason, { file: this.archive.name });
  }
}

function listOf(maps: readonly MapEntry[]): string {
  return maps.length > 0 ? `it has ${maps.map((entry) => entry.name).join(', ')}` : 'it has none';
}
