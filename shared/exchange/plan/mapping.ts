import { InputError, locating } from '../../base/errors';
import type { Source } from '../drawing/drawing';
import { merged, parseStyle, type Style } from './styles';

/** One line of a mapping file. */
export interface LayerRule {
  /** A layer's or block's name, in which `*` stands for anything. */
  readonly pattern: string;
  readonly style: Style;
}

/** Reads lines such as `A-NOTE*: ignore`. A `#` at the start of a word begins a comment. */
export function parseMapping(text: string): LayerRule[] {
  return text.split(/\r*\n|\r/).flatMap((whole, index) =>
    locating({ line: index + 1 }, () => {
      const line = whole.replace(/(^|\s)#.*/, '').trim();
      if (line === '') return [];
      const colon = line.lastIndexOf(':');
      if (colon < 1)
        throw new InputError('expected a layer, a colon and words, as in "DAIS: floor 24"');
      const pattern = line
        .slice(0, colon)
        .trim()
        .replace(/^["“](.*)["”]$/, '$1');
      return { pattern, style: parseStyle(line.slice(colon + 1)) };
    }),
  );
}

/** Case does not matter, as it does not in DXF. */
export function matchesName(pattern: string, name: string): boolean {
  const fold = (text: string): string => text.normalize('NFKC').toLowerCase();
  const [text, [first, ...rest]] = [fold(name), fold(pattern).split('*')];
  const last = rest.pop();
  if (last === undefined) return text === first;
  let at = first.length;
  for (const part of rest) {
    const found = text.indexOf(part, at);
    if (found < 0) return false;
    at = found + part.length;
  }
  return text.startsWith(first) && text.endsWith(last) && at <= text.length - last.length;
}

/** Every rule that matches applies, the later over the earlier. */
export function styleFromRules(rules: readonly LayerRule[], name: string): Style | undefined {
  const matching = rules.filter(({ pattern }) => matchesName(pattern, name));
  return matching.length > 0 ? matching.map((rule) => rule.style).reduce(merged) : undefined;
}

/** A rule that matches no layer or block is most likely misspelt. */
export function unusedPatterns(rules: readonly LayerRule[], sources: readonly Source[]): string[] {
  const names = [...new Set(sources.flatMap(({ layer, block }) => [layer, block ?? layer]))];
  return rules
    .map(({ pattern }) => pattern)
    .filter((pattern) => !names.some((name) => matchesName(pattern, name)));
}
