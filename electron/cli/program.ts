import { readFileSync } from 'node:fs';
import { Command, CommanderError } from 'commander';
import { codeOf } from '../files/faults';
import { EXIT_BAD_INPUT, fail } from './failure';

/** Each module describes its command on the one that it is given. Only the one in use is loaded. */
export type Commands = Record<string, () => Promise<{ define(command: Command): void }>>;

async function main(commands: Commands, args: string[]): Promise<void> {
  const program = new Command('wadwright')
    .description('Inspects, builds, checks and converts Doom-engine WADs.')
    .showHelpAfterError('Run "wadwright --help" for usage.')
    .exitOverride();
  const isKnown = Object.hasOwn(commands, args[0]);
  if (!isKnown) program.version(ownVersion());
  for (const name of isKnown ? [args[0]] : Object.keys(commands)) {
    (await commands[name]()).define(program.command(name));
  }
  await program.parseAsync(args, { from: 'user' });
}

export function ownVersion(): string {
  return JSON.parse(readFileSync(new URL('../../package.json', import.meta.url), 'utf8')).version;
}

export function runProgram(commands: Commands): void {
  // A reader such as `head` may stop listening. The work and the exit status do not depend on it.
  process.stdout.on('error', (error) => codeOf(error) === 'EPIPE' || process.exit(EXIT_BAD_INPUT));
  process.stderr.on('error', () => {});

  main(commands, process.argv.slice(2)).catch((error: unknown) => {
    // Commander has already said what was wrong, or printed the help that was asked for.
    if (error instanceof CommanderError) process.exit(error.exitCode === 0 ? 0 : EXIT_BAD_INPUT);
    fail(error);
  });
}
