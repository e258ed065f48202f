import { defaultKeymap, history, historyKeymap, indentWithTab } from '@codemirror/commands';
import {
  bracketMatching,
  HighlightStyle,
  indentUnit,
  syntaxHighlighting,
} from '@codemirror/language';
import { highlightSelectionMatches, search, searchKeymap } from '@codemirror/search';
import type { Extension } from '@codemirror/state';
import {
  drawSelection,
  EditorView,
  highlightActiveLine,
  highlightSpecialChars,
  keymap,
  lineNumbers,
} from '@codemirror/view';
import { tags } from '@lezer/highlight';

const HIGHLIGHTS = HighlightStyle.define([
  { tag: tags.keyword, color: 'var(--accent-text)' },
  { tag: tags.comment, color: 'var(--text-faint)', fontStyle: 'italic' },
  { tag: tags.string, color: 'var(--success)' },
  { tag: [tags.number, tags.atom], color: 'var(--map-thing)' },
  {
    tag: [tags.propertyName, tags.function(tags.variableName), tags.standard(tags.variableName)],
    color: 'var(--note)',
  },
  { tag: [tags.typeName, tags.meta], color: 'var(--warning)' },
]);

const CONTROL = {
  height: 'var(--control-height)',
  borderRadius: 'var(--radius)',
  color: 'inherit',
  font: 'inherit',
};

/** The editor lives in a shadow root, which the window's own style sheets do not reach. */
const THEME = EditorView.theme({
  '&': { height: '100%' },
  '&.cm-focused': { outline: 'none' },
  '.cm-scroller': { fontFamily: 'var(--font-mono)', lineHeight: '1.55', scrollbarWidth: 'thin' },
  '.cm-gutters': {
    border: 'none',
    background: 'var(--window)',
    color: 'var(--text-faint)',
    paddingInline: '6px',
  },
  '.cm-activeLine': { background: 'var(--hover)' },
  '.cm-cursor': { borderLeftColor: 'var(--text)' },
  '.cm-selectionBackground, &.cm-focused > .cm-scroller > .cm-selectionLayer .cm-selectionBackground':
    {
      background: 'color-mix(in srgb, var(--note) 32%, transparent)',
    },
  '.cm-searchMatch, .cm-selectionMatch': { background: 'var(--selected)' },
  '.cm-searchMatch-selected': { outline: '1px solid var(--accent)' },
  '.cm-panels': { borderColor: 'var(--border)', background: 'var(--panel)', color: 'inherit' },
  '.cm-panel.cm-search label': { fontSize: 'inherit' },
  '.cm-panel.cm-search [name=close]': { color: 'inherit', fontSize: '16px' },
  '.cm-textfield': {
    ...CONTROL,
    boxSizing: 'border-box',
    border: '1px solid var(--border)',
    background: 'var(--field)',
  },
  '.cm-button, .cm-button:active': {
    ...CONTROL,
    border: '1px solid var(--border-strong)',
    background: 'var(--raised)',
  },
  '.cm-button::first-letter': { textTransform: 'uppercase' },
});

export function editorExtensions(): Extension {
  return [
    lineNumbers(),
    history(),
    drawSelection(),
    highlightActiveLine(),
    highlightSpecialChars(),
    highlightSelectionMatches(),
    bracketMatching(),
    indentUnit.of('\t'),
    search({ top: true }),
    syntaxHighlighting(HIGHLIGHTS),
    keymap.of([...searchKeymap, ...historyKeymap, ...defaultKeymap, indentWithTab]),
    THEME,
  ];
}
