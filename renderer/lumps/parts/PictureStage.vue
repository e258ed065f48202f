<script setup lang="ts">
import { Scan, ZoomIn, ZoomOut } from '@lucide/vue';
import { computed, shallowRef, useTemplateRef } from 'vue';
import type { Box, Point } from '@shared/base/elements';
import { centreOf } from '@shared/map/boxes';
import IconButton from '../../ui/IconButton.vue';
import { useSize } from '../../ui/size';
import { follow } from './drag';

/** Pans and zooms its slot, whose children are placed in pixels from the origin, with y down. */
const props = defineProps<{ extent: Box }>();
const emit = defineEmits<{ point: [pixel: Point | undefined] }>();

const ZOOMS = [1 / 16, 1 / 8, 1 / 4, 1 / 3, 1 / 2, 3 / 4, 1, 2, 3, 4, 6, 8, 12, 16, 24, 32];
const MOST_FITTED = 6;
const MARGIN_PIXELS = 48;

const stage = useTemplateRef('stage');
const size = useSize(stage);
/** Until the user chooses a view, the extent is fitted. */
const chosen = shallowRef<Point & { zoom: number }>();

const view = computed(() => {
  if (chosen.value) return chosen.value;
  const { minX, minY, maxX, maxY } = props.extent;
  const room = Math.min(
    (size.width - MARGIN_PIXELS) / (maxX - minX),
    (size.height - MARGIN_PIXELS) / (maxY - minY),
    MOST_FITTED,
  );
  return { ...centreOf(props.extent), zoom: ZOOMS.findLast((zoom) => zoom <= room) ?? ZOOMS[0] };
});

const worldStyle = computed(() => {
  const { x, y, zoom } = view.value;
  const [left, top] = [size.width / 2 - x * zoom, size.height / 2 - y * zoom].map(Math.round);
  return { transform: `translate(${left}px, ${top}px) scale(${zoom})`, '--hairline': 1 / zoom };
});

function pointAt(event: MouseEvent): Point {
  const { left = 0, top = 0 } = stage.value?.getBoundingClientRect() ?? {};
  const { x, y, zoom } = view.value;
  return {
    x: x + (event.clientX - left - size.width / 2) / zoom,
    y: y + (event.clientY - top - size.height / 2) / zoom,
  };
}

function zoomBy(steps: number, about: Point = view.value): void {
  const { x, y, zoom: old } = view.value;
  const zoom = ZOOMS[ZOOMS.indexOf(old) + steps] ?? old;
  chosen.value = {
    x: about.x + ((x - about.x) * old) / zoom,
    y: about.y + ((y - about.y) * old) / zoom,
    zoom,
  };
}

function pan(event: PointerEvent): void {
  const { x, y, zoom } = view.value;
  follow(event, {
    move: (dx, dy) => (chosen.value = { x: x - dx / zoom, y: y - dy / zoom, zoom }),
  });
}

function hover(event: PointerEvent): void {
  const { x, y } = pointAt(event);
  emit('point', { x: Math.floor(x), y: Math.floor(y) });
}
</script>

<template>
  <div
    ref="stage"
    class="stage checker grow"
    tabindex="0"
    @pointerdown="pan"
    @pointermove="hover"
    @pointerleave="emit('point', undefined)"
    @wheel.prevent="zoomBy($event.deltaY < 0 ? 1 : -1, pointAt($event))"
  >
    <div v-show="size.width" class="world" :style="worldStyle"><slot :zoom="view.zoom" /></div>
    <div class="zoom floating row" @pointerdown.stop>
      <IconButton label="Zoom out" :icon="ZoomOut" @click="zoomBy(-1)" />
      <span class="figures muted">{{ Math.round(view.zoom * 100) }}%</span>
      <IconButton label="Zoom in" :icon="ZoomIn" @click="zoomBy(1)" />
      <IconButton label="Fit" :icon="Scan" @click="chosen = undefined" />
    </div>
  </div>
</template>

<style scoped>
.stage {
  position: relative;
  overflow: hidden;
}

.world {
  position: absolute;
  transform-origin: 0 0;
}

.world > :deep(*) {
  position: absolute;
}

.zoom {
  position: absolute;
  right: 10px;
  bottom: 10px;
  gap: 2px;
  padding: 2px;
  box-shadow: none;
}
</style>
