<script setup lang="ts">
import type { Palette } from '@shared/assets/palette';
import { shrunk, type Picture } from '@shared/assets/picture';
import PictureCanvas from '../ui/PictureCanvas.vue';

/** Fills the box that it is given, keeping the picture's proportions. */
const { picture, palette } = defineProps<{ picture: Picture; palette: Palette }>();

const LONGEST_SIDE_PIXELS = 128;
/** Smoothing helps a picture that is shrunk, and only blurs one that is enlarged. */
const CRISP_BELOW_PIXELS = 48;
</script>

<template>
  <PictureCanvas
    class="fitted"
    :class="{ smooth: Math.max(picture.width, picture.height) >= CRISP_BELOW_PIXELS }"
    :picture="shrunk(picture, LONGEST_SIDE_PIXELS)"
    :palette
  />
</template>

<style scoped>
.fitted {
  width: 100%;
  height: 100%;
  object-fit: contain;
}

canvas.smooth {
  image-rendering: auto;
}
</style>
