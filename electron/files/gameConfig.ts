import { readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { InputError } from '@shared/base/errors';
import { CONFIG_LIMITS, expectWithin } from '@shared/base/limits';
import { remembered } from '@shared/base/remembered';
import { readGameConfig } from '@shared/games/config/read';
import type { ConfigFile } from '@shared/games/config/syntax';
import type { GameConfig } from '@shared/games/game';
import { onDisk } from './faults';

function readConfigFile(path: string): ConfigFile {
  const stats = statSync(path);
  if (!stats.isFile()) throw new InputError('it is not a file', { file: path });
  expectWithin(stats.size, CONFIG_LIMITS.bytes, 'bytes');
  return { path: realpathSync(path), data: readFileSync(path) };
}

/** Configurations are written on Windows, so a name may differ from the file's in case. */
function entryIn(folder: string | undefined, name: string): string | undefined {
  if (!folder || !statSync(folder, { throwIfNoEntry: false })?.isDirectory()) return undefined;
  if (/^\.{0,2}$/.test(name)) return join(folder, name);
  const names = readdirSync(folder);
  const found = names.includes(name)
    ? name
    : names.find((each) => each.toLowerCase() === name.toLowerCase());
  return found && join(folder, found);
}

/** Reads a Doom Builder game configuration, with the `.cfg` files that it includes. */
export function loadGameConfig(path: string): Promise<GameConfig> {
  return onDisk('read', path, () => {
    const files = new Map<string, ConfigFile>();
    return readGameConfig(readConfigFile(path), (name, from) => {
      const found = /\.cfg$/i.test(name)
        ? name.split('/').reduce(entryIn, dirname(from.path))
        : undefined;
      return found ? remembered(files, found, () => readConfigFile(found)) : undefined;
    });
  });
}
