import type { FieldSpec } from '../game';
import { parseDefault, parseType } from './fieldTable';

export interface ArgumentStyle {
  /** Arguments that many rows share, by the short name that stands for each. */
  readonly shared?: Readonly<Record<string, string>>;
  /** The fields that hold the numbers and the texts, with `#` for the index. */
  readonly stems?: readonly [number: string, text: string];
}

/**
 * `Title: type = usual value`. The type is integer unless given, and a `!` after it marks a needed tag.
 * `Title?` is a choice of no or yes.
 */
export function parseArgument(name: string, text: string, bareType = 'integer'): FieldSpec {
  if (text.endsWith('?')) return parseArgument(name, `${text.slice(0, -1)}: enum(No, Yes)`);
  const [, title = '', typeText = bareType, needed, usual] =
    /^([^:=]+?)(?:: (.+?)(!)?)?(?: = (\S+))?$/.exec(text) ?? [];
  const type = parseType(typeText);
  const spec = { name, title, ...type, default: parseDefault(type.type, usual) };
  return needed ? { ...spec, required: true } : spec;
}

/** Arguments in order, parted by `;`. A lone `-` is unused, and `$` starts a text argument. */
export function parseArguments(cell: string, style: ArgumentStyle = {}): FieldSpec[] {
  const [numberStem, textStem] = style.stems ?? ['arg#', 'stringarg#'];
  const entries = cell
    .split(';')
    .flatMap((entry) => (style.shared?.[entry.trim()] ?? entry).split(';'))
    .map((entry) => style.shared?.[entry.trim()] ?? entry.trim())
    .filter(Boolean);
  const numbers = entries
    .filter((entry) => !entry.startsWith('$'))
    .flatMap((entry, n) =>
      entry === '-' ? [] : [parseArgument(numberStem.replace('#', `${n}`), entry)],
    );
  const texts = entries
    .filter((entry) => entry.startsWith('$'))
    .map((entry, n) => parseArgument(textStem.replace('#', `${n}`), entry.slice(1), 'string'));
  return [...numbers, ...texts];
}
