import { once } from '../../../base/remembered';
import { decodeLatin1 } from '../../../base/text';
import { lumpOf } from '../../../builders/lumps';
import { recordRules } from '../../../games/rules/records';
import type { Severity } from '../../finding';
import type { Rule } from '../../rule';

interface Misreading {
  /** Tried on the text with its comments and strings blanked, unless `isInStrings`. */
  readonly pattern: RegExp;
  readonly isInStrings?: boolean;
  readonly what: string;
  readonly severity: Severity;
}

const FOR_LITERAL_READERS: readonly Misreading[] = [
  {
    pattern: /^(?!\s*namespace\b)[^]/,
    what: 'It does not begin with the namespace, or has a byte order mark, so the game will refuse the map',
    severity: 'error',
  },
  {
    pattern: /\\"/,
    isInStrings: true,
    what: 'A string has an escaped quote, which ends it early and garbles all that follows',
    severity: 'error',
  },
  {
    pattern: /"[{}]"/,
    isInStrings: true,
    what: 'A string is a lone brace, which the game takes for the start or end of a block',
    severity: 'error',
  },
  {
    pattern: /[A-Z]\w*\s*[={]/,
    what: 'A key has capital letters, so the game ignores it',
    severity: 'warning',
  },
  {
    pattern: /=\s*(?!true)[Tt][Rr][Uu][Ee]/,
    what: '"true" has capital letters, so the game leaves the flag off',
    severity: 'warning',
  },
  {
    pattern: /=\s*[+-]?0[xX]/,
    what: 'A number is in hexadecimal, which the game reads as 0',
    severity: 'warning',
  },
  {
    pattern: /=\s*[+-]?\d+[eE]/,
    what: 'A whole number has an exponent, which the game drops',
    severity: 'warning',
  },
];

const FOR_OCTAL_READERS: readonly Misreading[] = [
  {
    pattern: /=\s*[+-]?0\d+\s*;/,
    what: 'A number has a leading zero, so this port reads it as octal and others do not',
    severity: 'warning',
  },
];

const COMMENT_OR_STRING = /\/\/.*|\/\*[^]*?\*\/|"(?:[^"\\]|\\[^])*"/g;

export const textmapSpelling: Rule = {
  id: 'textmap-spelling',
  severity: 'warning',
  title: 'The TEXTMAP is spelled in a way that the engine misreads',
  *check({ map, stored, engine }) {
    const misreadings = [
      ...(engine.isLiteralReader ? FOR_LITERAL_READERS : []),
      ...(recordRules(map.game).hasOctal ? FOR_OCTAL_READERS : []),
    ];
    if (map.format !== 'udmf' || !stored || misreadings.length === 0) return;
    const text = decodeLatin1(lumpOf(stored, 'TEXTMAP'));
    const blank = (part: string): string => part.replace(/[^\r\n]/g, ' ');
    const withStrings = once(() =>
      text.replace(COMMENT_OR_STRING, (part) => (part[0] === '"' ? part : blank(part))),
    );
    const bare = once(() => text.replace(COMMENT_OR_STRING, blank));
    for (const { pattern, isInStrings, what, severity } of misreadings) {
      const match = pattern.test(text) && pattern.exec(isInStrings ? withStrings() : bare());
      if (!match) continue;
      const line = text.slice(0, match.index).split(/\r\n?|\n/).length;
      yield { message: `TEXTMAP line ${line}: ${what}.`, severity };
    }
  },
};
