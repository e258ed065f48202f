import type { Picture } from '@shared/assets/picture';

export const IN_THIS_MAP = 'Used in this map';

/** One thing that a picker offers. */
export interface PickOption {
  readonly value: string | number;
  readonly title: string;
  readonly categories: readonly string[];
  /** Both are asked for only while the option is on screen. */
  picture?(): Picture | undefined;
  detail?(): string;
}

/** The options that hold every word of the query: exact ones first, then titles that start so. */
export function matching(options: readonly PickOption[], query: string): PickOption[] {
  const wanted = query.trim().toLowerCase();
  const words = wanted.split(/\s+/);
  const isMatch = ({ value, title, categories }: PickOption): boolean => {
    // A texture's categories say where it is used, which is nothing to search by.
    const text = typeof value === 'string' ? title : `${value} ${title} ${categories.join(' ')}`;
    return words.every((word) => text.toLowerCase().includes(word));
  };
  const rank = ({ value, title }: PickOption): number => {
    if (String(value).toLowerCase() === wanted) return 0;
    if (title.toLowerCase() === wanted) return 1;
    if (title.toLowerCase().startsWith(wanted)) return 2;
    return words.every((word) => title.toLowerCase().includes(word)) ? 3 : 4;
  };
  return wanted ? options.filter(isMatch).sort((a, b) => rank(a) - rank(b)) : [...options];
}
