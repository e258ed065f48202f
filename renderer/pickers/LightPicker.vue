<script setup lang="ts">
import type { Lights } from '@shared/scene/lighting';
import { hexColour } from '../ui/colours';
import DialogFrame from '../ui/DialogFrame.vue';

const { lights } = defineProps<{ lights: Lights; current?: number }>();
const emit = defineEmits<{ close: [index?: number] }>();

const colours = Array.from({ length: lights.count }, (_, index) =>
  hexColour(lights.colourAt(index)),
);
</script>

<template>
  <DialogFrame title="Choose a light" :width="680" @close="emit('close')">
    <div class="swatches">
      <button
        v-for="(background, index) in colours"
        :key="index"
        :style="{ background }"
        :autofocus="index === current"
        :aria-label="`Light ${index}`"
        :data-tip="`${index}: ${background}`"
        @click="emit('close', index)"
      />
    </div>
  </DialogFrame>
</template>

<style scoped>
.swatches {
  display: grid;
  grid-template-columns: repeat(32, minmax(0, 1fr));
  gap: 2px;
}

button {
  height: 18px;
  padding: 0;
  border: 0;
  border-radius: 3px;
}

button:hover,
button[autofocus] {
  outline: 2px solid var(--accent);
}
</style>
