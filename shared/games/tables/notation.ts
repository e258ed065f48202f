/**
 * Definitions are text tables: one row a line, cells parted by `|`, and `# Heading` lines that
 * name the group of the rows below. Text costs nothing at start-up, and is parsed on first use.
 */

export interface Row {
  readonly heading: string;
  readonly cells: readonly string[];
}

export function rowsOf(table: string): Row[] {
  const rows: Row[] = [];
  let heading = '';
  for (const line of table.split('\n')) {
    if (line.startsWith('#')) heading = line.slice(1).trim();
    else if (line.trim()) rows.push({ heading, cells: line.split('|').map((cell) => cell.trim()) });
  }
  return rows;
}

export function wordsOf(cell: string): string[] {
  return cell.split(/\s+/).filter(Boolean);
}

/** Every number of a list such as `3 7-9`. */
export function numbersIn(cell: string): number[] {
  return wordsOf(cell).flatMap((range) => {
    const [first, last = first] = range.split('-').map(Number);
    return Array.from({ length: last - first + 1 }, (_, i) => first + i);
  });
}
