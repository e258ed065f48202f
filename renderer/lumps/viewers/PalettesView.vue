<script setup lang="ts">
import { computed, ref } from 'vue';
import type { Palette } from '@shared/assets/palette';
import { colourAt } from '../../ui/colours';
import SwatchGrid from '../parts/SwatchGrid.vue';

const props = defineProps<{ palettes: readonly Palette[] }>();
const shown = ref(0);
const swatches = computed(() => {
  const palette = props.palettes[shown.value] ?? props.palettes[0];
  return Array.from({ length: 256 }, (_, index) => ({
    colour: colourAt(palette, index),
    label: `Colour ${index}`,
  }));
});
</script>

<template>
  <div class="column grow">
    <div class="toolbar">
      <span class="label muted">Palette</span>
      <button
        v-for="(_, index) in palettes.slice(0, 256)"
        :key="index"
        class="quiet figures"
        :aria-pressed="index === shown"
        @click="shown = index"
      >
        {{ index }}
      </button>
    </div>
    <SwatchGrid :swatches />
  </div>
</template>

<style scoped>
.label {
  margin-inline: 4px 8px;
}
</style>
