/** Turns a page into elements, so that it is shown without any HTML being parsed. */
import { lexer, type MarkedToken, type Token, type Tokens } from 'marked';

export interface Element {
  readonly tag: string;
  readonly children: readonly Content[];
  /** A link's. */
  readonly target?: string;
}

export type Content = Element | string;

const element = (tag: string, children: readonly Content[]): Element => ({ tag, children });

const PLAIN_TAGS = { paragraph: 'p', list_item: 'li', strong: 'b', em: 'i' } as const;

function rowOf(cells: readonly Tokens.TableCell[], tag: string): Element {
  return element(
    'tr',
    cells.map(({ tokens }) => element(tag, contentsOf(tokens))),
  );
}

function contentOf(token: MarkedToken): Content | Content[] {
  switch (token.type) {
    case 'paragraph':
    case 'list_item':
    case 'strong':
    case 'em':
      return element(PLAIN_TAGS[token.type], contentsOf(token.tokens));
    case 'heading':
      return element(`h${token.depth}`, contentsOf(token.tokens));
    case 'list':
      return element(token.ordered ? 'ol' : 'ul', contentsOf(token.items));
    case 'table':
      return element('table', [
        rowOf(token.header, 'th'),
        ...token.rows.map((cells) => rowOf(cells, 'td')),
      ]);
    case 'link':
      return { ...element('a', contentsOf(token.tokens)), target: token.href };
    case 'code':
      return element('pre', [token.text]);
    case 'codespan':
      return element('code', [token.text]);
    case 'text':
      return token.tokens ? contentsOf(token.tokens) : token.text;
    case 'escape':
      return token.text;
    case 'space':
      return [];
    default:
      return token.raw;
  }
}

function contentsOf(tokens: readonly Token[]): Content[] {
  return (tokens as MarkedToken[]).flatMap(contentOf);
}

export function parseMarkdown(text: string): Element[] {
  return contentsOf(lexer(text)).map((block) =>
    typeof block === 'string' ? element('p', [block]) : block,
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
