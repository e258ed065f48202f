/** Reads the part of Markdown that our own pages use, as Prettier lays it out. */

export interface Element {
  readonly tag: string;
  readonly children: readonly Content[];
  /** A link's. */
  readonly target?: string;
}

export type Content = Element | string;

const element = (tag: string, children: readonly Content[]): Element => ({ tag, children });

const INLINE = /(`+)(.+?)\1|\*\*(.+?)\*\*|(?<!\w)_(.+?)_(?!\w)|\[([^\]]+)\]\(([^)]+)\)|\\(\W)/g;
const FENCED = /^```.*\n([^]*?)^```$/m;
const LIST_ITEM = /^(?:-|\d+\.) +/m;

function inline(source: string): Content[] {
  const text = source.trim().replace(/\s*\n\s*/g, ' ');
  const contents: Content[] = [];
  let at = 0;
  for (const match of text.matchAll(INLINE)) {
    const [whole, , code, bold, italic, label, target, escaped] = match;
    contents.push(text.slice(at, match.index));
    if (code) contents.push(element('code', [code.trim()]));
    else if (bold) contents.push(element('b', inline(bold)));
    else if (italic) contents.push(element('i', inline(italic)));
    else contents.push(label ? { ...element('a', inline(label)), target } : escaped);
    at = match.index + whole.length;
  }
  return [...contents, text.slice(at)].filter((content) => content !== '');
}

function table(text: string): Element {
  const [head, , ...body] = text.split('\n');
  const row = (line: string, tag: string): Element => {
    const cells = line.split(/(?<!\\)\|/).slice(1, -1);
    return element(
      'tr',
      cells.map((cell) => element(tag, inline(cell.replaceAll('\\|', '|')))),
    );
  };
  return element('table', [row(head, 'th'), ...body.map((line) => row(line, 'td'))]);
}

function block(text: string): Element {
  const level = /^(#+) /.exec(text)?.[1].length;
  if (level) return element(`h${level}`, inline(text.slice(level)));
  if (text.startsWith('|')) return table(text);
  if (text.search(LIST_ITEM) !== 0) return element('p', inline(text));
  const items = text.split(LIST_ITEM).slice(1);
  return element(
    text.startsWith('-') ? 'ul' : 'ol',
    items.map((item) => element('li', inline(item))),
  );
}

export function parseMarkdown(text: string): Element[] {
  // Splitting by a pattern with a group gives prose and code in turns.
  return text
    .replaceAll('\r', '')
    .split(FENCED)
    .flatMap((part, index) =>
      index % 2 === 1
        ? element('pre', [part])
        : part
            .split(/\n{2,}/)
            .map((each) => each.trim())
            .filter(Boolean)
            .map(block),
    );
}

export function plainText(content: Content): string {
  return typeof content === 'string' ? content : content.children.map(plainText).join('');
}

/** What a link calls a heading, as in `files.md#what-is-stored`. */
export function anchorOf(heading: Element): string {
  return plainText(heading)
    .toLowerCase()
    .replace(/[^\w -]/g, '')
    .replaceAll(' ', '-');
}
