<script setup lang="ts">
import { hexColour } from '../../ui/colours';

/** Colours as 0xRRGGBB, sixteen to a row, each with a label that says what it is. */
defineProps<{ swatches: readonly { colour: number; label: string }[] }>();
</script>

<template>
  <div class="swatches">
    <div
      v-for="({ colour, label }, index) in swatches"
      :key="index"
      role="img"
      :aria-label="`${label}: ${hexColour(colour)}`"
      :data-tip="`${label}: ${hexColour(colour)}`"
      :style="{ background: hexColour(colour) }"
    />
  </div>
</template>

<style scoped>
.swatches {
  display: grid;
  grid-template-columns: repeat(16, 1fr);
  gap: 2px;
  width: min(100%, 68vh);
  margin: auto;
  padding: 16px;
}

.swatches > div {
  border-radius: 2px;
  aspect-ratio: 1;
  box-shadow: inset 0 0 0 1px var(--hover);
}

.swatches > div:hover {
  outline: 2px solid var(--text);
}
</style>
