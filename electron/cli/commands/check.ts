import { isAbsolute, resolve, sep } from 'node:path';
import { pathToFileURL } from 'node:url';
import { InvalidArgumentError, Option, type Command } from 'commander';
import { InputError } from '@shared/base/errors';
import { encodeText } from '@shared/base/text';
import { isChosen } from '@shared/checks/check';
import type { Finding } from '@shared/checks/finding';
import {
  archiveReportOf,
  findingsOf,
  unreadable,
  type ArchiveReport,
} from '@shared/checks/report/archiveReport';
import { CATALOGUE, UNREADABLE_LUMP, UNREADABLE_MAP } from '@shared/checks/report/catalogue';
import { htmlOf } from '@shared/checks/report/html';
import { sarifOf } from '@shared/checks/report/sarif';
import { textOf } from '@shared/checks/report/text';
import { unreadableLumps } from '@shared/checks/report/unreadableLumps';
import { findMaps, unreadableMaps } from '@shared/formats/maps';
import { writeFileSafely } from '../../files/write';
import { checkMaps } from '../checking';
import { Input } from '../input';
import { FILE_HELP, parseCount, withCommonOptions, type CommonOptions } from '../options';
import { printable, printMessage, printResult, tableLines } from '../output';
import { ownVersion } from '../program';

const EXIT_FOUND_ERRORS = 1;

interface Options extends CommonOptions {
  readonly sarif?: boolean;
  /** A string names the page's own file. */
  readonly html?: true | string;
  readonly output?: string;
  readonly only?: readonly string[];
  readonly also?: readonly string[];
  readonly ignore?: readonly string[];
  readonly limits?: boolean;
  readonly listRules?: boolean;
  readonly jobs?: number;
}

export function define(command: Command): void {
  withCommonOptions(command)
    .description('the release check; exits with 1 if it finds an error')
    .argument('[file]', FILE_HELP)
    .addOption(new Option('--sarif', 'print the result as SARIF 2.1.0').conflicts('json'))
    .option('--html [file]', 'make a report with pictures, as one page')
    .option('-o, --output <file>', 'write the page, the SARIF or the result there, not to stdout')
    .option('--only <rules>', 'only these rules; ids parted by commas', collectRules)
    .option('--also <rules>', 'optional rules to run as well', collectRules)
    .option('--ignore <rules>', 'rules to leave out', collectRules)
    .option('--limits', 'count visplanes and the like even for all the maps of an IWAD')
    .option('--no-limits', 'do not count them, which is the slowest part')
    .option('--list-rules', 'list the rules instead of checking')
    .option('--jobs <count>', 'how many threads to use; the result is the same', parseCount)
    .action(async (file: string | undefined, options: Options) => {
      if (options.listRules) return listRules(options);
      if (file === undefined) return command.error("error: missing required argument 'file'");
      if (options.html === true && !options.output && (options.json || options.sarif))
        return command.error('error: stdout cannot hold both results; give --html a file');
      await check(file, options);
    });
}

function collectRules(text: string, earlier: readonly string[] = []): string[] {
  const ids = text.split(',').map((id) => id.trim());
  const unknown = ids.find((id) => !CATALOGUE.some((rule) => rule.id === id));
  if (unknown === undefined) return [...earlier, ...ids];
  throw new InvalidArgumentError(`No rule is called "${unknown}"; --list-rules names them.`);
}

function listRules(options: Options): void {
  const rules = CATALOGUE.map(({ id, severity, title, isOptional = false }) => ({
    id,
    severity,
    title,
    isOptional,
  }));
  const rows = rules.map(({ id, severity, title, isOptional }) => [
    id,
    severity,
    isOptional ? `${title} (optional)` : title,
  ]);
  printResult(options, { rules }, () => tableLines(['Rule', 'Severity', 'Finds'], rows));
}

/** An IWAD's overflows are only warnings, and not worth the wait for a whole game unless asked for. */
function limitsFor(
  { archive }: Input,
  { limits, map }: Options,
): { isInIwad: boolean } | undefined {
  const isInIwad = archive.container === 'iwad';
  const isWholeGame = isInIwad && map === undefined;
  if (isWholeGame && limits === undefined) {
    printMessage('Visplanes and the like are not counted for a whole IWAD without --limits.');
  }
  return (limits ?? !isWholeGame) ? { isInIwad } : undefined;
}

async function reportOf(file: string, options: Options): Promise<ArchiveReport> {
  const { only, also, ignore, html, jobs } = options;
  const input = await Input.open(file, options);
  const damaged = options.map === undefined ? unreadableMaps(input.archive) : [];
  const readable = findMaps(input.archive);
  const isPartlyDamaged = damaged.length > 0 && damaged.length + readable.length > 1;
  const entries = isPartlyDamaged ? readable : input.someMaps();
  const limits = limitsFor(input, options);
  const wanted = { only, also, ignore, limits, wantsSheet: html !== undefined };
  const maps = await checkMaps(input, entries, wanted, jobs);
  // With nothing else to check, a map that cannot be read is bad input, as for any command.
  if (maps.length === 1 && !isPartlyDamaged && maps[0].findings[0]?.rule === UNREADABLE_MAP.id)
    input.readMap(entries[0]);
  const faults = damaged.map((fault) => unreadable(fault));
  const readsLumps = options.map === undefined && isChosen(UNREADABLE_LUMP, options);
  const lumps = readsLumps ? [...unreadableLumps(input.archive)].flat() : [];
  const isWanted = ({ rule }: Finding): boolean => !ignore?.includes(rule);
  return archiveReportOf(
    input.archive.name,
    [...maps, ...faults, ...lumps].map((map) => ({
      ...map,
      findings: map.findings.filter(isWanted),
    })),
  );
}

/** A relative path stays relative, which is how code hosts match it to a file in the checkout. */
function uriOf(path: string): string {
  if (isAbsolute(path)) return pathToFileURL(path).href;
  return path.replaceAll(sep, '/').split('/').map(encodeURIComponent).join('/');
}

function resultOf(report: ArchiveReport, file: string, { json, sarif }: Options): string {
  if (!json && !sarif) return `${printable(textOf(report).join('\n'))}\n`;
  const value = sarif
    ? sarifOf(report, uriOf(file), ownVersion())
    : { findings: findingsOf(report) };
  return `${JSON.stringify(value, undefined, 2)}\n`;
}

async function deliver(text: string, path: string | undefined): Promise<void> {
  if (path === undefined) process.stdout.write(text);
  else await writeFileSafely(path, encodeText(text));
}

async function check(file: string, options: Options): Promise<void> {
  const { html, output } = options;
  // One slip of the hand would otherwise put a report in the place of the user's work.
  if ([html, output].some((path) => typeof path === 'string' && resolve(path) === resolve(file)))
    throw new InputError('the report would be written over it', { file });
  const report = await reportOf(file, options);
  if (html !== undefined) await deliver(htmlOf(report), html === true ? output : html);
  if (html !== true) await deliver(resultOf(report, file, options), output);
  else if (output !== undefined) await deliver(resultOf(report, file, options), undefined);
  if (findingsOf(report).some(({ severity }) => severity === 'error'))
    process.exitCode = EXIT_FOUND_ERRORS;
}
