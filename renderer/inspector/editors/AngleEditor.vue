<script setup lang="ts">
import { computed, ref } from 'vue';
import { bearingDegrees } from '@shared/geometry/measure';
import type { Field } from '../field';
import EntryInput from './EntryInput.vue';

const { field } = defineProps<{ field: Field }>();

const SNAP_DEGREES = 15;
const FULL_TURNS: Partial<Record<string, number>> = {
  'angle-byte': 256,
  'angle-radians': 2 * Math.PI,
};

const unitsPerDegree = computed(() => (FULL_TURNS[field.spec.type] ?? 360) / 360);
const dragged = ref<number>();
const degrees = computed(
  () =>
    dragged.value ??
    (field.value === undefined ? undefined : Number(field.value) / unitsPerDegree.value),
);

function aim(event: PointerEvent): void {
  const dial = event.currentTarget as Element;
  const { left, top, width, height } = dial.getBoundingClientRect();
  const bearing = bearingDegrees(
    { x: left + width / 2, y: -(top + height / 2) },
    { x: event.clientX, y: -event.clientY },
  );
  const snap = event.shiftKey ? 1 : SNAP_DEGREES;
  dial.setPointerCapture(event.pointerId);
  dragged.value = (Math.round(bearing / snap) * snap + 360) % 360;
}

function drop(): void {
  const chosen = dragged.value;
  dragged.value = undefined;
  if (chosen !== undefined) field.enter(String(chosen * unitsPerDegree.value));
}
</script>

<template>
  <div class="row">
    <EntryInput
      :field
      :shown="
        dragged === undefined ? undefined : String(Math.round(dragged * unitsPerDegree * 100) / 100)
      "
    />
    <svg
      class="dial"
      viewBox="-14 -14 28 28"
      role="img"
      :aria-label="`${field.label} dial`"
      data-tip="Drag to turn; hold Shift for single degrees"
      @pointerdown.prevent="aim"
      @pointermove="dragged !== undefined && aim($event)"
      @lostpointercapture="drop"
    >
      <circle r="13" />
      <g v-if="degrees !== undefined" :transform="`rotate(${-degrees})`">
        <path d="M0 0H10M6.5-3.5 10 0 6.5 3.5" />
      </g>
    </svg>
  </div>
</template>

<style scoped>
.dial {
  flex: 0 0 28px;
  cursor: pointer;
  touch-action: none;
}

circle {
  fill: var(--field);
  stroke: var(--border-strong);
}

path {
  fill: none;
  stroke: var(--accent);
  stroke-linecap: round;
  stroke-linejoin: round;
  stroke-width: 1.6;
}
</style>
