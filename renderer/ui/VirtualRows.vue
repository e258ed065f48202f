<script setup lang="ts">
import { computed, ref, useTemplateRef } from 'vue';
import { clamp } from '@shared/geometry/measure';
import { useSize } from './size';

/** Rows of which only those in sight exist. There may be any number. */
const { overscan = 2, ...props } = defineProps<{
  count: number;
  rowHeight: number;
  /** Where rows differ in height: the top of each, and then the bottom of the last. */
  tops?: readonly number[];
  overscan?: number;
}>();

interface Shown {
  readonly first: number;
  readonly count: number;
  /** Of the first row's element. The others count up from it. */
  readonly firstKey: number;
  /** Of the first row from the top of the track, in pixels. */
  readonly shift: number;
}

/** Chromium cannot lay out a box much taller, so a longer list scrolls faster instead. */
const TALLEST_PIXELS = 8_000_000;

const scroller = useTemplateRef('scroller');
const header = useTemplateRef('header');
const size = useSize(scroller);
const headerSize = useSize(header);
const scrollTop = ref(0);

const topOf = (index: number): number => props.tops?.[index] ?? index * props.rowHeight;

function rowAt(y: number): number {
  let [low, high] = [0, props.count - 1];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if (topOf(middle) <= y) low = middle;
    else high = middle - 1;
  }
  return low;
}

const height = computed(() => Math.min(topOf(props.count), TALLEST_PIXELS));
const viewHeight = computed(() =>
  Math.max(0, (size.height || window.innerHeight) - headerSize.height),
);
const farthestScroll = computed(() => Math.max(0, height.value - viewHeight.value));
const speed = computed(() =>
  Math.max(1, (topOf(props.count) - viewHeight.value) / Math.max(1, farthestScroll.value)),
);
const shown = computed((old?: Shown): Shown => {
  const scrolled = clamp(scrollTop.value, 0, farthestScroll.value);
  const top = scrolled * speed.value;
  const first = Math.max(0, rowAt(top) - overscan);
  const count = Math.min(props.count, rowAt(top + viewHeight.value) + 1 + overscan) - first;
  // A row keeps its element through a short scroll. After a jump it is cheaper to refill them all.
  const steps = old && Math.abs(first - old.first) < count / 2 ? first - old.first : 0;
  const firstKey = (old?.firstKey ?? 0) + steps;
  return { first, count, firstKey, shift: Math.round(scrolled + topOf(first) - top) };
});

/** Scrolls just far enough for a row to be seen. One that was far away is put mid-way. */
function reveal(index: number, { centred = false } = {}): void {
  const element = scroller.value;
  if (!element) return;
  const top = topOf(index);
  const room = element.clientHeight - (header.value?.clientHeight ?? 0) - (topOf(index + 1) - top);
  const now = element.scrollTop * speed.value;
  const nearest = clamp(now, top - room, top);
  const wanted =
    centred || Math.abs(nearest - now) > element.clientHeight ? top - room / 2 : nearest;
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
          :key="shown.firstKey + step"
          :style="`height: ${topOf(shown.first + step) - topOf(shown.first + step - 1)}px`"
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
