<script setup lang="ts">
import { ChevronDown } from '@lucide/vue';
import { computed } from 'vue';
import CommandButton from '../commands/CommandButton.vue';
import { menuItemsFor } from '../commands/menu';
import { showMenu } from '../ui/contextMenu';
import { VIEW_TITLES } from './commands/viewing';
import type { Editor } from './editor';
import { VIEW_MODES } from './look';
import { settings } from './settings';
import ThingFilter from './ThingFilter.vue';

const props = defineProps<{ editor: Editor }>();
const { view, gridSize } = settings;

const isFiltering = computed(() => {
  const { flags, hiddenCategories } = props.editor.thingFilter.value;
  return flags.length + hiddenCategories.length > 0;
});

function showViews(event: MouseEvent): void {
  const views = VIEW_MODES.map((each) => `2d.view-${each}`);
  const extras = ['2d.grid', '2d.slopes', '2d.vertex-heights', '2d.arrows'];
  showMenu(event, menuItemsFor([...views, '-', ...extras]));
}

function showGridSizes(event: MouseEvent): void {
  const sizes = props.editor.gridSizes.map((size) => ({
    label: String(size),
    checked: size === props.editor.gridSize,
    run: () => (gridSize.value = size),
  }));
  showMenu(event, [...sizes, 'separator', ...menuItemsFor(['2d.grid-finer', '2d.grid-coarser'])]);
}
</script>

<template>
  <div class="controls">
    <div class="bar row">
      <button class="quiet opens-list" aria-label="What the 2D view shows" @click="showViews">
        {{ VIEW_TITLES[view] }} <ChevronDown />
      </button>
      <CommandButton id="2d.thing-filter" :label="isFiltering ? 'On' : undefined" />
      <span class="divider" />
      <button
        class="quiet figures opens-list"
        aria-label="Grid size"
        data-tip="Grid size"
        data-keys="[ ]"
        @click="showGridSizes"
      >
        {{ editor.gridSize }} <ChevronDown />
      </button>
      <CommandButton id="2d.snap-grid" />
      <CommandButton id="2d.snap-geometry" />
      <span class="divider" />
      <CommandButton id="2d.fit-map" />
    </div>
    <ThingFilter v-if="editor.showsFilter.value" :editor />
  </div>
</template>

<style scoped>
.controls {
  position: absolute;
  inset: 6px;
  display: flex;
  flex-direction: column;
  gap: 4px;
  align-items: flex-start;
  pointer-events: none;
}

.controls > * {
  pointer-events: auto;
}

.bar {
  --control-height: 22px;
  gap: 1px;
  padding: 2px;
  border: 1px solid var(--border);
  border-radius: 7px;
  background: var(--panel);
}

.bar > .opens-list {
  gap: 2px;
  padding-right: 2px;
}
</style>
