import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import {
  anchorOf,
  parseMarkdown,
  plainText,
  type Content,
  type Element,
} from '../../renderer/help/markdown';
import { CONTENTS, readPage } from '../../renderer/help/pages';
import { ROOT } from '../support/paths';

const spelled = (content: Content): string =>
  typeof content === 'string'
    ? content
    : `${content.tag}(${content.children.map(spelled).join('')})`;

const everyElement = (contents: readonly Content[]): Element[] =>
  contents.flatMap((each) =>
    typeof each === 'string' ? [] : [each, ...everyElement(each.children)],
  );

it('reads headings, lists, tables and code', () => {
  const page = [
    '## A **bold `one`**',
    '1. An _aside_ on\n   T_START_ and [a link](b.md)\n2. 2 \\* 3',
    '```js\n# not a heading\n\n- nor a list\n```',
    '| Key |\n| --- |\n| `a \\| b` |',
  ];
  expect(parseMarkdown(page.join('\n\n')).map(spelled)).toEqual([
    'h2(A b(bold code(one)))',
    'ol(li(An i(aside) on\nT_START_ and a(a link))li(2 * 3))',
    'pre(# not a heading\n\n- nor a list)',
    'table(tr(th(Key))tr(td(code(a | b))))',
  ]);
});

it('lists every page of docs/', () => {
  const pages = readdirSync(join(ROOT, 'docs')).filter((name) => name.endsWith('.md'));
  expect(CONTENTS.map(({ file }) => file).sort()).toEqual(pages.sort());
});

it.each(CONTENTS)('$file has no dead link, and no markup that stays unread', ({ file }) => {
  const elements = everyElement(readPage(file)!);
  const isDead = (target: string) => {
    const [other, anchor] = target.split('#');
    const headings = readPage(other || file)?.filter(({ tag }) => /^h\d/.test(tag));
    return !headings || (anchor !== undefined && !headings.map(anchorOf).includes(anchor));
  };
  expect(elements.flatMap(({ target }) => target ?? []).filter(isDead)).toEqual([]);

  const prose = elements
    .filter(({ tag }) => tag !== 'code' && tag !== 'pre')
    .flatMap(({ children }) =>
      children.filter((child) => typeof child === 'string').map(plainText),
    );
  expect(prose.filter((text) => /`|\*\*|\]\(/.test(text))).toEqual([]);
});
