<script setup lang="ts">
import CommandButton from '../commands/CommandButton.vue';
import type { OpenMap } from '../workspace/openMap';

defineProps<{ map: OpenMap }>();

const GROUPS = [
  ['mode-vertex', 'mode-linedef', 'mode-sector', 'mode-thing'],
  ['draw-lines', 'draw-rectangle', 'draw-ellipse', 'draw-curve', 'draw-grid', 'make-sector'],
  ['transform', 'make-door', 'stairs'],
];
</script>

<template>
  <template v-for="(group, index) in GROUPS" :key="index">
    <span v-if="index > 0" class="divider" />
    <CommandButton v-for="id in group" :id="`2d.${id}`" :key="id" />
  </template>
</template>
