const COMPASS = ['east', 'north', 'south', 'west'];

/** Rows such as "Wind north, strength 2": each direction in turn, with every strength. */
export function directedRows(
  first: number,
  what: string,
  directions: readonly string[],
  strengths: number,
): string {
  const titles = directions.flatMap((direction) =>
    Array.from({ length: strengths }, (_, n) => `${what} ${direction}, strength ${n + 1}`),
  );
  return [`# ${what}`, ...titles.map((title, n) => `${first + n} | ${title}`)].join('\n');
}

export function windRows(): string {
  return directedRows(40, 'Wind', COMPASS, 3);
}

export function currentRows(first: number): string {
  return directedRows(first, 'Current', COMPASS, 5);
}
