import { existsSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';
import { isIwadName } from '@shared/games/rules/iwads';
import { namesIn } from './read';

/** Where each store's releases keep their IWADs, below its library folder. */
const STEAM_GAMES = [
  'Ultimate Doom/base',
  'Ultimate Doom/base/doom2',
  'Ultimate Doom/rerelease',
  'Doom 2/base',
  'Doom 2/finaldoombase',
  'Final Doom/base',
  'DOOM 3 BFG Edition/base/wads',
  'Doom 64',
  'Heretic Shadow of the Serpent Riders/base',
  'Heretic + Hexen',
  'Hexen/base',
  'Strife',
];
const GOG_GAMES = [
  'DOOM',
  'DOOM + DOOM II',
  'DOOM 2/doom2',
  'DOOM 64',
  'Final DOOM/TNT',
  'Final DOOM/Plutonia',
  'Heretic',
  'Hexen',
  'Strife Veteran Edition',
];

/** Paths of the IWADs on this machine. Where a name occurs twice, the first folder wins. */
export function findIwads(env: NodeJS.ProcessEnv = process.env, home = homedir()): string[] {
  const folders = [
    env.DOOMWADDIR,
    ...(env.DOOMWADPATH?.split(delimiter) ?? []),
    ...systemFolders(env, home),
    ...steamLibraries(env, home).flatMap((library) => below(library, STEAM_GAMES)),
    ...gogLibraries(env, home).flatMap((library) => below(library, GOG_GAMES)),
  ];
  const found = new Map<string, string>();
  for (const folder of folders) {
    if (!folder) continue;
    for (const name of namesIn(folder).filter(isIwadName)) {
      if (!found.has(name.toLowerCase())) found.set(name.toLowerCase(), join(folder, name));
    }
  }
  return [...found.values()];
}

function systemFolders(env: NodeJS.ProcessEnv, home: string): string[] {
  const dataFolders = [
    env.XDG_DATA_HOME || join(home, '.local/share'),
    ...(env.XDG_DATA_DIRS || '/usr/local/share:/usr/share').split(':'),
    '/usr/share',
  ];
  return [
    ...dataFolders.flatMap((folder) => below(folder, ['games/doom', 'doom', 'games/SRB2'])),
    ...below(home, ['.config/gzdoom', 'Library/Application Support/gzdoom', '.srb2']),
  ];
}

function steamLibraries(env: NodeJS.ProcessEnv, home: string): string[] {
  const installs = [
    ...below(home, [
      '.steam/steam',
      '.local/share/Steam',
      '.var/app/com.valvesoftware.Steam/data/Steam',
      'Library/Application Support/Steam',
    ]),
    ...below(env['ProgramFiles(x86)'], ['Steam']),
  ];
  return installs
    .flatMap((install) => [install, ...otherSteamLibraries(install)])
    .map((library) => join(library, 'steamapps/common'))
    .filter((library) => existsSync(library));
}

function otherSteamLibraries(install: string): string[] {
  try {
    const list = readFileSync(join(install, 'steamapps/libraryfolders.vdf'), 'utf8');
    return [...list.matchAll(/"path"\s+"([^"]+)"/g)].map(([, path]) =>
      path.replaceAll('\\\\', '\\'),
    );
  } catch {
    return [];
  }
}

function gogLibraries(env: NodeJS.ProcessEnv, home: string): string[] {
  return [
    ...below(home, ['GOG Games', 'Games/Heroic']),
    ...below(env.SystemDrive && `${env.SystemDrive}\\`, ['GOG Games']),
    ...below(env['ProgramFiles(x86)'], ['GOG Galaxy/Games']),
  ].filter((library) => existsSync(library));
}

function below(folder: string | undefined, names: readonly string[]): string[] {
  return folder ? names.map((name) => join(folder, name)) : [];
}
