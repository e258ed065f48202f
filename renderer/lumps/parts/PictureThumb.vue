<script setup lang="ts">
import { computed } from 'vue';
import type { Palette } from '@shared/assets/palette';
import { shrunk, type Picture } from '@shared/assets/picture';
import PictureCanvas from '../../ui/PictureCanvas.vue';

/** A picture fitted into a square of `size` pixels. With no picture, the square holds the slot. */
const props = defineProps<{ picture?: Picture; palette: Palette; size: number }>();

/** A tiny picture that filled the square would be mistaken for a coarse one. */
const MOST_ENLARGED = 3;

const fitted = computed(() => {
  if (!props.picture) return undefined;
  const { width, height } = props.picture;
  const ratio = props.size / Math.max(width, height);
  const zoom = ratio < 1 ? ratio : Math.min(Math.floor(ratio), MOST_ENLARGED);
  return {
    picture: shrunk(props.picture, 2 * props.size),
    style: {
      width: `${Math.max(1, width * zoom)}px`,
      height: `${Math.max(1, height * zoom)}px`,
      imageRendering: zoom < 1 ? ('auto' as const) : undefined,
    },
  };
});
</script>

<template>
  <div class="thumb" :style="{ width: `${size}px`, height: `${size}px` }">
    <PictureCanvas v-if="fitted" v-bind="fitted" :palette />
    <slot v-else />
  </div>
</template>

<style scoped>
.thumb {
  display: grid;
  flex: none;
  place-items: center;
}
</style>
