/** Which of an archive's lumps pass the browser's filter. */
import type { Archive } from '../archive/archive';
import { identifyLumps } from '../archive/identify';
import { LUMP_TYPES, type LumpFamily, type LumpType } from '../archive/lumpTypes';
import { fileNameOf } from '../archive/paths';
import { remembered } from '../base/remembered';

export interface LumpFilter {
  /** Part of a name, in any case. With `*` or `?`, a pattern for the whole name. */
  readonly name: string;
  readonly type?: LumpType | `any ${LumpFamily}`;
}

/** Searches one list of names, as a text is typed and taken back a letter at a time. */
class NameSearch {
  readonly names: readonly string[];
  /** Each text holds the one before it, so only that one's matches need trying. 1 is a match. */
  private readonly trail: { readonly text: string; readonly matches: Uint8Array }[];

  constructor(lumps: Archive['lumps']) {
    this.names = lumps.map(({ name }) => name.toUpperCase());
    this.trail = [{ text: '', matches: new Uint8Array(lumps.length).fill(1) }];
  }

  holding(text: string): Uint8Array {
    const { names, trail } = this;
    while (!text.includes(trail[trail.length - 1].text)) trail.pop();
    const last = trail[trail.length - 1];
    if (last.text === text) return last.matches;
    const matches = last.matches.slice();
    for (let index = 0; index < matches.length; index++) {
      if (matches[index] && !names[index].includes(text)) matches[index] = 0;
    }
    trail.push({ text, matches });
    return matches;
  }
}

const searches = new WeakMap<Archive['lumps'], NameSearch>();

/** Never backtracks further than the last star, so no pattern is slow. */
function fitsPattern(name: string, pattern: string): boolean {
  let [at, step, star, resume] = [0, 0, -1, 0];
  while (at < name.length) {
    if (pattern[step] === '*') {
      star = step++;
      resume = at;
    } else if (pattern[step] === '?' || pattern[step] === name[at]) {
      at++;
      step++;
    } else if (star < 0) return false;
    else {
      step = star + 1;
      at = ++resume;
    }
  }
  while (pattern[step] === '*') step++;
  return step === pattern.length;
}

/** A pattern with no slash in it is for the last part of a path. */
function nameMatcher({ lumps }: Archive, wanted: string): (index: number) => boolean {
  const search = remembered(searches, lumps, () => new NameSearch(lumps));
  if (!/[*?]/.test(wanted)) {
    const matches = search.holding(wanted);
    return (index) => matches[index] === 1;
  }
  const { names } = search;
  if (wanted.includes('/')) return (index) => fitsPattern(names[index], wanted);
  return (index) => fitsPattern(fileNameOf(names[index]), wanted);
}

/** Which lumps pass a filter, by index; `undefined` when it is empty. Names are tried first. */
export function matcherFor(
  archive: Archive,
  filter: LumpFilter,
): ((index: number) => boolean) | undefined {
  const wanted = filter.name.trim().toUpperCase();
  if (!wanted && !filter.type) return undefined;
  const hasName = nameMatcher(archive, wanted);
  if (!filter.type) return hasName;
  const typeAt = identifyLumps(archive);
  const types = new Set(
    Object.entries(LUMP_TYPES)
      .filter(([type, { family }]) => filter.type === type || filter.type === `any ${family}`)
      .map(([type]) => type),
  );
  return (index) => hasName(index) && types.has(typeAt(index));
}
