<script setup lang="ts">
import { computed } from 'vue';
import type { OpenMap } from '../workspace/openMap';
import ChangeList from './ChangeList.vue';
import { comparisons } from './comparisons';
import { CHANGE_COLOURS } from './paintChanges';

const { map } = defineProps<{ map: OpenMap }>();
const comparison = computed(() => comparisons.get(map.archive));

const tallies = computed(() =>
  Object.entries(CHANGE_COLOURS).map(([word, colour]) => ({
    word,
    colour,
    count: comparison.value?.changes.value.filter(({ change }) => change === word).length,
  })),
);
</script>

<template>
  <div v-if="comparison" class="compare column">
    <div class="toolbar">
      <span class="grow muted ellipsis">Since {{ comparison.title }}</span>
      <span
        v-for="{ word, colour, count } in tallies"
        :key="word"
        class="row figures"
        :class="{ faint: !count }"
      >
        <span class="swatch" :style="{ background: `var(--${colour})` }" />
        {{ count }} {{ word }}
      </span>
      <button @click="comparison.stop()">Stop comparing</button>
    </div>
    <ChangeList :comparison="comparison" />
  </div>
</template>

<style scoped>
.compare {
  height: 100%;
}

.toolbar {
  gap: 14px;
  padding-left: 10px;
}

.swatch {
  width: 8px;
  height: 8px;
  border-radius: 50%;
}
</style>
