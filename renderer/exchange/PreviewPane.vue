<script setup lang="ts">
import { useTemplateRef, watchPostEffect } from 'vue';
import type { Preview } from '@shared/exchange/preview';

const { preview } = defineProps<{ preview?: Preview; isBusy: boolean }>();
const canvas = useTemplateRef('canvas');

watchPostEffect(() => {
  if (!canvas.value || !preview?.picture) return;
  const { width, height, rgba } = preview.picture;
  Object.assign(canvas.value, { width, height });
  canvas.value
    .getContext('2d')
    ?.putImageData(new ImageData(new Uint8ClampedArray(rgba), width, height), 0, 0);
});
</script>

<template>
  <div class="column grow" :aria-busy="isBusy">
    <div class="picture grow">
      <canvas
        v-if="preview?.picture"
        ref="canvas"
        aria-label="Preview"
        :class="{ stale: isBusy }"
      />
      <span v-if="isBusy" class="working floating" role="status">Working…</span>
    </div>
    <ul class="notes selectable">
      <li v-if="preview?.refusal" class="refusal" role="alert">{{ preview.refusal }}</li>
      <li v-for="note in preview?.notes" :key="note" class="muted">{{ note }}</li>
    </ul>
  </div>
</template>

<style scoped>
/* The picture is the one that `render` draws, which is dark in either theme. */
.picture {
  position: relative;
  background: #14171c;
}

canvas {
  position: absolute;
  width: 100%;
  height: 100%;
  object-fit: contain;
  transition: opacity 0.15s;
}

.stale {
  opacity: 0.5;
}

.working {
  position: absolute;
  top: 10px;
  right: 10px;
  padding: 3px 10px;
}

.notes {
  flex: none;
  height: 128px;
  padding: 10px 14px;
  overflow: auto;
  border-top: 1px solid var(--border);
  list-style: none;
}

.refusal {
  color: var(--error);
}

.refusal::first-letter {
  text-transform: uppercase;
}
</style>
