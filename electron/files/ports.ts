/** Finds source ports on this machine, and runs one on a temporary copy of an archive. */
import { spawn } from 'node:child_process';
import { accessSync, constants, mkdtempSync, rmSync, statSync } from 'node:fs';
import { open, writeFile, type FileHandle } from 'node:fs/promises';
import { homedir, tmpdir } from 'node:os';
import { delimiter, dirname, extname, isAbsolute, join, parse } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { hasSignature } from '@shared/base/bytes';
import { InputError } from '@shared/base/errors';
import type { Playtest, PlaytestOutcome } from '@shared/bridge/playtest';
import type { Game } from '@shared/games/game';

import { argumentsFor, PORTS, portsFor, type PortId } from '@shared/games/rules/ports';
import { codeOf, onDisk } from './faults';
import { namesIn } from './read';

/** The programs that the user picked. */
export type ChosenPorts = Partial<Record<PortId, string>>;

const OUTPUT_BYTES_KEPT = 16_384;

function isProgram(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** A macOS application is a folder with its program inside. */
export function programAt(path: string): string | undefined {
  const inside = join(path, 'Contents/MacOS');
  return [path, ...namesIn(inside).map((name) => join(inside, name))].find(isProgram);
}

export function findPort(
  id: PortId,
  chosen: ChosenPorts,
  env: NodeJS.ProcessEnv = process.env,
): string | undefined {
  const folders = [
    ...(env.PATH ?? '').split(delimiter),
    ...['/usr/games', '/usr/local/games', '/opt/homebrew/bin', '/usr/local/bin', '/Applications'],
    join(homedir(), 'Applications'),
  ].filter((folder) => isAbsolute(folder));
  const names = PORTS[id].programs.flatMap((name) => [name, `${name}.exe`, `${name}.app`]);
  const usual = folders.flatMap((folder) => names.map((name) => join(folder, name)));
  for (const path of [chosen[id], ...usual]) {
    const program = path && programAt(path);
    if (program) return program;
  }
  return undefined;
}

function portFor(game: Game, chosen: ChosenPorts, preferred?: PortId): [PortId, string] {
  const able = portsFor(game, preferred);
  for (const id of able) {
    const [found, sibling] = [findPort(id, chosen), PORTS[id].siblings?.[game.base]];
    const program = found && sibling ? join(dirname(found), sibling + extname(found)) : found;
    if (program && isProgram(program)) return [id, program];
  }
  if (able.length === 0) throw new InputError(`no port that we can start plays ${game.title} maps`);
  const titles = able.map((id) => PORTS[id].title).join(' or ');
  throw new InputError(
    `this map needs ${titles}; say where it is in Preferences. ` +
      `If the map is not for ${game.title}, choose its Game in the inspector`,
  );
}

/** Ports go by a file's extension, and know some IWADs by name. */
function fileNameOf({ name, bytes }: Playtest): string {
  const stem = parse(name).name.replace(/[^\w -]/g, '_') || 'test';
  return `${stem}.${hasSignature(bytes, 'PK') ? 'pk3' : 'wad'}`;
}

async function tailOf(log: FileHandle): Promise<string> {
  const { size } = await log.stat();
  const buffer = Buffer.alloc(Math.min(size, OUTPUT_BYTES_KEPT));
  await log.read(buffer, 0, buffer.length, size - buffer.length);
  return stripVTControlCharacters(buffer.toString()).trim();
}

/** Output goes to a file and not a pipe, so that a port outlives the editor unharmed. */
async function run(
  [program, ...args]: readonly string[],
  env: NodeJS.ProcessEnv,
  folder: string,
): Promise<Pick<PlaytestOutcome, 'failure' | 'output'>> {
  const log = await open(join(folder, 'output.txt'), 'a+');
  try {
    const failure = await new Promise<string | undefined>((resolve) => {
      spawn(program, args, { cwd: dirname(program), env, stdio: ['ignore', log.fd, log.fd] })
        .on('error', (error) => resolve(`could not be started (${codeOf(error)})`))
        .on('exit', (status, signal) => {
          if (signal) resolve(`was ended by ${signal}`);
          else resolve(status === 0 ? undefined : `stopped with status ${status}`);
        });
    });
    return { failure, output: await tailOf(log) };
  } finally {
    await log.close();
  }
}

/** Resolves when the port has ended. `pathOf` turns the test's handles into paths. */
export async function playInPort(
  test: Playtest,
  chosen: ChosenPorts,
  pathOf: (handle: number) => string,
): Promise<PlaytestOutcome> {
  // The games' tables are too large to load with every launch of the app.
  const { gameFor } = await import('@shared/games/games');
  const game = gameFor(test.game);
  const [port, program] = portFor(game, chosen, test.preferredPort);
  const folder = await onDisk('write', tmpdir(), () =>
    mkdtempSync(join(tmpdir(), 'wadwright-test-')),
  );
  const tidy = (): void => {
    try {
      rmSync(folder, { recursive: true, force: true });
    } catch {
      // Windows keeps a file that a port still has open.
    }
  };
  process.on('exit', tidy);
  try {
    const copy = join(folder, fileNameOf(test));
    const resources = test.resources.map(pathOf);
    const iwad = typeof test.iwad === 'number' ? pathOf(test.iwad) : test.iwad && copy;
    const { dataVariable } = PORTS[port];
    const files = iwad === copy && !dataVariable ? resources : [...resources, copy];
    const commandLine = [program, ...argumentsFor(port, { ...test, game, iwad, files })];
    const data = dataVariable && iwad && iwad !== copy ? { [dataVariable]: dirname(iwad) } : {};
    await onDisk('write', copy, () => writeFile(copy, test.bytes));
    return { port, commandLine, ...(await run(commandLine, { ...process.env, ...data }, folder)) };
  } finally {
    process.off('exit', tidy);
    tidy();
  }
}
