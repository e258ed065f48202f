<script setup lang="ts">
import { useTemplateRef, watchPostEffect } from 'vue';
import type { Palette } from '@shared/assets/palette';
import { rgbaOf, shrunk, type Picture } from '@shared/assets/picture';

/** Fills the box that it is given, keeping the picture's proportions. */
const { picture, palette } = defineProps<{ picture: Picture; palette: Palette }>();
const canvas = useTemplateRef('canvas');

const LONGEST_SIDE_PIXELS = 128;
/** Smoothing helps a picture that is shrunk, and only blurs one that is enlarged. */
const CRISP_BELOW_PIXELS = 48;

watchPostEffect(() => {
  const small = shrunk(picture, LONGEST_SIDE_PIXELS);
  if (!canvas.value || small.width === 0 || small.height === 0) return;
  canvas.value.width = small.width;
  canvas.value.height = small.height;
  const pixels = new ImageData(new Uint8ClampedArray(rgbaOf(small, palette)), small.width);
  // Hundreds of tiny canvases are cheaper in memory than on the graphics card.
  canvas.value.getContext('2d', { willReadFrequently: true })?.putImageData(pixels, 0, 0);
});
</script>

<template>
  <canvas
    ref="canvas"
    :class="{ crisp: Math.max(picture.width, picture.height) < CRISP_BELOW_PIXELS }"
  />
</template>

<style scoped>
canvas {
  display: block;
  width: 100%;
  height: 100%;
  object-fit: contain;
}

.crisp {
  image-rendering: pixelated;
}
</style>
