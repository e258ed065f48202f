<script setup lang="ts">
import { computed, ref, useTemplateRef } from 'vue';
import { clamp } from '@shared/geometry/measure';
import { useSize } from './size';

/** Rows of one height, of which only those in sight exist. There may be any number. */
const { overscan = 2, ...props } = defineProps<{
  count: number;
  rowHeight: number;
  overscan?: number;
}>();

/** Chromium cannot lay out a box much taller, so a longer list scrolls faster instead. */
const TALLEST_PIXELS = 8_000_000;

const scroller = useTemplateRef('scroller');
const header = useTemplateRef('header');
const size = useSize(scroller);
const headerSize = useSize(header);
const scrollTop = ref(0);

const height = computed(() => Math.min(props.count * props.rowHeight, TALLEST_PIXELS));
const viewHeight = computed(() => (size.height || window.innerHeight) - headerSize.height);
const speed = computed(() =>
  Math.max(
    1,
    (props.count * props.rowHeight - viewHeight.value) /
      Math.max(1, height.value - viewHeight.value),
  ),
);
/** A row keeps its element while it is in sight, and one that comes in takes one that went out. */
const slotCount = computed(
  () => Math.ceil(Math.max(0, viewHeight.value) / props.rowHeight) + 2 * overscan + 2,
);
const shown = computed(() => {
  const scrolled = clamp(scrollTop.value, 0, Math.max(0, height.value - viewHeight.value));
  const top = scrolled * speed.value;
  const first = Math.max(0, Math.floor(top / props.rowHeight) - overscan);
  const end = Math.min(
    props.count,
    Math.ceil((top + viewHeight.value) / props.rowHeight) + overscan,
  );
  return { first, count: end - first, shift: Math.round(scrolled + first * props.rowHeight - top) };
});

/** Scrolls just far enough for `span` rows from `index` to be seen, or else puts them mid-way. */
function reveal(index: number, { span = 1, centred = false } = {}): void {
  const element = scroller.value;
  if (!element) return;
  const room = element.clientHeight - (header.value?.clientHeight ?? 0) - span * props.rowHeight;
  const top = index * props.rowHeight;
  const wanted = centred ? top - room / 2 : clamp(element.scrollTop * speed.value, top - room, top);
  element.scrollTop = wanted / speed.value;
  scrollTop.value = element.scrollTop;
}

defineExpose({ reveal, size, focus: () => scroller.value?.focus() });
</script>

<template>
  <div ref="scroller" class="scroller" @scroll.passive="scrollTop = scroller?.scrollTop ?? 0">
    <div v-if="$slots.header" ref="header" class="header"><slot name="header" /></div>
    <div class="track" :style="{ height: `${height}px` }">
      <div :style="{ transform: `translateY(${shown.shift}px)` }">
        <div
          v-for="step in shown.count"
          :key="(shown.first + step) % slotCount"
          :style="{ height: `${rowHeight}px` }"
        >
          <slot :index="shown.first + step - 1" />
        </div>
      </div>
    </div>
    <slot name="after" />
  </div>
</template>

<style scoped>
.scroller {
  overflow: auto;
  overflow-anchor: none;
}

.header {
  position: sticky;
  top: 0;
  z-index: 1;
}

.track {
  overflow-y: clip;
}
</style>
