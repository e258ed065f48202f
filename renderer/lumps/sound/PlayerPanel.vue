<script setup lang="ts">
import { Pause, Play } from '@lucide/vue';
import { useTemplateRef, watchPostEffect } from 'vue';
import { useSize } from '../../ui/size';
import { theme } from '../../ui/theme';
import { usePlayer, type Start } from './player';

/** Play and pause, and a picture of the whole piece that a click seeks in. */
const props = defineProps<{
  seconds: number;
  start: Start;
  paint: (context: CanvasRenderingContext2D, width: number, height: number) => void;
}>();

const { isPlaying, atSeconds, toggle, seek } = usePlayer(
  () => props.seconds,
  (context, from) => props.start(context, from),
);
const timeline = useTemplateRef('timeline');
const canvas = useTemplateRef('canvas');
const size = useSize(timeline);

watchPostEffect(() => {
  void theme.value;
  const [width, height] = [size.width, size.height].map((pixels) =>
    Math.round(pixels * devicePixelRatio),
  );
  const context = canvas.value && Object.assign(canvas.value, { width, height }).getContext('2d');
  if (context && width > 0) props.paint(context, width, height);
});

function clock(seconds: number): string {
  if (props.seconds < 60) return `${seconds.toFixed(2)} s`;
  return `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, '0')}`;
}
</script>

<template>
  <div class="column grow">
    <div class="toolbar">
      <button class="play primary" :disabled="seconds === 0" @click="toggle">
        <component :is="isPlaying ? Pause : Play" />{{ isPlaying ? 'Pause' : 'Play' }}
      </button>
      <span class="figures grow" role="timer">{{ clock(atSeconds) }} / {{ clock(seconds) }}</span>
      <slot />
    </div>
    <div
      ref="timeline"
      class="timeline grow"
      tabindex="0"
      @click="seek(($event.offsetX / size.width) * seconds)"
      @keydown.space.prevent="toggle"
    >
      <canvas ref="canvas" />
      <div class="head" :style="{ left: `${(100 * atSeconds) / (seconds || 1)}%` }" />
    </div>
  </div>
</template>

<style scoped>
.toolbar {
  gap: 10px;
}

.play {
  width: 76px;
}

.timeline {
  position: relative;
  max-height: 420px;
  margin: 16px;
  border-radius: var(--radius);
  background: var(--field);
  box-shadow: 0 0 0 1px var(--border);
}

canvas {
  position: absolute;
  width: 100%;
  height: 100%;
}

.head {
  position: absolute;
  width: 1px;
  height: 100%;
  background: var(--text);
  pointer-events: none;
}
</style>
