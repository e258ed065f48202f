<script setup lang="ts">
import { computed, useTemplateRef, watch } from 'vue';
import type { OpenMap } from '../workspace/openMap';

/** Longer histories are still undone step by step; listing them all would slow every edit. */
const MOST_LISTED = 300;

const props = defineProps<{ map: OpenMap }>();
const list = useTemplateRef('list');

const position = computed(() => {
  void props.map.revision.value;
  return props.map.document.history.position;
});

const rows = computed(() => {
  void props.map.revision.value;
  const { all, hasForgotten } = props.map.document.history;
  const first = Math.max(0, position.value - MOST_LISTED);
  const last = Math.min(all.length, position.value + MOST_LISTED);
  return Array.from({ length: last - first + 1 }, (_, index) => ({
    step: first + index,
    label:
      all[first + index - 1]?.label ??
      (hasForgotten ? 'Earlier steps, too large to keep' : 'Start'),
  }));
});

watch(
  [position, list],
  () => list.value?.querySelector('[aria-selected=true]')?.scrollIntoView({ block: 'nearest' }),
  { flush: 'post' },
);
</script>

<template>
  <div ref="list" role="listbox" aria-label="History">
    <button
      v-for="{ step, label } in rows"
      :key="step"
      class="item"
      :class="{ faint: step > position }"
      role="option"
      :aria-selected="step === position"
      @click="map.document.travelTo(step)"
    >
      <span class="number faint figures">{{ step || '' }}</span>
      {{ label }}
    </button>
  </div>
</template>

<style scoped>
.number {
  min-width: 24px;
  text-align: right;
}
</style>
