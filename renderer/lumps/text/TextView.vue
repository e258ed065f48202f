<script setup lang="ts">
import { openSearchPanel } from '@codemirror/search';
import { Compartment, EditorState, Transaction, type Extension } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import { Search } from '@lucide/vue';
import { computed, onBeforeUnmount, onMounted, ref, useTemplateRef, watch } from 'vue';
import { encodeText, type Encoding } from '@shared/base/text';
import { mapAround } from '@shared/workshop/contents';
import { withLineEndsOf } from '@shared/workshop/lineEnds';
import { languageOf, TEXT_LANGUAGES } from '@shared/workshop/textLanguage';
import { wantedLine } from '../viewers/requests';
import { setData, setDraft, usePane } from '../viewers/source';
import { editorExtensions } from './editor';
import { languageNamed } from './languages';

const props = defineProps<{ text: string; encoding: Encoding }>();
const { source } = usePane();

const COMMIT_AFTER_MS = 800;
const ENCODING_TITLES: Record<Encoding, string> = {
  'utf-8': 'UTF-8',
  'utf-8-bom': 'UTF-8 with BOM',
  'utf-16le': 'UTF-16',
  latin1: 'Latin-1',
};

const host = useTemplateRef('host');
const lump = computed(() => source.value.archive.lumps[source.value.index]);
const language = ref(languageOf(lump.value.name, props.text) ?? '');
const highlighting = new Compartment();
/** Whether the editor holds typing that the lump does not yet. */
const isAhead = ref(false);
const lineEnds = computed(() => {
  const kinds = new Set(props.text.match(/\r\n?|\n/g));
  return kinds.size > 1
    ? 'Mixed line ends'
    : kinds.has('\r\n')
      ? 'CRLF'
      : kinds.has('\r')
        ? 'CR'
        : 'LF';
});
let editor: EditorView | undefined;
let timer: number | undefined;

function highlighter(): Extension {
  const name = TEXT_LANGUAGES.find((each) => each === language.value);
  return name ? languageNamed(name) : [];
}

function typedText(): string {
  return editor ? withLineEndsOf(props.text, editor.state.doc.toString()) : props.text;
}

function commit(): void {
  clearTimeout(timer);
  if (!isAhead.value) return;
  isAhead.value = false;
  const text = typedText();
  try {
    if (text !== props.text) setData(source.value, 'Edit', encodeText(text, props.encoding));
  } finally {
    source.value.open.document.setDraft(undefined);
  }
}

/** A half-typed TEXTMAP would close its map with an error, so that waits until the editor is left. */
function noteTyping(): void {
  isAhead.value = true;
  clearTimeout(timer);
  const isTextmap = lump.value.name.toUpperCase() === 'TEXTMAP' && mapAround(source.value);
  if (!isTextmap) timer = window.setTimeout(commit, COMMIT_AFTER_MS);
  setDraft(source.value, () => encodeText(typedText(), props.encoding));
}

function goToWantedLine(): void {
  if (!editor || wantedLine.value?.lumpId !== lump.value.id) return;
  const { from, to } = editor.state.doc.line(
    Math.min(wantedLine.value.line, editor.state.doc.lines),
  );
  editor.dispatch({
    selection: { anchor: from, head: to },
    effects: EditorView.scrollIntoView(from, { y: 'center' }),
  });
  wantedLine.value = undefined;
}

onMounted(() => {
  // Inside a shadow root CodeMirror adopts its style sheets, which the security policy allows.
  const root = host.value?.attachShadow({ mode: 'open' });
  const onUpdate = EditorView.updateListener.of(({ docChanged, transactions }) => {
    if (docChanged && !transactions[0].annotation(Transaction.remote)) noteTyping();
  });
  const extensions = [editorExtensions(), highlighting.of(highlighter()), onUpdate];
  editor = new EditorView({
    parent: root,
    root,
    state: EditorState.create({ doc: props.text, extensions }),
  });
  goToWantedLine();
});

onBeforeUnmount(() => {
  commit();
  editor?.destroy();
  editor = undefined;
});

watch(wantedLine, goToWantedLine);
watch(language, () => editor?.dispatch({ effects: highlighting.reconfigure(highlighter()) }));
// The lump changed under the editor, as by Undo.
watch(
  () => props.text,
  (text) => {
    const doc = editor?.state.toText(text);
    if (!editor || !doc || isAhead.value || doc.eq(editor.state.doc)) return;
    editor.dispatch({
      changes: { from: 0, to: editor.state.doc.length, insert: doc },
      annotations: Transaction.remote.of(true),
    });
  },
);
</script>

<template>
  <div class="column grow">
    <div class="toolbar">
      <button
        class="quiet"
        data-tip="Find and replace"
        data-keys="Ctrl+F"
        @click="editor && openSearchPanel(editor)"
      >
        <Search />Find and replace
      </button>
      <span class="grow" />
      <button
        v-if="isAhead"
        data-tip="Leaving the editor does the same"
        @mousedown.prevent
        @click="commit"
      >
        Apply
      </button>
      <span class="muted">{{ ENCODING_TITLES[encoding] }} · {{ lineEnds }}</span>
      <select v-model="language" aria-label="Highlighting">
        <option value="">Plain text</option>
        <option v-for="each in TEXT_LANGUAGES" :key="each">{{ each }}</option>
      </select>
    </div>
    <div ref="host" class="editor grow selectable" @focusout="commit" />
  </div>
</template>

<style scoped>
.toolbar {
  gap: 10px;
}

.editor {
  overflow: hidden;
}
</style>
