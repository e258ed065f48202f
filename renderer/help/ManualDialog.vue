<script setup lang="ts">
import { h, nextTick, ref, useTemplateRef, type VNodeChild } from 'vue';
import DialogFrame from '../ui/DialogFrame.vue';
import { anchorOf, type Content } from './markdown';
import { CONTENTS, readPage } from './pages';

const emit = defineEmits<{ close: [] }>();
const article = useTemplateRef('article');
const shown = ref(CONTENTS[0].file);

async function follow(target: string): Promise<void> {
  const [file, anchor] = target.split('#');
  shown.value = file || shown.value;
  await nextTick();
  article.value?.querySelector(anchor ? `[data-anchor="${anchor}"]` : 'h1')?.scrollIntoView();
}

function render(content: Content): VNodeChild {
  if (typeof content === 'string') return content;
  const { tag, target } = content;
  const children = content.children.map(render);
  if (target === undefined) {
    return h(tag, /^h\d/.test(tag) ? { 'data-anchor': anchorOf(content) } : {}, children);
  }
  const onClick = (event: Event): void => {
    event.preventDefault();
    void follow(target);
  };
  return h(tag, { href: target, onClick }, children);
}

const ShownPage = (): VNodeChild => readPage(shown.value)?.map(render);
</script>

<template>
  <DialogFrame title="Manual" :width="1060" :height="900" flush @close="emit('close')">
    <div class="panes grow">
      <nav role="listbox" aria-label="Pages">
        <button
          v-for="{ title, file } in CONTENTS"
          :key="file"
          class="item"
          role="option"
          :aria-selected="file === shown"
          @click="follow(file)"
        >
          {{ title }}
        </button>
      </nav>
      <article ref="article" class="grow selectable" tabindex="0" autofocus><ShownPage /></article>
    </div>
  </DialogFrame>
</template>

<style scoped>
.panes {
  display: flex;
}

nav {
  --control-height: 28px;
  flex: none;
  width: 200px;
  padding: 8px 0;
  overflow-y: auto;
  border-right: 1px solid var(--border);
}

nav .item {
  padding-left: 18px;
}

article {
  padding: 0 32px 32px;
  overflow-y: auto;
  outline: none;
  font-size: 13.5px;
  line-height: 1.6;
}

article :deep(:is(h1, h2, h3)) {
  padding-top: 22px;
  font-size: 14px;
  font-weight: 650;
}

article :deep(h1) {
  font-size: 22px;
}

article :deep(h2) {
  font-size: 16px;
}

article :deep(:is(p, ul, ol, table, pre)) {
  margin: 10px 0;
}

article :deep(:is(ul, ol)) {
  padding-left: 22px;
  list-style: revert;
}

article :deep(li) {
  margin: 4px 0;
}

article :deep(a) {
  color: var(--accent-text);
}

article :deep(:is(code, pre)) {
  padding: 1px 4px;
  border-radius: var(--radius);
  background: var(--hover);
  font-family: var(--font-mono);
  font-size: 12px;
}

article :deep(pre) {
  padding: 10px 12px;
  overflow-x: auto;
}

article :deep(table) {
  border-collapse: collapse;
}

article :deep(:is(th, td)) {
  padding: 4px 16px 4px 0;
  border-bottom: 1px solid var(--border);
  text-align: left;
  vertical-align: top;
}
</style>
