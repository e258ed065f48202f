<script setup lang="ts">
import { computed, onMounted, ref, useTemplateRef, watch } from 'vue';
import type { Palette } from '@shared/assets/palette';
import { clamp } from '@shared/geometry/measure';
import DialogFrame from '../ui/DialogFrame.vue';
import SearchField from '../ui/SearchField.vue';
import VirtualRows from '../ui/VirtualRows.vue';
import { IN_THIS_MAP, matching, type PickOption } from './options';
import PickerOption from './PickerOption.vue';

const props = defineProps<{
  title: string;
  options: readonly PickOption[];
  current?: string | number;
  /** With a palette the options are a grid of pictures, and without one a list. */
  palette?: Palette;
  /** Makes an option of a query that names something unlisted. */
  unlisted(query: string): PickOption | undefined;
}>();
const emit = defineEmits<{ close: [value?: string | number] }>();

const GRID = { columns: 6, rowPixels: 128 };
const LIST = { columns: 1, rowPixels: 26 };
const { columns, rowPixels } = props.palette ? GRID : LIST;

const query = ref('');
const category = ref<string>();
const scroller = useTemplateRef('scroller');
const search = useTemplateRef('search');

const found = computed(() => matching(props.options, query.value));
const categories = computed(() => {
  const names = props.options.flatMap((option) => option.categories);
  const ordered = names.includes(IN_THIS_MAP) ? [IN_THIS_MAP, ...names] : names;
  const counts = new Map(ordered.map((name) => [name, 0]));
  for (const name of found.value.flatMap((option) => option.categories)) {
    counts.set(name, (counts.get(name) ?? 0) + 1);
  }
  return counts;
});
const shown = computed(() => {
  const listed = found.value.filter(
    ({ categories }) => !category.value || categories.includes(category.value),
  );
  const extra = props.unlisted(query.value.trim());
  if (!extra || props.options.some(({ value }) => value === extra.value)) return listed;
  return typeof extra.value === 'number' ? [extra, ...listed] : [...listed, extra];
});
const chosen = ref(
  Math.max(
    0,
    props.options.findIndex(({ value }) => value === props.current),
  ),
);

function choose(index: number, { centred = false } = {}): void {
  chosen.value = clamp(index, 0, Math.max(0, shown.value.length - 1));
  scroller.value?.reveal(Math.floor(chosen.value / columns), { centred });
}

function step(event: KeyboardEvent): void {
  const page = columns * Math.floor((scroller.value?.size.height ?? 0) / rowPixels);
  const across = columns > 1 ? { ArrowLeft: -1, ArrowRight: 1 } : {};
  const steps: Record<string, number | undefined> = {
    ArrowUp: -columns,
    ArrowDown: columns,
    PageUp: -page,
    PageDown: page,
    ...across,
  };
  const by = steps[event.key];
  if (by === undefined) return;
  event.preventDefault();
  choose(chosen.value + by);
}

function showCategory(name?: string): void {
  category.value = name;
  search.value?.focus();
}

watch([query, category], () => choose(0), { flush: 'post' });
// The dialog has no size until it has been shown.
onMounted(() => requestAnimationFrame(() => choose(chosen.value, { centred: true })));
</script>

<template>
  <DialogFrame
    :title
    :width="palette ? 880 : 760"
    :height="620"
    submit="Choose"
    :submit-disabled="shown.length === 0"
    flush
    @submit="emit('close', shown[chosen].value)"
    @close="emit('close')"
  >
    <div class="toolbar">
      <SearchField ref="search" v-model="query" label="Search" @keydown="step" />
    </div>
    <div class="panes grow">
      <nav aria-label="Categories">
        <button class="item" :aria-selected="!category" @click="showCategory()">
          <span class="grow">All</span><span class="faint figures">{{ found.length }}</span>
        </button>
        <button
          v-for="[name, count] in categories"
          :key="name"
          class="item"
          :class="{ faint: count === 0 }"
          :aria-selected="category === name"
          @click="showCategory(name)"
        >
          <span class="grow ellipsis">{{ name }}</span><span class="faint figures">{{
            count
          }}</span>
        </button>
      </nav>
      <VirtualRows
        ref="scroller"
        class="options"
        role="listbox"
        tabindex="0"
        :aria-label="title"
        :count="Math.ceil(shown.length / columns)"
        :row-height="rowPixels"
        @keydown="step"
        @keydown.enter="shown[chosen] && emit('close', shown[chosen].value)"
      >
        <template #default="{ index: row }">
          <div class="line" :style="{ '--columns': columns }">
            <PickerOption
              v-for="(option, column) in shown.slice(row * columns, (row + 1) * columns)"
              :key="option.value"
              :option
              :palette
              :aria-selected="row * columns + column === chosen"
              @click="chosen = row * columns + column"
              @dblclick="emit('close', option.value)"
            />
          </div>
        </template>
        <template #after>
          <p v-if="shown.length === 0" class="empty">Nothing matches.</p>
        </template>
      </VirtualRows>
    </div>
    <template #actions>
      <span class="muted ellipsis">{{ shown[chosen]?.title }}</span>
    </template>
  </DialogFrame>
</template>

<style scoped>
.toolbar {
  padding: 2px 12px 10px;
  background: none;
}

.panes {
  display: grid;
  grid-template-columns: 190px minmax(0, 1fr);
  border-bottom: 1px solid var(--border);
}

nav {
  padding: 4px 0;
  overflow-y: auto;
  border-right: 1px solid var(--border);
}

.options {
  outline: none;
  background: var(--panel);
}

.line {
  display: grid;
  grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
  height: 100%;
}
</style>
