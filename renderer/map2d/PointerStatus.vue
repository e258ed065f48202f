<script setup lang="ts">
import { computed } from 'vue';
import type { OpenMap } from '../workspace/openMap';
import { describeElement } from './describe';
import { editorOf } from './editor';
import { onGrid } from './snap';

const props = defineProps<{ map: OpenMap }>();

const place = computed(() => {
  const { value: at } = props.map.cursor;
  const shown = at && onGrid(at, Math.min(1, editorOf(props.map).gridSize));
  return shown ? `${shown.x}, ${shown.y}` : '';
});

const zoom = computed(() => {
  const percent = (props.map.viewport.value?.pixelsPerUnit ?? 0) * 100;
  return percent === 0 ? '' : `${percent.toFixed(percent < 10 ? 1 : 0)}%`;
});

const hovered = computed(() => {
  const { revision, hover, document } = props.map;
  void revision.value;
  return hover.value ? describeElement(document, hover.value) : '';
});
</script>

<template>
  <span class="place figures" aria-label="Pointer">{{ place }}</span>
  <span class="zoom figures" aria-label="Zoom">{{ zoom }}</span>
  <span class="hovered ellipsis" aria-label="Under the pointer">{{ hovered }}</span>
</template>

<style scoped>
/* Fixed widths, so that the hints beside them keep still. */
span {
  flex: none;
}

.place {
  min-width: 88px;
}

.zoom {
  width: 38px;
}

.hovered {
  width: min(22vw, 380px);
  color: var(--text);
}
</style>
