/** The options that several commands share, each with the type of what it parses to. */
import { InvalidArgumentError, Option, type Command } from 'commander';
import {
  NODE_CHOICES,
  QUALITIES,
  REJECT_CHOICES,
  type BuildOptions,
} from '@shared/builders/options';

export interface CommonOptions {
  readonly map?: string;
  readonly game?: string;
  readonly resource?: readonly string[];
  readonly json?: boolean;
}

export const FILE_HELP = 'a WAD, a PK3 or ZIP, or a folder';

export function withCommonOptions(command: Command): Command {
  return command
    .option('--map <name>', 'only this map')
    .option('--game <id>', 'the game or a Doom Builder .cfg, instead of the detected one')
    .option('--resource <file>', 'an IWAD or texture pack to layer underneath; repeatable', collect)
    .option('--json', 'print the result as one JSON value');
}

export interface SaveOptions extends BuildOptions {
  readonly output: string;
  readonly jobs?: number;
}

/** For commands that save a map. */
export function withSaveOptions(command: Command): Command {
  const choice = (flags: string, help: string, choices: readonly string[]): Option =>
    new Option(flags, help).choices(choices);
  return command
    .requiredOption('-o, --output <file>', 'where to write the result')
    .addOption(choice('--nodes <format>', 'the node format; auto by default', NODE_CHOICES))
    .addOption(
      choice('--reject <kind>', 'the REJECT; full by default in binary maps', REJECT_CHOICES),
    )
    .addOption(choice('--quality <level>', 'how hard to try; normal by default', QUALITIES))
    .option('--jobs <count>', 'how many workers to use; the output is the same', parseCount);
}

/** Gathers a repeated option. */
export function collect(value: string, earlier: readonly string[] = []): string[] {
  return [...earlier, value];
}

export function parseCount(text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError('It must be a whole number from 1.');
  return Number(text);
}
