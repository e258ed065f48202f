/** Results go to stdout; progress and messages go to stderr. */

const BAR_WIDTH = 24;
const CLEAR_LINE = '\r\x1b[K';

/** Names come from other people's files, and must not be able to steer a terminal. */
export function printable(text: string): string {
  return text.replace(/[^\P{Cc}\n]/gu, (control) => {
    return `\\x${control.charCodeAt(0).toString(16).padStart(2, '0')}`;
  });
}

export function printMessage(message: string): void {
  process.stderr.write(`${process.stderr.isTTY ? CLEAR_LINE : ''}${printable(message)}\n`);
}

/** One JSON value with `--json`, otherwise the lines for people. */
export function printResult(
  options: { readonly json?: boolean },
  value: unknown,
  lines: () => readonly string[],
): void {
  const text = options.json ? [JSON.stringify(value, undefined, 2)] : lines().map(printable);
  if (text.length > 0) process.stdout.write(`${text.join('\n')}\n`);
}

/** Columns that line up, with numbers to the right. */
export function tableLines(
  headings: readonly string[],
  rows: readonly (readonly (string | number)[])[],
): string[] {
  const cells = [headings, ...rows].map((row) =>
    row.map((cell) => printable(String(cell)).replaceAll('\n', '\\x0a')),
  );
  const widths = headings.map((_, column) =>
    cells.reduce((widest, row) => Math.max(widest, row[column].length), 0),
  );
  const pad = (cell: string, column: number): string =>
    typeof rows[0]?.[column] === 'number'
      ? cell.padStart(widths[column])
      : cell.padEnd(widths[column]);
  return cells.map((row) => row.map(pad).join('  ').trimEnd());
}

/** Draws a bar, on a terminal only, and takes it away again at 1. */
export function showProgress(title: string, fraction: number): void {
  if (!process.stderr.isTTY) return;
  const bar = '#'.repeat(Math.round(fraction * BAR_WIDTH)).padEnd(BAR_WIDTH, '.');
  const line = `${printable(title)} [${bar}] ${Math.floor(fraction * 100)}%`;
  process.stderr.write(CLEAR_LINE + (fraction < 1 ? line : ''));
}
