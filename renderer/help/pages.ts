/** The manual is bundled with the window, since the app makes no network request. */
import readme from '../../README.md?raw';
import { parseMarkdown, type Element } from './markdown';

const SOURCES = import.meta.glob<string>(
  ['../../docs/*.md', '../../docs/examples/*', '../../shared/edit/script/api.d.ts'],
  { query: '?raw', import: 'default', eager: true },
);

/** In the order of the README's table of pages. */
export const CONTENTS = [...readme.matchAll(/^\| \[(.+?)\]\(docs\/(.+?)\)/gm)].map(
  ([, title, file]) => ({ title, file }),
);

/** `file` is as a page in docs/ links to it. A script is shown as it is. */
export function readPage(file: string): Element[] | undefined {
  const text = SOURCES[`../../docs/${file}`.replace('docs/../', '')];
  if (text === undefined) return undefined;
  if (file.endsWith('.md')) return parseMarkdown(text);
  return [
    { tag: 'h1', children: [file.replace(/.*\//, '')] },
    { tag: 'pre', children: [text] },
  ];
}
