<script setup lang="ts">
import { useTemplateRef, watchPostEffect } from 'vue';
import { fallbackPalette, type Palette } from '@shared/assets/palette';
import { rgbaOf, type Picture } from '@shared/assets/picture';

/** A picture with one CSS pixel to each of its own, unless a style says otherwise. */
const props = defineProps<{ picture: Picture; palette?: Palette }>();
const canvas = useTemplateRef('canvas');

watchPostEffect(() => {
  if (!canvas.value) return;
  const { width, height } = props.picture;
  // Setting a size, even the same one, makes the canvas anew.
  if (canvas.value.width !== width || canvas.value.height !== height)
    Object.assign(canvas.value, { width, height });
  const image = new ImageData(width, height);
  image.data.set(rgbaOf(props.picture, props.palette ?? fallbackPalette()));
  // A canvas that is read from stays in main memory, which suits many small ones.
  canvas.value.getContext('2d', { willReadFrequently: true })?.putImageData(image, 0, 0);
});
</script>

<template>
  <canvas ref="canvas" />
</template>

<style scoped>
canvas {
  display: block;
  image-rendering: pixelated;
}
</style>
