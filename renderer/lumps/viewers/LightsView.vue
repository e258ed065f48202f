<script setup lang="ts">
import { computed } from 'vue';
import type { Light } from '@shared/assets/tables';
import SwatchGrid from '../parts/SwatchGrid.vue';

const props = defineProps<{ lights: readonly Light[] }>();

/** Far more than any map has; a damaged lump must not fill the page with boxes. */
const MOST_SHOWN = 8192;

const swatches = computed(() =>
  props.lights.slice(0, MOST_SHOWN).map(({ number, colour, tag }) => ({
    colour,
    label: `Light ${number}${tag ? `, tag ${tag}` : ''}`,
  })),
);
</script>

<template>
  <p v-if="lights.length === 0" class="empty">This lump has no colours.</p>
  <div v-else class="lights column grow"><SwatchGrid :swatches /></div>
</template>

<style scoped>
.lights {
  overflow: auto;
}
</style>
