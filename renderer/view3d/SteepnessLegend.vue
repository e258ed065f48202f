<script setup lang="ts">
import { STEEPNESS_BANDS } from './shaders';

const entries = STEEPNESS_BANDS.map(({ fromDegrees, colour }, index) => {
  const next = STEEPNESS_BANDS.at(index + 1)?.fromDegrees;
  const range = next ? `${Math.floor(fromDegrees)}–${next}°` : `over ${fromDegrees}°`;
  return { label: index === 0 ? 'level' : range, background: `rgb(${colour.join()})` };
}).reverse();
</script>

<template>
  <ul class="floating figures" aria-label="Steepness">
    <li v-for="{ label, background } in entries" :key="label" class="row">
      <i :style="{ background }" />{{ label }}
    </li>
  </ul>
</template>

<style scoped>
ul {
  flex: none;
  margin-left: auto;
  padding: 4px 8px;
  font-size: var(--text-small);
}

i {
  width: 10px;
  height: 10px;
  border-radius: 2px;
}
</style>
