<script setup lang="ts">
import { clamp } from '@shared/geometry/measure';

/** The border between two panes. Dragging it, or its arrow keys, changes one pane's size. */
const { perPixel = 1, ...props } = defineProps<{
  label: string;
  axis: 'x' | 'y';
  min: number;
  max: number;
  /** How much the size grows for each pixel moved right or down. */
  perPixel?: number;
}>();
const size = defineModel<number>({ required: true });

const KEY_STEP_PIXELS = 16;
let start: { pointer: number; size: number } | undefined;

const pointerOf = (event: PointerEvent): number =>
  props.axis === 'x' ? event.clientX : event.clientY;

function resize(from: number, pixels: number): void {
  size.value = clamp(from + pixels * perPixel, props.min, props.max);
}

function grab(event: PointerEvent): void {
  (event.currentTarget as Element).setPointerCapture(event.pointerId);
  start = { pointer: pointerOf(event), size: size.value };
}
</script>

<template>
  <div
    class="handle"
    :class="axis"
    role="separator"
    tabindex="0"
    :aria-label="label"
    :aria-orientation="axis === 'x' ? 'vertical' : 'horizontal'"
    :aria-valuenow="size"
    @pointerdown.prevent="grab"
    @pointermove="start && resize(start.size, pointerOf($event) - start.pointer)"
    @lostpointercapture="start = undefined"
    @keydown.left.up.prevent="resize(size, -KEY_STEP_PIXELS)"
    @keydown.right.down.prevent="resize(size, KEY_STEP_PIXELS)"
  />
</template>

<style scoped>
.handle {
  position: relative;
  z-index: 2;
  flex: 0 0 1px;
  background: var(--border);
}

.handle::after {
  position: absolute;
  content: '';
}

.x::after {
  inset: 0 -3px;
  cursor: col-resize;
}

.y::after {
  inset: -3px 0;
  cursor: row-resize;
}

.handle:hover,
.handle:active {
  background: var(--accent);
}
</style>
